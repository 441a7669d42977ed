; Written by Filma, and yours to change. This gets the variables ready, and calls main().

        .globl  _main, s__DATA, l__DATA, s__INITIALIZED, s__INITIALIZER, l__INITIALIZER

        .area   _CODE
start:  di
        ld      sp,#{{stack}}
        ld      hl,#s__DATA
        ld      bc,#l__DATA + 1
        jr      clear_next
clear:  ld      (hl),#0
        inc     hl
clear_next:
        dec     bc
        ld      a,b
        or      c
        jr      nz,clear
        ld      bc,#l__INITIALIZER
        ld      a,b
        or      c
        jr      z,ready
        ld      hl,#s__INITIALIZER
        ld      de,#s__INITIALIZED
        ldir
ready:  call    initialise
        call    _main
        rst     0

; The linker puts the areas in this order.
        .area   _HOME
        .area   _INITIALIZER
        .area   _GSINIT
initialise:
        .area   _GSFINAL
        ret
        .area   _DATA
        .area   _INITIALIZED
        .area   _HEAP
        .area   _HEAP_END
        .area   _LAST           ; With this byte, the check of the file's size counts the variables too.
        .db     0

        .area   _JUMP           ; The makefile puts this at the start of the file.
        jp      start
