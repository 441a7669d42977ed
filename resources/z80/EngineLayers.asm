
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
            ld (over_stack + 1),sp
            ld a,b
            and 7
            add a,work / 256
            ld d,a
            ld a,b
            and 248

; A is the row, and D the page of its first line in the patch.
compose_row:
            ld (sweep_row + 1),a
            ld c,a
            ld a,(bottom)
            sub c
            cp 8
            jr c,compose_lines
            ld a,8
compose_lines:
            ld e,a
            add a,c
            ld (over_end + 1),a
            ld a,e
            add a,work / 256 - 1
            ld e,a
            ld (work_last),de
            ld l,c
            ld h,rows / 256
            call fill_row
            ld hl,listed

; Masks each piece into work, as far as the row's end. SP reads its lines, as in a sweep. Carry chooses the form of a
; shape's code that draws over what is there, with B lines to go and L starting from C.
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
            ld (hl),a
            sub c
            ld b,a
            ld a,c
            and 7
            add a,work / 256
            inc hl
            inc hl
            ld c,(hl)
            inc hl
            if MIRRORS
            bit 1,(hl)          ; MIRRORED
            endif
            inc hl
            ld (over_done + 2),hl
            borrow_sp
            ld sp,hl
            pop hl
            ld sp,hl
            ld h,a
            ld l,c
            if MIRRORS
            jr nz,mirror_lines
            or a
            endif
            scf
            ret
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
over_all:   call finish_row
            ld a,(over_end + 1)
            ld hl,bottom
            cp (hl)
            ret nc
            ld d,work / 256
            jp compose_row

            if MIRRORS
; With Z set too, the code draws from right to left, and turns each byte round with the table at BC.
mirror_lines:
            ld ixh,b
            ld ixl,c
            ld b,mirror_bytes / 256
            xor a
            scf
            ret
mirror_step:
            ld a,ixl
            ld l,a
            inc h
            dec ixh
            jr z,over_done
            xor a
            scf
            ret
            endif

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
            rept 3 + 2 * COLOURS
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

; Moves HL past A lines of a piece. The byte before a shape's code is twice the distance to step, plus 1 if the shape
; ends its line.
skip_lines: ld b,a
skip_shape: ld e,(hl)
            inc hl
            ld d,(hl)
            dec de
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
