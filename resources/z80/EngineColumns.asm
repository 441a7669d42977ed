
; -------------------------------------------------------------------------------------------------------- columns
; Paints a patch column by column, which suits sprites that are few bytes across. Each page of work is a column, and L
; is the line, so a sprite that passes the top or the bottom spills into the 64 bytes that no line has.
; SP reads strips, pictures and work, and interrupts are off.

WORK_COLUMNS equ 8
LONGEST     equ 16              ; bytes in a run

paint_pixels:
            ld hl,draw_next
            push hl

compose_patch:
            if COLOURS
            ld bc,(bottom)
            ld de,(right)
            endif
            res 0,b             ; Lines are shown in pairs.
            inc c
            res 0,c
            ld a,b
            and 7
            ld (fill_skip + 1),a
            add a,a
            ld l,a
            inc a
            ld (fill_enter + 1),a
            ld a,c              ; The fill runs on to the end of the last row.
            add a,7
            and 248
            sub b
            ld (fill_lines + 1),a
            ld a,b
            ld (fill_top + 1),a
            and 248
            ld h,a
            ld a,c
            and 248
            sub h
            jr z,compose_flat
            rrca
            rrca
            rrca
            ld (show_rows + 1),a
            ld a,l              ; A pair's code is five bytes.
            rrca
            rrca
            add a,l
            ld (show_enter + 1),a
            ld a,c
            cpl
            and 6
            ld l,a
            rrca
            add a,l
            add a,l
            ld (show_rest + 1),a
compose_slice:
            ld a,d
            add a,WORK_COLUMNS
            cp e
            jr nc,paint_slice
            push bc
            push de
            ld e,a
            call paint_slice
            pop de
            pop bc
            ld a,d
            add a,WORK_COLUMNS
            ld d,a
            jr compose_slice
compose_flat:
            ld a,b              ; The patch is within one row.
            sub c
            add a,6
            ld l,a
            rrca
            add a,l
            add a,l
            add a,show_last - show_pairs
            ld (show_enter + 1),a
            jr compose_slice

; Points HL at the strip's address for column H of the row that starts at line L.
find_pointer macro
            srl h
            rr l
            srl h
            rr l
            ld a,h
            add a,pointers / 256
            ld h,a
            endm

paint_slice:
            push bc
            push de
            push bc
            push de
            ld (fill_stack + 1),sp
            ld a,b
            and 248
            ld l,a
            ld h,d
            find_pointer
            push hl
            pop ix
            ld a,e
            sub d
            ld d,work / 256
            ld b,0
fill_column:
            ld sp,ix
            ld c,64
            add ix,bc
            pop hl
fill_skip:  ld c,0
            add hl,bc
fill_lines: ld c,0
fill_top:   ld e,0
fill_enter: jr $
fill_cell:  pop hl
            rept 8
            ldi
            endm
            jp pe,fill_cell
            inc d
            dec a
            jp nz,fill_column
fill_stack: ld sp,0
            pop de
            pop bc
            ld a,(kind)
            and CROWDED + SHARED
            jp nz,draw_crowd
            ld hl,(patch)
            call draw_box
boxes_drawn:
            pop de
            pop bc
            if FRONT
            push bc
            push de
            ld iyl,e
            ld iyh,d
            ld a,e
            sub d
            add a,CLEAR - 2
            ld ixl,a
            ld a,b
            and 248
            ld b,a
            ld l,a
            ld h,rows / 256
            ld a,d
            add a,COLUMNS
            add a,(hl)
            inc l
            ld h,(hl)
            ld l,a
            ld de,PITCH
            jr nc,front_row
            inc h
front_row:  ld a,ixl
            cp (hl)
            call nc,draw_fronts
            add hl,de
            ld a,b
            add a,8
            ld b,a
            cp c
            jp c,front_row
            pop de
            pop bc
            endif

; Copies work to the screen.
            ld (show_stack + 1),sp
            ld ixl,b
            ld ixh,work / 256
            ld a,e
            sub d
            ld iyl,a
            ld a,b
            and 248
            add a,ROW_SCREEN
            ld l,a
            ld h,rows / 256
            ld a,(hl)
            add a,d
            ld c,a
            inc l
            ld a,b
            and 7
            add a,(hl)
            ld (show_page + 1),a
show_column:
            ld sp,ix
            inc ixh
show_page:  ld h,0
            ld l,c
            inc c
show_rows:  ld b,0
show_enter: jr $
show_pairs: rept 4
            pop de
            ld (hl),e
            inc h
            ld (hl),d
            inc h
            endm
            next_row
            djnz show_pairs
show_rest:  jr $
show_last:  rept 3
            pop de
            ld (hl),e
            inc h
            ld (hl),d
            inc h
            endm
            dec iyl
            jp nz,show_column
show_stack: ld sp,0
            ret

box_missed: ld sp,(box_stack + 1)
            ret

draw_crowd: ld hl,draw_box
            call each_slot
            jp boxes_drawn

; Masks the part of the box at HL that is in columns D to E into work. A picture has a piece for every 64 lines. A piece
; starts with the distance to each column's runs.
draw_box:   ld (box_stack + 1),sp
            ld sp,hl
            pop iy              ; TOP and BOTTOM
            pop hl
            ld a,h
            cp e
            jr c,box_right
            ld a,e
box_right:  ld b,a
            ld a,l
            cp d
            jr nc,box_left
            ld a,d
box_left:   ld e,a
            sub d
            add a,work / 256
            ld d,a
            ld a,e
            sub b
            jr nc,box_missed
            neg
            ld b,a
            pop hl              ; CUT and COLUMN
            ld a,iyl
            sub l
            ld c,a
            ld a,e
            sub h
            ld e,a
            pop hl
box_stack:  ld sp,0
            inc hl
            if MIRRORS
            bit 1,(hl)          ; MIRRORED
            jp nz,draw_mirrored
            endif

; Draws B columns of the picture whose way is at HL, from its column E on, at line C of page D.
draw_picture:
            rept 1 + 2 * COLOURS
            inc hl
            endm
            if PIECES
            ld a,iyl
            sub c
            ld ixl,a            ; the lines that are above the screen
            ld a,iyh
            sub c
            ld ixh,a            ; and those that are not below it
picture_piece:
            ld a,ixl
            sub 64
            jr nc,picture_below
            push bc
            push hl
            call draw_piece
            pop hl
            pop bc
            xor a
picture_below:
            ld ixl,a
            inc hl
            inc hl
            ld a,c
            add a,64
            ld c,a
            ld a,ixh
            sub 64
            ld ixh,a
            ret z
            jr nc,picture_piece
            ret
            endif
draw_piece: ld (runs_stack + 1),sp
            ld a,e
            add a,a
            add a,(hl)
            inc hl
            ld h,(hl)
            ld l,a
            jr nc,piece_column
            inc h
piece_column:
            ld sp,hl
            pop hl
            add hl,sp
            ld sp,hl
            ld h,d
            ld l,c
            if PIECES
            ld (runs_done + 1),de
            endif
            ret

; A run is an address in the code below, followed by the bytes that it pops, and RET goes on to the next. A run of n
; bytes enters n repeats before the end. Most columns end in masked bytes, so such a run can fall into column_end.
masked_bytes macro
            rept LONGEST
            pop de
            ld a,(hl)
            and e
            or d
            ld (hl),a
            inc l
            endm
            endm

            masked_bytes
masked_end: ret
            rept LONGEST / 2
            pop de
            ld (hl),e
            inc l
            ld (hl),d
            inc l
            endm
solid_end:  ret
            rept LONGEST
            inc l
            endm
blank_end:  ret
            masked_bytes
column_end: inc h
            ld l,c
            dec b
            ret nz
            if PIECES
runs_done:  ld de,0
            endif
runs_stack: ld sp,0
            ret

            if MIRRORS
; The bytes under the picture are turned round, it is drawn from right to left, and they are turned back.
draw_mirrored:
            dec hl
            ld a,(hl)
            inc hl
            sub e
            sub b
            ld e,a
            ld a,d
            add a,b
            dec a
            ld d,a
            call turn_bytes
            ld a,0x25           ; DEC H
            ld (column_end),a
            push bc
            push de
            call draw_picture
            pop de
            pop bc
            ld a,0x24           ; INC H
            ld (column_end),a
turn_bytes: push bc
            push de
            push hl
            ld h,d
            ld c,b
            ld d,mirror_bytes / 256
turn_column:
            ld a,iyh
            sub iyl
            ld b,a
            ld a,iyl
            ld l,a
turn_byte:  ld e,(hl)
            ld a,(de)
            ld (hl),a
            inc l
            djnz turn_byte
            dec h
            dec c
            jr nz,turn_column
            pop hl
            pop de
            pop bc
            ret
            endif

            if FRONT
; Draws the fronts at HL over the row of work that starts at line B. The slice's columns are in IY.
draw_fronts:
            push bc
            push hl
            ld c,iyh
            ld d,work / 256
fronts_cell:
            ld a,(hl)
            cp CLEAR
            jr c,draw_front
fronts_next:
            inc hl
            inc d
            inc c
            ld a,c
            cp iyl
            jp c,fronts_cell
            pop hl
            pop bc
            ld de,PITCH
            ret

; A is the front of column C, whose page is D. A solid one is in the scenery's strip.
draw_front: push bc
            push hl
            ld e,b
            ld l,b
            cp SOLID
            jr nz,front_masked
            ld h,c
            find_pointer
            ld a,(hl)
            inc l
            ld h,(hl)
            ld l,a
            rept 8
            ldi
            endm
            pop hl
            pop bc
            jr fronts_next
front_masked:
            ld h,rows / 256
            set 2,l
            inc l
            ld h,(hl)           ; FRONT_BANK
            find_strip
            ld b,4
front_lines:
            ld a,(de)
            and (hl)
            inc h
            or (hl)
            ld (de),a
            inc l
            inc e
            ld a,(de)           ; Odd lines have the graphic first, so H goes to and fro.
            and (hl)
            dec h
            or (hl)
            ld (de),a
            inc l
            inc e
            djnz front_lines
            pop hl
            pop bc
            jr fronts_next
            endif

; Notes the address of every cell's strip.
note_strips:
            ld ix,rows
note_row:   ld l,(ix+ROW_STRIPS)
            ld h,(ix+ROW_STRIPS+1)
            ld bc,256 * COLUMNS
note_cell:  push hl
            ld a,(hl)
            ld h,(ix+ROW_BANK)
            find_strip
            call note_strip
            pop hl
            inc hl
            inc c
            djnz note_cell
            ld a,ixl
            add a,8
            ld ixl,a
            cp LINES
            jr nz,note_row
            ret

; Notes that column C of the row at IX has the strip at HL, and keeps HL.
note_strip: ex de,hl
            ld h,c
            ld a,ixl
            ld l,a
            find_pointer
            ld (hl),e
            inc l
            ld (hl),d
            ex de,hl
            ret
