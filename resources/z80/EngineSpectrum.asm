; What the engine needs to know of the ZX Spectrum.

ATTRIBUTES  equ 0x5800

; Moves the high byte of a screen address down a line of its row.
line_down   macro page
            inc page
            endm

; Puts HL right after it has left its row. It may change A.
next_row    macro
            ld a,l
            add a,32
            ld l,a
            jr c,$ + 6          ; into the next third of the screen
            ld a,h
            sub 8
            ld h,a
            endm

; Points HL at strip A of the bank at page H. Strips take turns among its pages, each with its bytes together.
find_strip  macro
            ld l,a
            and 7
            add a,h
            ld h,a
            ld a,l
            and 248
            ld l,a
            endm
strip_down  macro
            inc l
            endm

; The ROM needs IY, so interrupts are off for the whole of a draw. One that came while SP was borrowed would be lost.
borrow_iy   macro
            di
            push iy
            endm
borrow_sp   macro
            endm
return_sp   macro
            endm

; Gives the border the colour at HL.
set_screen  macro
            ld a,(hl)
            out (0xFE),a
            ret
            endm
