            if COLOURS

; -------------------------------------------------------------------------------------------------------- colours
; A patch's attributes are put together in tints, from the scenery's colours and each sprite's, and then shown.

colour_patch:
            ld a,b
            and 248
            ld b,a
            ld a,c
            add a,7
            and 248
            ld c,a
            push bc
            push de
            ld l,b
            ld h,rows / 256
            ld a,(hl)
            inc l
            ld h,(hl)
            add a,d
            ld l,a
            jr nc,colour_cells
            inc h
colour_cells:
            push hl
            if FRONT
            ld (untint_from + 2),hl
            endif
            call find_cells
            ld (patch_cells),hl
            ld (patch_size),bc
            ld de,tints
            add hl,de
            ex (sp),hl
            ld de,PITCH - COLUMNS
            add hl,de
            pop de
            ld a,PITCH
            call copy_cells
            pop de
            pop bc
            ld a,(kind)
            and CROWDED + SHARED
            jr nz,colour_crowd
            ld hl,(patch)
            call tint_slot
            jr colour_front
colour_crowd:
            ld hl,tint_slot
            call each_slot
colour_front:
            if FRONT
untint_from:
            ld iy,0             ; A cell with any of the front layer keeps the scenery's colours.
            ld hl,(patch_cells)
            ld de,tints
            add hl,de
            ld bc,(patch_size)
untint_row: ld a,c
            add a,CLEAR - 2
            cp (iy+COLUMNS)
            call nc,untint
            ld de,PITCH
            add iy,de
            ld e,COLUMNS
            add hl,de
            djnz untint_row
            endif
            ld de,(patch_cells)
            ld hl,tints
            add hl,de
            ld a,d
            add a,ATTRIBUTES / 256
            ld d,a
            ld bc,(patch_size)
            ld a,COLUMNS

; Copies B rows of C attributes from HL, where rows are A bytes apart, to DE.
copy_cells: sub c
            ld (source_gap + 1),a
            ld a,COLUMNS
            sub c
            ld (target_gap + 1),a
            ld a,c
            ld (copy_width + 1),a
            ld a,b
            ld b,0
copy_width: ld c,0
            ldir
            dec a
            ret z
source_gap: ld c,0
            add hl,bc
            ex de,hl
target_gap: ld c,0
            add hl,bc
            ex de,hl
            jp copy_width

            if FRONT
untint:     push hl
            push iy
            ld e,c
untint_cell:
            ld a,(iy+COLUMNS)
            cp CLEAR
            jr nc,untint_next
            ld a,(iy+2*COLUMNS)
            ld (hl),a
untint_next:
            inc hl
            inc iy
            dec e
            jr nz,untint_cell
            pop iy
            pop hl
            ret
            endif

; Puts the colours of the box at HL in tints. A picture's are by rows, with the first and the last row doubled for
; the cells that it only just reaches.
tint_slot:  push hl
            pop ix
            ld l,(ix+PICTURE)
            ld h,(ix+PICTURE+1)
            ld c,(hl)
            inc hl
            inc hl
            ld a,(hl)
            inc hl
            ld h,(hl)
            ld l,a
            or h
            ret z
            ld a,(ix+LEFT)
            ld d,a
            sub (ix+COLUMN)
            ld e,a
            ld a,(ix+TOP)       ; A cell takes the row that is nearest to its middle.
            and 7
            ld b,a
            ld a,(ix+CUT)
            add a,12
            sub b
            ld b,0
            jr tint_test
tint_below: add hl,bc
tint_test:  sub 8
            jr nc,tint_below
            ld a,c
            push af
            ld c,e
            add hl,bc
            push hl
            ld b,(ix+TOP)
            ld c,(ix+BOTTOM)
            ld e,(ix+RIGHT)
            call find_cells
            ld de,tints
            add hl,de
            ex de,hl
            pop hl
            pop af
            jr copy_cells

; Turns a rectangle into B rows of C cells, of which HL is the first.
find_cells: ld a,b
            and 248
            ld b,a
            ld l,a
            ld h,0
            add hl,hl
            add hl,hl
            ld a,l
            add a,d
            ld l,a
            ld a,c
            sub b
            add a,7
            rra
            rra
            rra
            and 31
            ld b,a
            ld a,e
            sub d
            ld c,a
            ret

patch_cells:
            dw 0
patch_size: dw 0
            endif
