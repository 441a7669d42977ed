
; ---------------------------------------------------------------------------------------------------------- sweep
; A patch that is built around one narrow sprite is swept: each byte is worked out and written once, and the scenery
; is read only where the sprite lets it show. A row that has something behind the sprite is swept from work, and one
; that has something in front is swept to work.
;
; SP reads the picture, so interrupts are off. Each line is the address of the code for its shape, and then its bytes.
; That code writes at HL, reads the scenery at DE, takes E from the strips at IY, and goes on at IX.

FROM_WORK   equ 1
TO_WORK     equ 2
SIDE_BYTES  equ 9               ; in the code for one column beside the sprite

paint_patch:
            ld (bottom),bc
            ld (right),de
            if COLOURS
            call colour_patch
            ld bc,(bottom)
            ld de,(right)
            endif
            ld a,(kind)
            and SHARED
            jp nz,compose_patch
            ld hl,(patch)
            ld a,b              ; The lines above and below the sprite are drawn as blank ones.
            sub (hl)
            add a,a
            add a,above_end & 255
            ld (sweep_from + 1),a
            ld a,above_end / 256
            ld (sweep_from + 2),a
            inc l
            ld a,(hl)
            sub c
            add a,a
            add a,below_end & 255
            ld (sweep_below + 1),a
            inc l
            ld a,d
            sub (hl)
            ld b,a              ; minus the columns on its left
            ld d,(hl)
            inc l
            ld a,e
            sub (hl)
            ld c,a              ; the columns on its right
            ld a,(hl)
            sub d
            ld d,a              ; the columns of it that show
            inc l
            ld a,(hl)
            ld (sweep_cut + 1),a
            inc l
            ld a,(hl)
            ld (sweep_column + 1),a
            inc l
            ld a,(hl)
            inc l
            ld h,(hl)
            ld l,a
            ld a,(hl)
            cp d
            call nz,note_clipped
            inc hl
            if MIRRORS + PIECES
            ld d,a
            ld a,(hl)
            or a
            jp nz,compose_patch
            ld a,d
            endif
            ld ix,sweep_step
            ld d,a
            ld a,c
            sub b
            jr z,sweep_lines_at
            cp MOST_COLUMNS + 1
            jp nc,compose_patch
            push hl             ; The code for the columns beside it is filled in from the last to the first.
            ld h,d
            ld de,0 - SIDE_BYTES
            ld a,b
            or a
            jr z,sides_right
sides_left: add ix,de
            ld (ix+6),a
            ld (ix+2),d
            inc a
            jr nz,sides_left
            sub h
            sub c
            ld (ix+2),a
sides_right:
            ld a,c
            or a
            jr z,sides_done
            add a,h
sides_next: add ix,de
            dec a
            ld (ix+6),a
            ld (ix+2),1
            dec c
            jr nz,sides_next
sides_done: pop hl
sweep_lines_at:
            ld (sweep_sides + 2),ix
            rept 2 + 2 * COLOURS
            inc hl
            endm
            ld e,(hl)
            inc hl
            ld d,(hl)
            inc hl
            ld a,(hl)
            inc hl
            ld h,(hl)
            ld l,a
            ld (sweep_blank + 1),hl
            ex de,hl
sweep_cut:  ld a,0
            or a
            call nz,skip_lines
            ld (sweep_picture + 1),hl
            ld a,(kind)
            and CROWDED + CLIPPED
            jr nz,sweep_among

; Nothing else is in the patch, so each run of rows with no front layer is swept at once.
sweep_alone:
            ld bc,(bottom)
            call clear_rows
            jr nc,sweep_covered
            ld a,b
            ld (sweep_until + 1),a
            ld e,0
            call sweep_lines
sweep_more: ld a,(sweep_until + 1)
            ld hl,bottom
            cp (hl)
            ret nc
            inc hl
            ld (hl),a
            ld a,(kind)
            and CROWDED + CLIPPED
            jr z,sweep_alone
            jr sweep_row_by_row
sweep_covered:
            call enter_row
sweep_hidden:
            ld e,TO_WORK
            call sweep_in_work
            call finish_row
            jr sweep_more

sweep_among:
            and CROWDED
            jr z,sweep_row_by_row
            ld a,(patch)
            call list_pieces
            ld a,(listed)
            ld hl,(higher)
            and (hl)
            inc a
            jr nz,sweep_row_by_row
            ld hl,kind          ; The other patch has no sprite in this one.
            res 1,(hl)          ; CROWDED
            bit 3,(hl)          ; CLIPPED
            jr z,sweep_alone
sweep_row_by_row:
            call enter_row
            ld a,(kind)
            and CROWDED
            jr z,sweep_hidden
            ld hl,listed
            call any_in_row
            sbc a,a
            push af
            jr z,sweep_over
            call fill_row
            ld hl,listed
            call draw_listed
sweep_over: ld a,(kind)
            and CLIPPED
            jr nz,sweep_under
            ld hl,(higher)
            call any_in_row
            jr c,sweep_under
            ld bc,(bottom)
            ld c,b
            inc c
            call clear_rows
            jr nc,sweep_under
            pop af
            and FROM_WORK
            ld e,a
            call sweep_lines
            jr sweep_more
sweep_under:
            pop af
            and FROM_WORK
            or TO_WORK
            ld e,a
            call sweep_in_work
            ld hl,(higher)
            call draw_listed
            call finish_row
            jp sweep_more

note_clipped:
            push hl
            ld hl,kind
            set 3,(hl)          ; CLIPPED
            pop hl
            ret

; Sets carry if the row of line B can be swept to the screen: it has no front layer in the patch, and no page of the
; screen ends there. B is then the line after the last such row, looking no further than line C.
clear_rows:
            if SAFE_LINES < LINES
            ld a,c              ; Interrupts must not wait too long.
            sub b
            cp SAFE_LINES + 1
            jr c,clear_first
            ld a,b
            and 248
            add a,SAFE_LINES & 248
            ld c,a
            endif
clear_first:
            if FRONT + CROSSES
            ld a,b
            and 248
            ld b,a
            endif
            if FRONT
            add a,ROW_FRONTS
            ld l,a
            ld h,rows / 256
            ld de,(right)
            ld a,(hl)
            inc l
            ld h,(hl)
            ld l,a
            ld a,e
            sub d
            add a,CLEAR - 2
            ld e,d
            ld d,0
            add hl,de
            cp (hl)
            ret nc
            ld ixl,a
            ld e,COLUMNS
clear_next: ld a,b
            add a,8
            ld b,a
            cp c
            ccf
            ret c
            add hl,de
            ld a,ixl
            cp (hl)
            jp c,clear_next
            scf
            ret
            else
            if CROSSES
            add a,ROW_SCREEN
            ld l,a
            ld h,rows / 256
            ld de,(right)
            ld a,(hl)
            add a,d
            ld l,a              ; the low byte of the patch's first address in the row
            ld a,d
            sub e
            ld d,a              ; the most that it may be
            cp l
            ccf
            ret nc
clear_next: ld a,b
            add a,8
            ld b,a
            cp c
            ccf
            ret c
            ld a,l
            add a,COLUMNS
            ld l,a
            ld a,d
            cp l
            jp nc,clear_next
            ret
            else
            ld a,c
            add a,7
            and 248
            ld b,a
            scf
            ret
            endif
            endif

; For a row that goes to work, sweep_step is turned into a jump.
sweep_in_work:
            ld hl,256 * (work_step - sweep_step - 2) + 0x18
            ld (sweep_step),hl
            call sweep_lines
            ld a,0x2E           ; LD L,n
            ld (sweep_step),a
            ret

; Sweeps from the patch's line to sweep_until, or to the patch's end. E has the bits FROM_WORK and TO_WORK.
sweep_lines:
            ld a,(line)
            ld d,a
            and 248
            ld (sweep_row + 1),a
            ld l,a
            xor d
            ld d,a
            ld h,rows / 256
            di
            ld (sweep_stack + 1),sp
            ld sp,hl
            pop iy
            pop hl
sweep_column:
            ld bc,0
            add iy,bc
            add hl,bc
            line_pages
            add a,h
            ld h,a
            inc e
            dec e
            jr nz,sweep_redirect
            if BANKS > 1
            pop bc
            ld a,c
            else
            ld a,bank_0 / 256
            endif
sweep_source:
            add a,d
            ld d,a
            ld a,l
            ld (sweep_step + 1),a
sweep_sides:
            ld ix,0
sweep_from: ld sp,0
            ret

sweep_redirect:
            ld a,e
            rra
            jr nc,sweep_target
            ld iy,own_numbers + MARGIN
            add iy,bc
sweep_target:
            rra
            jr nc,sweep_work
            ld a,d
            add a,work / 256
            ld h,a
            ld a,c
            add a,WORK_LEFT
            ld l,a
            ld (work_step + 1),a
            bit 7,c
            jr z,sweep_bank
            dec iyh             ; The column is negative.
sweep_bank: ld a,work / 256
            bit 0,e
            jr nz,sweep_page
            if BANKS > 1
            pop bc
            ld a,c
            else
            ld a,bank_0 / 256
            endif
sweep_page: add a,d
            ld d,a
            jr sweep_sides
sweep_work: ld a,work / 256
            jr sweep_source

; After each line come the columns that the sprite has just left.
            rept MOST_COLUMNS
            ld a,l
            add a,0
            ld l,a
            ld e,(iy+0)
            ld a,(de)
            ld (hl),a
            endm
sweep_step: ld l,0
            inc d
            next_line
sweep_row:  ld a,0
            add a,8
sweep_until:
            cp 0
            jr z,sweep_stop
            ld (sweep_row + 1),a
            if BANKS > 1
            add a,ROW_BANK
            ld e,a
            ld d,rows / 256
            ld a,(de)
            ld d,a
            else
            ld d,bank_0 / 256
            endif
            ld bc,COLUMNS
            add iy,bc
            next_row
            ld a,l
            ld (sweep_step + 1),a
            or a
            ret

work_step:  ld l,0
            inc d
            inc h
            ld a,work / 256 + 7
            cp h
            ret nc
sweep_stop: ld (sweep_from + 1),sp
sweep_stack:
            ld sp,0
            restore_iy
            ei
            ret

; The lists of blank lines, which follow the table of rows, lead to these.
sweep_blank:
            jp 0
sweep_picture:
            ld sp,0
            ret
sweep_below:
            ld sp,below_end
            ret

; The patch in hand. Its line moves down as it is painted.
bottom:     db 0
line:       db 0
right:      db 0
left:       db 0
