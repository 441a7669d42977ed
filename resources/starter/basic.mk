# The engine loads here. If you change this, change it in game.bas too.
ADDRESS = {{address}}
ENGINE_OPTIONS = {{engine_options}}

{{image}}: game.bas engine.bin
	rm -f $@
	$(FILMA) convert game.bas --start basic -o $@
	$(FILMA) convert engine.bin --as-bytes --name engine --address $(ADDRESS) -o $@

engine.bin: build/art Makefile
	$(FILMA) convert $(PROJECT) --engine --basic $(ENGINE_OPTIONS) --address $(ADDRESS) -o $@
