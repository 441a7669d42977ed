; What the engine needs to know of the ZX Spectrum.

ATTRIBUTES  equ 0x5800

; Turns a line of a row, in A, into the pages from that row's start.
line_pages  macro
            endm

; Moves the high byte of a screen address down a line of its row.
line_down   macro page
            inc page
            endm

; Moves HL down a line, and returns with carry clear unless that leaves the row.
next_line   macro
            inc h
            ld a,h
            and 7
            ret nz
            endm

; Moves HL down from any line of a row to just outside it.
leave_row   macro
            ld a,h
            or 7
            inc a
            ld h,a
            endm

; Puts HL right after it has left the row. It may change A and BC.
next_row    macro
            ld a,l
            add a,32
            ld l,a
            jr c,$ + 6          ; into the next third of the screen
            ld a,h
            sub 8
            ld h,a
            endm

; The ROM needs IY, so interrupts are off for the whole of a draw. One that came while SP was borrowed would be lost.
LONG_WAIT   equ 1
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
