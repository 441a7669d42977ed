            if COLOURS

; -------------------------------------------------------------------------------------------------------- colours
; A sprite that is alone gives its colours straight to the screen. Otherwise a patch's attributes are put together in
; tints, from the scenery's colours and each sprite's, and then shown. Interrupts are off.

colour_patch:
            ld a,b              ; The rectangle is rounded out to whole cells.
            and 248
            ld b,a
            ld a,c
            add a,7
            and 248
            ld c,a
            ld a,(kind)
            and CROWDED + SHARED
            jp nz,colour_crowd
            if FRONT
            call find_row_cells
            ld a,e
            sub d
            add a,CLEAR - 2
            ld (colour_needs + 1),a
            push de
            ld de,COLUMNS
            add hl,de
            ld e,PITCH
            ld a,b
colour_row: ld ixl,a
colour_needs:
            ld a,0
            cp (hl)
            jp nc,colour_covered
            add hl,de
            ld a,ixl
            add a,8
            cp c
            jr c,colour_row
            pop de
            endif
            ld a,ATTRIBUTES / 256
            ld (cells_page + 1),a
            push bc
            push de
            ld hl,(patch)
            call tint_slot
            pop de
            pop bc
            jr z,clean_cells
            ld hl,(patch)       ; The cells on each side of its box get the scenery's colours back.
            ld a,(hl)
            and 248
            cp b
            call nz,clean_above
            inc l
            ld a,(hl)
            add a,7
            and 248
            cp c
            call nz,clean_below
            inc l
            ld a,(hl)
            cp d
            call nz,clean_left
            inc l
            ld a,(hl)
            cp e
            ret z
            ld d,a

; Copies the scenery's colours for a rectangle of whole cells.
clean_cells:
            call find_row_cells
            ld a,PITCH - COLUMNS
            add a,l
            ld l,a
            adc a,h
            sub l
            ld h,a
            ld a,PITCH

; Copies a rectangle of whole cells from HL, where rows are A bytes apart, to the attributes at cells_page.
copy_cells: add a,d
            sub e
            ld (source_gap + 1),a
            ld a,e
            sub d
            ld (copy_row + 1),a
            ld a,c
            sub b
            rrca
            rrca
            rrca
            ld ixl,a
            ld a,b
            rlca
            rlca
            ld b,a
            and 0xE0
            add a,d
            ld e,a
            ld a,b
            and 3
cells_page: add a,0
            ld d,a
            ld b,0
copy_row:   ld c,0
            push de
            ldir
            pop de
            dec ixl
            ret z
source_gap: ld c,0
            add hl,bc
            ld a,e
            add a,COLUMNS
            ld e,a
            jp nc,copy_row
            inc d
            jp copy_row

; Each cleans the part of the rectangle on one side of A, and leaves the rest in BC and DE.
clean_above:
            push bc
            ld c,a
            call clean_part
            ld a,c
            pop bc
            ld b,a
            ret
clean_below:
            push bc
            ld b,a
            call clean_part
            ld a,b
            pop bc
            ld c,a
            ret
clean_left: push de
            ld e,a
            call clean_part
            pop de
            ret
clean_part: push bc
            push de
            push hl
            call clean_cells
            pop hl
            pop de
            pop bc
            ret

            if FRONT
colour_covered:
            pop de
            endif
colour_crowd:
            ld a,tints / 256
            ld (cells_page + 1),a
            call clean_part
            ld hl,tint_slot
            call each_slot
            ld l,b
            ld h,0
            add hl,hl
            add hl,hl
            ld a,l
            add a,d
            ld l,a
            ld a,h
            add a,tints / 256
            ld h,a
            if FRONT
            call untint
            endif
            ld a,ATTRIBUTES / 256
            ld (cells_page + 1),a
            ld a,COLUMNS
            jp copy_cells

            if FRONT
; A cell with any of the front layer keeps the scenery's colours. HL is the rectangle in tints.
untint:     push bc
            push hl
            push hl
            call find_row_cells
            ex (sp),hl
            pop iy
untint_row: ld a,e
            sub d
            ld ixl,a
            add a,CLEAR - 2
            cp (iy+COLUMNS)
            call nc,untint_cells
            push de
            ld de,PITCH
            add iy,de
            ld e,COLUMNS
            add hl,de
            pop de
            ld a,b
            add a,8
            ld b,a
            cp c
            jr c,untint_row
            pop hl
            pop bc
            ret
untint_cells:
            push hl
            push iy
untint_cell:
            ld a,(iy+COLUMNS)
            cp CLEAR
            jr nc,untint_next
            ld a,(iy+2*COLUMNS)
            ld (hl),a
untint_next:
            inc hl
            inc iy
            dec ixl
            jr nz,untint_cell
            pop iy
            pop hl
            ret
            endif

; Copies the colours of the box at HL, and sets Z if it has none. A picture's are by rows, with the first and the last
; row doubled for the cells that it only just reaches. A cell takes the row that is nearest to its middle.
tint_slot:  ld (tint_stack + 1),sp
            ld sp,hl
            pop bc
            pop de
            pop iy              ; CUT and COLUMN
            pop hl
            ld sp,hl
            pop ix
            pop hl
tint_stack: ld sp,0
            ld a,h
            or a
            ret z
            push de
            ld a,e
            sub iyh
            ld e,a
            ld d,0
            add hl,de
            ld e,ixl
            ld a,c
            and 248
            ld (tint_top + 1),a
            xor c
            ld c,a
            ld a,iyl
            add a,12
            sub c
            jr tint_test
tint_below: add hl,de
tint_test:  sub 8
            jr nc,tint_below
            pop de
            ld a,d
            ld d,e
            ld e,a
            ld a,b
            add a,7
            and 248
            ld c,a
tint_top:   ld b,0
            ld a,ixl
            call copy_cells
            or 1
            ret

; Points HL at the rectangle's first cell in the table of cells.
find_row_cells:
            ld l,b
            ld h,rows / 256
            ld a,(hl)
            inc l
            ld h,(hl)
            add a,d
            ld l,a
            ret nc
            inc h
            ret
            endif
