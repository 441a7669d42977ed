
; ----------------------------------------------------------------------------------------------------------- rows
; The part of a patch that is in one row: fill_row starts it in work, and finish_row takes it to the screen.

; Copies the scenery to work, down one column and up the next. HL is the row's record, and D and E are the pages of its
; first and last line. The row's span becomes the patch's left and right.
fill_row:   ld a,d
            sub e
fill_lines: cp 1
            call nz,set_lines
            ld c,(hl)
            inc l
            ld b,(hl)
            set 2,l
            if BANKS > 1
            dec l
            ld e,(hl)           ; ROW_BANK
            inc l
            endif
            inc l
            ld a,(hl)
            ld (hl),NOWHERE
            inc l
            ld (left),a
            ld ixh,a
            add a,c
            ld c,a
            jr nc,fill_span
            inc b
fill_span:  ld a,(hl)
            ld (hl),0
            ld (right),a
            sub ixh
            ld ixl,a
            ld a,ixh
            add a,WORK_LEFT
            ld l,a
            ld h,d
            if BANKS > 1
            ld a,d
            sub work / 256
            add a,e
            ld d,a
            else
            if bank_0 != work
            ld a,d
            add a,bank_0 / 256 - work / 256
            ld d,a
            endif
            endif
            ld a,(bc)
            ld e,a
            or h
            jp fill_downwards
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

set_lines:  ld (fill_lines + 1),a
            push hl
            add a,7
            add a,a
            add a,a
            ld c,a
            ld b,0
            ld hl,fill_down - 7 * 4
            add hl,bc
            ld (fill_downwards + 1),hl
            ld c,fill_up - fill_down
            add hl,bc
            ld (fill_upwards + 1),hl
            pop hl
            ret

finish_row: ld de,(right)
            if FRONT
; Draws the front layer over work. Cells that it fills stay as they are on the screen, so the stretches between them are
; shown one by one. D is where such a stretch starts, L the column in hand, and BC its front.
            find_row ROW_STRIPS
            ld a,d
            add a,COLUMNS
            add a,(hl)
            ld c,a
            inc l
            ld a,(hl)
            adc a,0
            ld b,a
            if BANKS > 1
            set 2,l
            ld a,(hl)           ; FRONT_BANK
            ld (front_bank + 1),a
            endif
            ld l,d
front_cell: ld a,(bc)
            sub SOLID
            jr c,front_masked
front_test: jr z,front_solid
            ld h,a
            add a,l
            cp e
            jp nc,show_stretch
            ld l,a
            ld a,c
            add a,h
            ld c,a
            jr nc,front_cell
            inc b
            jr front_cell
front_solid:
            ld a,d
            cp l
            call c,show_so_far
            ld d,l
            inc d
front_next: inc bc
            inc l
            ld a,l
            cp e
            jr c,front_cell
            ld a,d
            cp e
            jp c,show_stretch
            ret
show_so_far:
            push bc
            push de
            push hl
            ld e,l
            call show_stretch
            pop hl
            pop de
            pop bc
            ret
front_masked:
            push de
            push hl
            ld a,l
            add a,WORK_LEFT
            ld e,a
            ld d,work / 256
            ld a,(bc)
            ld l,a
front_bank: ld h,bank_0 / 256
            rept 4
            ld a,(de)
            and (hl)
            inc l
            or (hl)
            ld (de),a
            inc h
            inc d
            ld a,(de)           ; Odd lines have the graphic first, so L goes to and fro.
            and (hl)
            dec l
            or (hl)
            ld (de),a
            inc h
            inc d
            endm
            pop hl
            pop de
            jr front_next
            endif

; Copies columns D to E of work to the screen, along one line and back along the next.
show_stretch:
            ld b,d
            ld a,e
            sub d
show_width: cp 0
            call nz,set_width
            find_row ROW_SCREEN
            ld a,(hl)
            add a,b
            ld e,a
            inc l
            ld a,(hl)
            adc a,0
            ld d,a
            ld hl,(work_last)
            ld a,h
            sub work / 256
            line_pages
            add a,d
            ld d,a
            ld a,b
            add a,WORK_LEFT
            ld c,a
            ld a,l
            ld l,c
            sub h
            inc a
            ld b,a
            jp show_rightwards
            rept COLUMNS - 1
            ldi
            endm
show_right: ld a,(hl)
            ld (de),a
            inc h
            line_down d
            ld c,l              ; so that no borrow reaches B
            dec b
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
            ld c,l
            dec b
show_rightwards:
            jp nz,0
            ret

set_width:  ld (show_width + 1),a
            dec a
            add a,a
            ld e,a
            ld d,0
            ld hl,show_right
            sbc hl,de
            ld (show_rightwards + 1),hl
            ld e,show_left - show_right
            add hl,de
            ld (show_leftwards + 1),hl
            ret

work_last:  db 0                ; the pages of the row's last and first line in the patch
work_first: db 0
