; The 48K Spectrum's half of the scene player. The shadow screen takes BASIC's memory. Its attributes, the interrupt
; table and the stack are at the top.

SPECTRUM    equ 1
COLOUR_BYTES equ 769

CELLS       equ 0x5800
SHADOW_CELLS equ 0xFA00
HANDLER     equ 0xFDFD
VECTORS     equ 0xFE00

start:      di
            ld sp,0
            ld hl,VECTORS       ; Whatever is on the bus, an interrupt goes to HANDLER, which leaves them disabled.
            ld de,VECTORS + 1
            ld bc,256
            ld (hl),HANDLER MOD 256
            ldir
            ld a,0xC9           ; RET
            ld (HANDLER),a
            ld a,VECTORS / 256
            ld i,a
            im 2
            ld a,(colours)
            out (0xFE),a
            jp play

wait_frame: ei
            halt
            ret

; A = half a row of the keyboard, in which a key that is down reads as 0.
key_row     macro row
            ld a,row
            in a,(0xFE)
            endm

read_keys:  ld e,0
            key_row 0xFB
            key 0,UP_BIT        ; Q
            key_row 0xFD
            key 0,DOWN_BIT      ; A
            key_row 0xDF
            key 1,LEFT_BIT      ; O
            key 0,RIGHT_BIT     ; P
            key_row 0x7F
            key 0,FIRE_BIT      ; space
            key_row 0xF7
            key 4,LEFT_BIT      ; 5, cursor left
            key_row 0xEF
            key 4,DOWN_BIT      ; 6, cursor down
            key 3,UP_BIT        ; 7, cursor up
            key 2,RIGHT_BIT     ; 8, cursor right
            ld a,e
            ld (keys),a
            ret

; Copies eight lines of a column from SP to the screen at HL, with BC = NEXT_ROW.
NEXT_ROW    equ 0x0820
SECOND_LINE equ 2               ; bytes of code between a pair's two stores,
PAIR_CODE   equ 5               ; in a pair,
ROW_CODE    equ 28              ; and in all

show_row    macro
            rept 4
            pop de
            ld (hl),e
            inc h
            ld (hl),d
            inc h
            endm
            ld a,l
            add a,c
            ld l,a
            jr c,$ + 5          ; into the next third of the screen
            ld a,h
            sub b
            ld h,a
            endm

; ----------------------------------------------------------------------------------------------------- attributes
; They go through the same passes, in a shadow of their own, but only for actors that have any.

paint_cells:
            ld hl,colours + 1
            ld de,SHADOW_CELLS
            ld bc,768
            ldir
            ld hl,SHADOW_CELLS
            ld de,CELLS
            ld b,3
            ldir
            ret

erase_cells:
            ld a,(ix+CELL_BOX+3)
            or a
            ret z
            ld b,a
            ld c,(ix+CELL_BOX+2)
            fetch_de CELL_BOX
            ld hl,colours + 1 - SHADOW_CELLS
            add hl,de
            ld a,32
            jr copy_cells

draw_cells: ld ix,actors
            ld b,ACTORS
draw_cells_actor:
            push bc
            bit 0,(ix+COLOURED)
            call nz,colour_actor
            ld de,RECORD
            add ix,de
            pop bc
            djnz draw_cells_actor
            ret

; A copy's attributes are by rows, with the first and the last row doubled for the cells that it only just reaches.
colour_actor:
            fetch_de LINE
            ld c,(ix+HEIGHT)
            ld b,(ix+BEYOND)
            call box_cells
            ld (ix+CELL_BOX+3),b
            ret z
            ld (ix+CELL_BOX+2),c
            ld (ix+CELL_BOX+1),d
            ld (ix+CELL_BOX),e
            ld l,(ix+COPY)
            ld h,(ix+COPY+1)
            dec hl
            dec hl
            ld a,(hl)
            dec hl
            ld l,(hl)
            ld h,a
            or a
            ret z
            ld a,(ix+LINE)
            and 7
            cp 5
            ld a,b
            jr nc,copy_cells
            add a,l
            ld l,a
            ld a,b
            jr nc,copy_cells
            inc h
            jr copy_cells

; Takes the same box as show_box, and keeps it.
show_cells: push bc
            push de
            call box_cells
            ld hl,CELLS - SHADOW_CELLS
            jr z,shown_cells
            add hl,de
            ex de,hl
            ld a,32
            call copy_cells
shown_cells:
            pop de
            pop bc
            ret

; Copies C rows of B attributes from HL, where rows are A bytes apart, to DE.
copy_cells: sub b
            ld (source_gap + 1),a
            ld a,32
            sub b
            ld (target_gap + 1),a
            ld a,b
            ld (copy_row + 1),a
            ld a,c
            ld b,0
copy_row:   ld c,0
            ldir
source_gap: ld c,0
            add hl,bc
            ex de,hl
target_gap: ld c,0
            add hl,bc
            ex de,hl
            dec a
            jp nz,copy_row
            ret

; The cells of a box: C rows of B, from DE in the shadow. Sets Z if there are none.
box_cells:  ld a,e
            and 7
            add a,c
            add a,7
            rra
            rra
            rra
            and 31
            ld c,a
            ld a,b
            sub d
            ld b,a
            ret z
            ld a,e              ; The line's top five bits, then the column's five.
            rlca
            rlca
            ld l,a
            xor d
            and 0xE0
            xor d
            ld e,a
            ld a,l
            and 3
            add a,SHADOW_CELLS / 256
            ld d,a
            ret
