# Written by Filma, and yours to change.
#
#     make          builds {{image}}
#     make run      builds it, and starts it in an emulator
#     make clean    removes what make has made

# The project that holds the art. This is a word for the shell, so keep its quotes.
PROJECT = {{project}}

FILMA ?= {{filma}}
EMULATOR ?= $(firstword $(foreach name,{{emulators}},$(shell command -v $(name))) {{emulators}})

{{rules}}
run: {{image}}
	$(EMULATOR) {{emulator_arguments}}

# A copy of the project, which changes only when the project does. The engine is then exported again.
build/art: always
	@mkdir -p build
	@cmp -s $(PROJECT) $@ || cp -f $(PROJECT) $@

clean:
	rm -rf build {{image}}

.PHONY: run clean always
.DELETE_ON_ERROR:
