            if KEEPS

; -------------------------------------------------------------------------------------------------------- keeping
; The scenery is whatever is on the screen. A cell is copied to a free strip when a patch first needs it, and that
; strip is freed once no sprite is in the cell. Strip 0 means that a cell is not kept. The rows take turns among POOLS
; banks, each with POOL_STRIPS strips. The first byte of strip 0, and of each free strip, is the next free one.

; Takes the screen as it is, with no front layer, and empties every slot.
engine_adopt:
            if FRONT
            ld hl,strips
            ld de,strips + 1
            ld bc,PITCH * LINES / 8 - 1
            ld (hl),CLEAR
            ldir
            call measure_fronts
            endif
forget_cells:
            xor a
            ld (slots_used),a
            ld a,0xC9           ; RET
            ld (adopt_once),a
            ld ix,rows
            ld c,LINES / 8
forget_pools:
            ld de,256 * (pools / 256) + POOLS
forget_row: ld (ix+ROW_BANK),d
            ld l,(ix+ROW_STRIPS)
            ld h,(ix+ROW_STRIPS+1)
            ld b,COLUMNS
forget_cell:
            ld (hl),0
            inc hl
            djnz forget_cell
forget_strip:
            ld a,b
            ld h,d
            find_strip
            inc b
            ld (hl),b
            ld a,b
            cp POOL_STRIPS - 1
            jr nz,forget_strip
            dec c
            ret z
            ld a,ixl
            add a,8
            ld ixl,a
            ld a,d
            add a,8
            ld d,a
            dec e
            jr nz,forget_row
            jr forget_pools

; A program may put its first sprite without starting a scene.
adopt_once: push bc
            push de
            call engine_adopt
            pop de
            pop bc
            ret

; Calls the routine at HL for each row of the rectangle. It gets IX = the row's record, HL = the first cell's strip,
; B = the cells, and C = the first one's column.
each_row:   ld (each_row_call + 1),hl
            ld ix,rows
            ld a,b
            and 248
each_row_next:
            ld ixl,a
            push bc
            push de
            ld a,e
            sub d
            ld b,a
            ld c,d
            ld a,(ix+ROW_STRIPS)
            add a,d
            ld l,a
            ld a,(ix+ROW_STRIPS+1)
            adc a,0
            ld h,a
each_row_call:
            call 0
            pop de
            pop bc
            ld a,ixl
            add a,8
            cp c
            jr c,each_row_next
            ret

keep_cells: ld hl,keep_row
            jr each_row
keep_row:   ld a,(hl)
            or a
            jr z,keep_cell
keep_next:  inc hl
            inc c
            djnz keep_row
            ret
keep_cell:  push hl
            ld d,(ix+ROW_BANK)
            ld e,a
            ld a,(de)
            ld (hl),a
            if COLOURS
            push de
            ld de,PITCH - COLUMNS
            add hl,de
            ld a,(ix+ROW_SCREEN)
            add a,c
            ld e,a
            ld a,(ix+ROW_SCREEN+1)
            rrca
            rrca
            rrca
            and 3
            add a,ATTRIBUTES / 256
            ld d,a
            ld a,(de)
            ld (hl),a
            pop de
            ld a,(de)
            endif
            ld h,d
            find_strip
            ld a,(hl)
            ld (de),a
            if BY_COLUMNS
            call note_strip
            endif
            ld a,(ix+ROW_SCREEN)
            add a,c
            ld e,a
            ld a,(ix+ROW_SCREEN+1)
            adc a,0
            ld d,a
            rept 7
            ld a,(de)
            ld (hl),a
            strip_down
            line_down d
            endm
            ld a,(de)
            ld (hl),a
            pop hl
            jr keep_next

; Frees the cells of every painted patch that no sprite is in.
release_cells:
            ld a,(order + FIRST_PATCH)
release_patch:
            cp LAST_PATCH
            ret z
            ld l,a
            ld h,patches / 256
            ld d,(hl)
            inc l
            ld e,(hl)
            inc l
            ld c,(hl)
            inc h
            ld b,(hl)
            dec l
            ld a,(hl)
            push af
            ld a,b
            ld (kind),a
            dec l
            ld b,(hl)
            res 2,l
            ld h,boxes / 256
            push hl
            pop iy
            rra
            ld hl,release_row
            call c,each_row
            pop af
            jr release_patch

; IY is the box of the patch's slot. Most cells are in that, so those from column D, for E columns, are passed over.
release_row:
            ld de,0
            ld a,ixl
            cp (iy+BOTTOM)
            jr nc,release_cell
            or 7
            cp (iy+TOP)
            jr c,release_cell
            ld d,(iy+LEFT)
            ld a,(iy+RIGHT)
            sub d
            ld e,a
release_cell:
            ld a,c
            sub d
            cp e
            call nc,release
            inc hl
            inc c
            djnz release_cell
            ret

release:    ld a,(hl)
            or a
            ret z
            push de
            ld a,(kind)
            and CROWDED
            jr z,release_strip
            push bc
            push hl
            xor a
            ld (release_wanted + 1),a
            ld d,c
            ld e,c
            inc e
            ld b,ixl
            ld a,b
            add a,8
            ld c,a
            ld hl,note_wanted
            call each_slot
            pop hl
            pop bc
release_wanted:
            ld a,0
            or a
            jr nz,released
release_strip:
            push hl
            push bc
            ld b,(hl)
            ld (hl),a
            ld d,(ix+ROW_BANK)
            ld e,a
            ld h,d
            ld a,b
            find_strip
            ld a,(de)
            ld (hl),a
            ld a,b
            ld (de),a
            pop bc
            pop hl
released:   pop de
            ret
note_wanted:
            ld a,h
            ld (release_wanted + 1),a
            ret
            endif
