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

; The ROM needs IY whenever interrupts are on.
note_iy     macro
            ld (callers_iy + 2),iy
            endm
restore_iy  macro
callers_iy: ld iy,0
            endm
finish_iy   macro
            endm

; Gives the border the colour at HL.
set_screen  macro
            ld a,(hl)
            out (0xFE),a
            ret
            endm
