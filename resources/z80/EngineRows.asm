
; ----------------------------------------------------------------------------------------------------------- rows
; The part of a patch that is in one row: fill_row starts it in work, and finish_row takes it to the screen.

; Works out the lines of the patch that are in the row of its next line.
enter_row:  ld bc,(bottom)
            ld a,b
            or 7
            inc a
            ld (sweep_until + 1),a
            cp c
            jr c,enter_lines
            ld a,c
enter_lines:
            ld (row_end),a
            sub b
            ld (row_lines),a
            ret

; Points HL at a field of this row's record, and sets D to the line within the row.
find_row    macro field
            ld a,(line)
            ld l,a
            and 7
            ld d,a
            xor l
            if field
            add a,field
            endif
            ld l,a
            ld h,rows / 256
            endm

; Sets HL to `A - 1` steps of `size` bytes before `last`. The size is 2, 4 or 8.
enter_before macro last, size
            dec a
            rept 1 + size / 4
            add a,a
            endm
            ld e,a
            ld d,0
            ld hl,last
            sbc hl,de
            endm

; Copies the scenery to work, down one column and up the next.
fill_row:   ld a,(row_lines)
            enter_before fill_down, 4
            ld (fill_downwards + 1),hl
            ld e,fill_up - fill_down
            add hl,de
            ld (fill_upwards + 1),hl
            find_row ROW_STRIPS
            ld c,(hl)
            inc l
            ld b,(hl)
            inc l
            inc l
            inc l
            ld e,(hl)           ; ROW_BANK
            ld hl,(right)
            ld a,l
            sub h
            ld ixl,a
            ld a,h
            ld l,h
            ld h,0
            add hl,bc
            ld b,h
            ld c,l
            add a,WORK_LEFT
            ld l,a
            ld a,d
            add a,work / 256
            ld h,a
            ld a,d
            add a,e
            ld d,a
            ld a,(bc)
            ld e,a
            jr fill_downwards
            rept 7
            ld a,(de)
            ld (hl),a
            inc d
            inc h
            endm
fill_down:  ld a,(de)
            ld (hl),a
            inc l
            inc bc
            ld a,(bc)
            ld e,a
            dec ixl
fill_upwards:
            jp nz,0
            ret
            rept 7
            ld a,(de)
            ld (hl),a
            dec d
            dec h
            endm
fill_up:    ld a,(de)
            ld (hl),a
            inc l
            inc bc
            ld a,(bc)
            ld e,a
            dec ixl
fill_downwards:
            jp nz,0
            ret

finish_row:
            if FRONT
; Draws the front layer over work. In the table of fronts, a cell that has none says how many cells from there are
; clear, counting CLEAR as one. An even number is a strip of masks followed by its graphic, and an odd one is solid.
            find_row FRONT_BANK
            ld a,d
            add a,(hl)
            ld (front_page + 1),a
            ld a,d
            add a,work / 256
            ld (front_work + 1),a
            inc l
            ld c,(hl)
            inc l
            ld b,(hl)
            ld a,(row_lines)
            enter_before front_masked, 8
            ld (front_masks + 1),hl
            srl e
            ld hl,front_solid
            sbc hl,de
            ld (front_solids + 1),hl
            ld hl,(right)
            ld a,l
            sub h
            ld ixl,a
            ld a,h
            add a,WORK_LEFT
            ld e,a
            ld l,h
            ld h,d
            add hl,bc
            ld b,h
            ld c,l
front_cell: ld a,(bc)
            cp CLEAR
            jr nc,front_clear
            ld l,a
front_page: ld h,0
front_work: ld d,0
            rra
front_solids:
            jp c,0
front_masks:
            jp 0
front_clear:
            sub CLEAR - 1
            ld l,a
            ld a,ixl
            sub l
            jp c,show_row
            jp z,show_row
            ld ixl,a
            ld a,e
            add a,l
            ld e,a
            ld h,0
            add hl,bc
            ld b,h
            ld c,l
            jr front_cell
            rept 7
            ld a,(de)
            and (hl)
            inc l
            or (hl)
            ld (de),a
            dec l
            inc h
            inc d
            endm
front_masked:
            ld a,(de)
            and (hl)
            inc l
            or (hl)
            jr front_next
            rept 7
            ld a,(hl)
            ld (de),a
            inc h
            inc d
            endm
front_solid:
            ld a,(hl)
front_next: ld (de),a
            inc bc
            inc e
            dec ixl
            jp nz,front_cell
            endif

; Copies work to the screen, along one line and back along the next.
show_row:   ld bc,(right)
            ld a,c
            sub b
            enter_before show_right, 2
            ld (show_rightwards + 1),hl
            ld e,show_left - show_right
            add hl,de
            ld (show_leftwards + 1),hl
            find_row ROW_SCREEN
            ld a,(hl)
            inc l
            add a,b
            ld e,a
            ld a,0
            adc a,(hl)
            ld c,a
            ld a,b
            add a,WORK_LEFT
            ld l,a
            ld a,d
            add a,work / 256
            ld h,a
            ld a,d
            line_pages
            add a,c
            ld d,a
            ld a,(row_lines)
            ld ixl,a
            jp show_rightwards
            rept COLUMNS - 1
            ldi
            endm
show_right: ld a,(hl)
            ld (de),a
            inc h
            line_down d
            dec ixl
show_leftwards:
            jp nz,0
            ret
            rept COLUMNS - 1
            ldd
            endm
show_left:  ld a,(hl)
            ld (de),a
            inc h
            line_down d
            dec ixl
show_rightwards:
            jp nz,0
            ret

row_end:    db 0
row_lines:  db 0
