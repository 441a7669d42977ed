
; ---------------------------------------------------------------------------------------------------------- boxes
; Works out each slot's box from its pose and its place, and lists its patches. IX is the box, and IYL the patch's bits.
; While a rectangle is in registers, B is its top, C its bottom, D its left and E its right.

MOST_LINES  equ 8               ; A sprite that has moved further than these has a second patch for its old place.
MOST_COLUMNS equ 4

; Lists the rectangle as the patch at L, with the bits in A.
add_patch   macro
            ld h,patches / 256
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
            inc l               ; the link to the next patch
            ld e,l
            ld l,(hl)
            cp (hl)
            jp nc,$ - 4
            ld a,l
            ld l,e
            ld (hl),c
            ld l,c
            inc l
            ld (hl),a
            endm

; The picture starts above the screen, or is far from it. HL is its line and C its height.
place_above:
            inc h
            jr nz,place_gone
            ld a,l
            add a,c
            jr nc,place_gone
            jr z,place_gone
            ld c,a              ; No picture is higher than the screen.
            xor a
            sub l
            ld (ix+CUT),a
            ld iyl,DIRTY + CUT_OFF
            jr place_across

; It reaches the bottom of the screen, or is below it.
place_low:  ld c,LINES
            ld a,b
            cp c
            jr c,place_across
place_gone: ld sp,(stack)
            return_sp
            ld a,(ix+TOP)
            cp OFF_SCREEN
            jp z,place_next
            call fetch_box
            ld (hl),OFF_SCREEN
            ld a,DIRTY + SHARED
            jp place_patch

; A slot that has not changed still has a patch, so that others know that it is there.
place_still:
            ld a,(ix+TOP)
            cp OFF_SCREEN
            jp z,place_next
            call fetch_box
            xor a
            jp place_patch

; A is the slot's first byte.
place_slot: ld c,a
            or CHANGED
            ld l,a
            ld h,slots / 256
            ld a,(hl)
            or a
            jr z,place_still
            ld (hl),0
            ld l,c
            borrow_sp
            ld sp,hl
            pop hl              ; POSE
            pop bc              ; Y
            pop de              ; X
            ld a,h
            or a
            jr z,place_gone
            ld sp,hl
            pop hl
            add hl,bc
            pop bc
            ld (ix+CUT),b
            ld iyl,DIRTY
            ld a,h
            or a
            jr nz,place_above
            ld b,l
            ld a,l
            add a,c
            jr c,place_low
            cp LINES
            jr nc,place_low
            ld c,a
place_across:
            if STEP < PIXELS
            ld a,e              ; The pose has four bytes for each shift, and H is 0.
            and PIXELS - 1
            if STEP = 1
            add a,a
            endif
            if STEP < 4
            add a,a
            endif
            ld l,a
            add hl,sp
            ld sp,hl
            endif
            pop hl
            add hl,de
            pop de
place_stack:
            ld sp,0
            return_sp
            ld (ix+PICTURE),e
            ld (ix+PICTURE+1),d
            ld a,l
            rept 1 + PIXELS / 4
            sra h
            rra
            endm
            ld (ix+COLUMN),a
            ex de,hl            ; D and A are the column, and HL the picture.
            inc d
            dec d
            jr nz,place_left
            ld d,a
            add a,(hl)
            jr c,place_right
            cp COLUMNS + 1
            jr nc,place_right
            ld e,a
place_box:  ld a,ixl
            ld l,a
            ld h,boxes / 256
            ld a,(hl)           ; The old box shares the patch if it starts near the new one.
            sub b
            add a,MOST_LINES
            cp 2 * MOST_LINES + 1
            jr nc,place_far
            inc l
            inc l
            ld a,(hl)
            sub d
            add a,MOST_COLUMNS
            cp 2 * MOST_COLUMNS + 1
            jr nc,place_far
            inc l
            ld a,(hl)
            ld (hl),e
            cp e
            jr c,join_left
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
            ld a,iyl
place_patch:
            add_patch
place_next: ld a,ixl
            add a,8
            ld ixl,a
slots_end:  cp 0
            jp nz,place_slot
            jp draw_patches

stack       equ place_stack + 1 ; where SP stands in draw

; The picture starts left of the screen, or is far from it.
place_left: inc d
            jp nz,place_gone
            add a,(hl)
            jp nc,place_gone
            jp z,place_gone
            ld e,a
            cp COLUMNS
            jr c,place_clipped

; It passes the right of the screen, or is beyond it.
place_right:
            ld e,COLUMNS
            ld a,d
            cp e
            jp nc,place_gone
place_clipped:
            ld a,iyl
            or CLIPPED
            ld iyl,a
            jp place_box

place_far:  ld a,(ix+TOP)
            cp OFF_SCREEN
            jr z,place_new
            push bc
            push de
            call fetch_box
            set 2,l
            ld a,DIRTY + SHARED
            add_patch
            pop de
            pop bc
place_new:  ld (ix+TOP),b
            ld (ix+BOTTOM),c
            ld (ix+LEFT),d
            ld (ix+RIGHT),e
            ld a,ixl
            ld l,a
            jp place_dirty

; Loads the box's rectangle, and points HL at it.
fetch_box:  ld a,ixl
            ld l,a
            ld h,boxes / 256
            ld b,(hl)
            inc l
            ld c,(hl)
            inc l
            ld d,(hl)
            inc l
            ld e,(hl)
            ld l,a
            ret
