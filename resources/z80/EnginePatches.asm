
; -------------------------------------------------------------------------------------------------------- patches
; draw works out which rectangles of the screen have changed, and has them painted from the top down.
; While a rectangle is in registers, B is its top, C its bottom, D its left and E its right.

MOST_LINES  equ 8               ; A sprite that has moved further than these has a second patch for its old place.
MOST_COLUMNS equ 4

draw_slots: note_iy
            ld hl,order + LAST_PATCH
            ld (hl),NOWHERE
            ld l,FIRST_PATCH
            ld (hl),LAST_PATCH
            ld a,(slots_used)
            or a
            jr z,drawn
            xor a
draw_slot:  ld (patch),a
            ld l,a
            ld h,slots / 256
            call place_slot
            ld a,(patch)
            add a,8
slots_end:  cp 0
            jp nz,draw_slot
            ld a,(order + FIRST_PATCH)
draw_patch: cp LAST_PATCH
            jr z,drawn
            ld (patch),a
            ld l,a
            ld h,patches / 256
            ld d,(hl)
            inc l
            ld e,(hl)
            inc l
            ld c,(hl)
            inc h
            ld a,(hl)
            ld (kind),a
            dec l
            ld a,(hl)
            push af
            dec l
            ld b,(hl)

; Looks for the patches that this one meets. Only those that start above its bottom can.
meet_patch: ld l,a
            ld a,(hl)
            if COLOURS
            and 248             ; Sprites that share a cell share its colours.
            endif
            cp c
            jr nc,met_all
            dec h
            ld a,(hl)
            inc l
            cp e
            jr nc,meet_next
            ld a,d
            cp (hl)
            call c,crowd_patches
meet_next:  inc h
            ld a,(hl)
            jp meet_patch
met_all:    ld a,(kind)
            rra
            call c,paint_patch
            pop af
            jp draw_patch
drawn:      finish_iy
            ei
            ret

; Marks this patch and the one whose right is at HL as crowded. If this one covers the other's middle, it takes the
; other in, so that a heap is painted once. It keeps HL.
crowd_patches:
            push hl
            inc l
            inc h
            set 1,(hl)          ; CROWDED
            ld a,(kind)
            or CROWDED
            ld (kind),a
            and (hl)
            rra
            jr nc,crowded
            dec l
            dec l
            ld a,(hl)
            dec h
            inc l
            inc l
            add a,(hl)
            rra
            cp c
            jr nc,crowded
            dec l
            ld a,(hl)
            dec l
            add a,(hl)
            rra
            cp d
            jr c,crowded
            cp e
            jr nc,crowded
            ld a,(hl)
            cp d
            jr nc,merge_right
            ld d,a
merge_right:
            inc l
            ld a,(hl)
            cp e
            jr c,merge_bottom
            ld e,a
merge_bottom:
            inc l
            ld a,(hl)
            cp c
            jr c,merged
            ld c,a
merged:     xor a               ; The other patch is left with nothing to paint and nothing to meet.
            ld (hl),a
            inc h
            ld (hl),a
            ld a,DIRTY + CROWDED + SHARED
            ld (kind),a
crowded:    pop hl
            ret

; A slot that has not changed still has a patch, so that others know that it is there.
place_still:
            inc h
            ld a,(hl)
            inc a
            ret z
            call fetch_box
            xor a
            jp add_patch

; The picture starts above the screen, or is far from it. A and B are the high and the low byte of its line.
place_above:
            inc a
            jr nz,place_nowhere
            ld a,b
            add a,(hl)
            jr nc,place_nowhere
            jr z,place_nowhere
            ld c,a              ; No picture is higher than the screen.
            xor a
            sub b
            ld b,0
            jr place_across

; The picture starts left of the screen, or is far from it. B and C are its column.
place_left: inc b
            jr nz,place_aside
            add a,(hl)
            jr nc,place_aside
            jr z,place_aside
            ld c,0
            jr place_right
place_aside:
            pop bc
place_nowhere:
            ld hl,(patch)
            ld a,(hl)
            inc a
            ret z
            call fetch_box
            ld (hl),NOWHERE
            ld a,DIRTY + SHARED
            jp add_patch

; Works out the box of the slot at HL, and lists its patches.
place_slot: ld a,(hl)
            or a
            jr z,place_still
            ld (hl),0
            inc l
            ld e,(hl)
            inc l
            ld a,(hl)
            or a
            jr z,place_nowhere
            ld d,a
            inc l
            ex de,hl            ; HL reads the pose, and DE the slot.
            ld a,(de)
            add a,(hl)
            ld b,a
            inc e
            inc hl
            ld a,(de)
            adc a,(hl)
            inc hl
            jr nz,place_above
            ld a,b
            cp LINES
            jr nc,place_nowhere
            add a,(hl)
            ld c,LINES
            jr c,place_uncut
            cp c
            jr nc,place_uncut
            ld c,a
place_uncut:
            xor a
place_across:
            push bc
            inc d
            ld (de),a           ; CUT
            dec d
            inc e
            inc hl
            ld a,(de)
            if STEP < PIXELS
            and PIXELS - 1      ; The pose has four bytes for each shift.
            if STEP = 1
            add a,a
            endif
            if STEP < 4
            add a,a
            endif
            ld c,a
            ld b,0
            add hl,bc
            ld a,(de)
            endif
            ld c,a
            inc e
            ld a,(de)
            ld b,a
            ld a,c
            rept 1 + PIXELS / 4
            sra b
            rra
            endm
            add a,(hl)
            ld c,a
            inc hl
            ld a,b
            adc a,(hl)
            ld b,a
            inc hl
            inc d
            ld a,(hl)
            ld (de),a           ; PICTURE
            inc hl
            ld h,(hl)
            ld l,a
            ex de,hl
            inc l
            ld (hl),d
            dec l
            dec l
            ld (hl),c           ; COLUMN
            ex de,hl
            ld a,c
            inc b
            djnz place_left
            cp COLUMNS
            jr nc,place_aside
            add a,(hl)
place_right:
            cp COLUMNS
            jr c,place_box
            ld a,COLUMNS
place_box:  ld e,a
            ld d,c
            pop bc
            ld hl,(patch)
            ld a,(hl)           ; The old box shares the patch if it reaches only a little past the new one.
            inc a
            jr z,place_new
            ld a,b
            sub (hl)
            jr c,near_bottom
            cp MOST_LINES + 1
            jr nc,place_far
near_bottom:
            inc l
            ld a,(hl)
            sub c
            jr c,near_left
            cp MOST_LINES + 1
            jr nc,place_far
near_left:  inc l
            ld a,d
            sub (hl)
            jr c,near_right
            cp MOST_COLUMNS + 1
            jr nc,place_far
near_right: inc l
            ld a,(hl)
            ld (hl),e
            sub e
            jr c,join_left
            cp MOST_COLUMNS + 1
            jr nc,place_far_left
            add a,e
            ld e,a
join_left:  dec l
            ld a,(hl)
            ld (hl),d
            cp d
            jr nc,join_bottom
            ld d,a
join_bottom:
            dec l
            ld a,(hl)
            ld (hl),c
            cp c
            jr c,join_top
            ld c,a
join_top:   dec l
            ld a,(hl)
            ld (hl),b
            cp b
            jr nc,place_dirty
            ld b,a
place_dirty:
            ld a,DIRTY

; Lists the rectangle as the patch at L, with the bits in A.
add_patch:  ld h,patches / 256
            ld (hl),d
            inc l
            ld (hl),e
            inc l
            ld (hl),c
            inc h
            ld (hl),a
            dec l
            dec l
            ld (hl),b
            ld c,l
            ld a,b
            ld l,FIRST_PATCH - 1
add_below:  inc l
            ld e,l
            ld l,(hl)
            cp (hl)
            jr nc,add_below
            ld a,l
            ld l,e
            ld (hl),c
            ld l,c
            inc l
            ld (hl),a
            ret

place_far_left:
            add a,e
            ld (hl),a           ; the old right again
place_far:  push bc
            push de
            ld hl,(patch)
            call fetch_box
            set 2,l
            ld a,DIRTY + SHARED
            call add_patch
            pop de
            pop bc
            ld hl,(patch)
place_new:  ld a,l
            ld (hl),b
            inc l
            ld (hl),c
            inc l
            ld (hl),d
            inc l
            ld (hl),e
            ld l,a
            jr place_dirty

; Loads the rectangle of the box at HL, and keeps HL.
fetch_box:  ld a,l
            ld b,(hl)
            inc l
            ld c,(hl)
            inc l
            ld d,(hl)
            inc l
            ld e,(hl)
            ld l,a
            ret

; Calls the routine at HL for each slot whose box meets the rectangle, from the back to the front. That routine gets
; the rectangle and HL = the box, and may change them.
each_slot:  ld (each_call + 1),hl
            ld a,(slots_used)
            or a
            ret z
            ld a,(slots_end + 1)
            ld (each_end + 1),a
            ld hl,boxes
each_box:   ld a,(hl)
            cp c
            jr nc,each_next
            inc l
            ld a,b
            cp (hl)
            jr nc,each_next
            inc l
            ld a,(hl)
            cp e
            jr nc,each_next
            inc l
            ld a,d
            cp (hl)
            jr nc,each_next
            push bc
            push de
            push hl
            dec l
            dec l
            dec l
each_call:  call 0
            pop hl
            pop de
            pop bc
each_next:  ld a,l
            or 7
            inc a
            ld l,a
each_end:   cp 0
            jp nz,each_box
            ret

patch:      dw boxes            ; the slot or the patch in hand
kind:       db 0                ; its bits
