
; --------------------------------------------------------------------------------------------------------- layers
; The sprites that meet a patch are listed from the back to the front, and masked into work a row at a time.
; The list has six bytes for each piece: its next line, its bottom, the low byte in work where its lines start, the way
; to draw it, and the address of that next line. NOWHERE ends the list.

; Paints a patch that cannot be swept.
compose_patch:
            ld a,NOWHERE
            call list_pieces
compose_row:
            call enter_row
            call fill_row
            ld hl,listed
            call draw_listed
            call finish_row
            ld a,(row_end)
            ld hl,bottom
            cp (hl)
            ret nc
            inc hl
            ld (hl),a
            jr compose_row

; Lists the pieces in the patch. The box at A is left out, and those in front of it go in a second list, at higher.
list_pieces:
            ld (list_slot + 2),a
            ld ix,listed
            ld bc,(bottom)
            ld de,(right)
            ld hl,list_slot
            call each_slot
            ld (ix+0),NOWHERE
            ret

list_divide:
            ld (ix+0),NOWHERE
            inc ix
            ld (higher),ix
            ret

list_slot:  ld a,l
            cp 0
            jr z,list_divide
            ld a,b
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
            rept 1 + 2 * COLOURS
            inc hl
            endm
list_piece: ld (ix+0),b
            ld (ix+1),c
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
            inc hl
            inc hl
            jr list_piece
            endif

; Finishes the entry for the piece at HL, which starts in column D.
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
            inc hl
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

; Sets carry if any piece in the list at HL has lines in this row.
any_in_row: ld de,5
            ld a,(row_end)
            ld c,a
any_piece:  ld a,(hl)
            cp NOWHERE
            ret z
            inc hl
            cp c
            jr nc,any_next
            cp (hl)
            ret c
any_next:   add hl,de
            jr any_piece

; Masks the pieces in the list at HL into work, as far as the row's end. SP reads their lines, as in a sweep. Carry
; chooses the form of a shape's code that draws over what is there, with B lines to go and L starting from C.
draw_listed:
            ld c,(hl)
            inc c
            ret z
            inc hl
            ld a,(row_end)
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
            ld (over_from + 2),hl
            ld (over_done + 2),hl
            push hl
            ld h,a
            ld l,c
            di
            ld (over_stack + 1),sp
over_from:  ld sp,(0)
            if MIRRORS
            jr nz,mirror_lines
            or a
            endif
            scf
            ret
over_done:  ld (0),sp
over_stack: ld sp,0
            ei
            pop hl
            inc hl
            inc hl
            jp draw_listed
over_none:  ld de,5
            add hl,de
            jp draw_listed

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

higher:     dw 0
