
; --------------------------------------------------------------------------------------------------------- layers
; The sprites that meet a patch are listed from the back to the front, and masked into work a row at a time.
; The list has six bytes for each piece: its next line, its bottom, the low byte in work where its lines start, the way
; to draw it, and the address of that next line. NOWHERE ends the list.

; Paints a patch that cannot be swept.
compose_patch:
            ld bc,(bottom)
            ld de,(right)
            ld a,(kind)
            and SPANNED
            call z,add_spans
            ld ix,listed
            ld hl,list_slot
            call each_slot
            ld (ix+0),NOWHERE
            ld (compose_stack + 1),sp
            ld (over_stack + 1),sp
            ld a,c
            ld (compose_bottom + 1),a

; B is the first line that is left to paint.
compose_row:
            ld a,b
            or 7
            inc a
compose_bottom:
            ld c,0
            cp c
            jr c,compose_lines
            ld a,c
compose_lines:
            ld (over_end + 1),a
            scf
            sbc a,b
            ld e,a
            add a,a
            add a,a
            cpl
            add a,fill_up + 1 & 255
            ld (fill_upwards + 1),a
            add a,fill_down - fill_up
            ld (fill_downwards + 1),a
            ld a,b
            and 248
            ld l,a
            xor b
            ld d,a
            ld h,rows / 256
            borrow_sp
            ld sp,hl
            pop bc              ; ROW_STRIPS
            pop hl
            line_pages
            add a,h
            ld h,a
            ld (row_screen + 1),hl
            ld a,d
            add a,work / 256
            ld h,a
            ld l,e
            ld (row_work + 1),hl
            pop de
            if BANKS > 1
            if FRONT
            ld a,d              ; FRONT_BANK
            ld (front_bank + 1),a
            ld a,h
            endif
            sub work / 256
            add a,e
            else
            if bank_0 != work
            add a,bank_0 / 256 - work / 256
            endif
            endif
            ld d,a
            ld iy,256 * NOWHERE
            ex (sp),iy          ; ROW_SPAN
compose_stack:
            ld sp,0
            return_sp
            ld a,iyl
            sub iyh
            ld ixl,a
            ld a,iyh
            add a,WORK_LEFT
            ld l,a
            ld a,c
            add a,iyh
            ld c,a
            adc a,b
            sub c
            ld b,a
            if FRONT
            ld (compose_cells + 1),bc
            endif
            ld a,(bc)
            ld e,a
            or h
            jp fill_downwards

; Copies the scenery to work, down one column and up the next.
            within_page 80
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
            jp nz,fill_down
            jr filled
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
            jp nz,fill_up
filled:     ld hl,listed

; Masks each piece into work, as far as the row's end. SP reads its lines, as in a sweep. Just before a shape's code is a jump
; to the form that draws over what is there. That takes DE for HL, with B lines to go and L starting from C.
over_piece: ld c,(hl)
            inc c
            jr z,over_all
            inc hl
over_end:   ld a,0
            cp (hl)
            jr c,over_lines
            ld a,(hl)
over_lines: cp c
            jr c,over_none
            dec c
            dec hl
            borrow_sp
            ld sp,hl
            ld (hl),a
            sub c
            ld b,a
            ld a,c
            and 7
            add a,work / 256
            pop de
            pop de
            ld (over_done + 2),sp
            pop hl
            ld sp,hl
            ld c,e
            if MIRRORS
            bit 1,d             ; MIRRORED
            ld d,a
            jr nz,mirror_lines
            else
            ld d,a
            endif
            pop hl
            dec l
            dec l
            jp (hl)
over_done:  ld (0),sp
over_stack: ld sp,0
            return_sp
            ld hl,(over_done + 2)
            inc hl
            inc hl
            jp over_piece
over_none:  ld de,5
            add hl,de
            jp over_piece
over_all:   ld d,iyh
            ld e,iyl
            if FRONT
compose_cells:
            ld hl,0
            ld bc,COLUMNS
            add hl,bc
            ld b,h
            ld c,l
            endif
            call finish_row
            ld a,(over_end + 1)
            ld b,a
            ld a,(bottom)
            cp b
            jp nz,compose_row
            ret

            if MIRRORS
; Before that is a jump to the form that draws from right to left, and turns each byte round with the table at BC.
mirror_lines:
            ld ixh,b
            ld ixl,c
            ld b,mirror_bytes / 256
            jr mirror_shape
mirror_step:
            ld e,ixl
            ld d,h
            inc d
            dec ixh
            jr z,over_done
mirror_shape:
            pop hl
            ld a,l
            sub 5
            ld l,a
            jp (hl)
            endif

; Widens the span of each of the rectangle's rows to take it in.
add_spans:  push hl
            ld h,rows / 256
            ld a,b
            and 248
span_row:   add a,ROW_SPAN
            ld l,a
            ld a,e
            cp (hl)
            jr c,span_left
            ld (hl),a
span_left:  inc l
            ld a,d
            cp (hl)
            jr nc,span_below
            ld (hl),a
span_below: ld a,l
            inc a
            cp c
            jp c,span_row
            pop hl
            ret

; Lists the pieces of the box at HL that are in the patch.
list_slot:  ld a,b
            sub (hl)
            jr nc,list_lines
            ld b,(hl)
            xor a
list_lines: inc l
            ld c,(hl)
            inc l
            inc l
            inc l
            add a,(hl)
            ld (list_above + 1),a
            inc l
            ld d,(hl)
            inc l
            ld a,(hl)
            inc l
            ld h,(hl)
            ld l,a
            if PIECES
            ld e,(hl)           ; the columns still to list
            endif
            inc hl
            if MIRRORS
            ld a,(hl)
            ld (list_way + 1),a
            endif
            rept 3
            inc hl
            endm
list_piece: ld (ix+0),b
            ld (ix+1),c
            if PIECES + MIRRORS
            inc hl              ; to the piece's width
            inc hl
            endif
            if PIECES
            push bc
            push de
            push hl
            ld bc,(right)
            ld a,c
            sub b
            add a,(hl)
            dec a
            ld b,a
            ld a,c
            sub d
            dec a
            cp b
            call c,list_place
            pop hl
            pop de
            pop bc
            ld a,d
            add a,(hl)
            ld d,a
            ld a,e
            sub (hl)
            ret z
            ld e,a
            inc hl
            jr list_piece
            endif

; Finishes the entry for a piece that starts in column D.
list_place:
            if MIRRORS
list_way:   ld a,0
            ld (ix+3),a
            and MIRRORED
            jr z,list_column
            ld a,(hl)
            dec a
list_column:
            add a,d
            else
            ld a,d
            endif
            add a,WORK_LEFT
            ld (ix+2),a
            if PIECES + MIRRORS
            dec hl
            dec hl
            endif
            ld a,(hl)
            inc hl
            ld h,(hl)
            ld l,a
list_above: ld a,0
            or a
            call nz,skip_lines
            ld (ix+4),l
            ld (ix+5),h
            ld de,6
            add ix,de
            ret

; Moves HL past A lines of a piece. The byte before a shape's jumps is twice the distance to step, plus 1 if the shape
; ends its line.
skip_lines: ld b,a
skip_shape: ld e,(hl)
            inc hl
            ld d,(hl)
            ld a,e
            sub 3 + 3 * MIRRORS
            ld e,a
            ld a,(de)
            ld d,0
            srl a
            ld e,a
            jr nc,skip_part
            add hl,de
            djnz skip_shape
            ret
skip_part:  add hl,de
            jr skip_shape
