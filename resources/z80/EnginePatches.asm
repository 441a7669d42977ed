
; -------------------------------------------------------------------------------------------------------- patches
; draw works out which rectangles of the screen have changed, and has them painted from the top down.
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

draw_slots:
            if LONG_WAIT
            di
            endif
            push iy
            ld (place_stack + 1),sp
            ld (sweep_stop + 1),sp
            ld hl,order + LAST_PATCH
            ld (hl),NOWHERE
            ld l,FIRST_PATCH
            ld (hl),LAST_PATCH
            ld ix,boxes
            ld a,(slots_used)
            or a
            jp z,drawn
            xor a
            jp place_slot

stack       equ sweep_stop + 1

; The patches are all listed.
draw_patches:
            ld a,(order + FIRST_PATCH)
            jr draw_patch
draw_next:  ld a,0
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
            ld (met_all + 1),a
            dec l
            ld a,(hl)
            ld (draw_next + 1),a
            dec l
            ld b,(hl)

; Looks for the patches that this one meets. Only those that start above its bottom can.
meet_patch: ld l,a
            ld a,(hl)
            if COLOURS + KEEPS
            and 248             ; Sprites that share a cell share its colours, and what is kept of it.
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
met_all:    ld a,0              ; The operand is kind.
            rra
            jp c,paint_patch
            jr draw_next
drawn:
            if KEEPS
            call release_cells
            endif
            pop iy
            ei
            ret

kind        equ met_all + 1     ; the bits of the patch in hand

; Marks this patch and the one whose right is at HL as crowded. If both need painting, this one takes the other in, so
; that a heap is painted once. It keeps HL.
crowd_patches:
            push hl
            inc l
            inc h
            set 1,(hl)          ; CROWDED
            ld a,(kind)
            or CROWDED
            ld (kind),a
            if KEEPS
            ld hl,(patch)       ; Patches stay apart, since there is room to keep only so many cells.
            inc h
            inc h
            inc l
            inc l
            set 1,(hl)          ; CROWDED
            else
            and (hl)
            rra
            jr nc,crowded
            ld a,(kind)
            and SPANNED
            call z,add_spans
            push bc
            push de
            ld (hl),0           ; The other patch is left with nothing to paint and nothing to meet.
            dec l
            dec l
            ld b,(hl)
            dec h
            ld d,(hl)
            inc l
            ld e,(hl)
            inc l
            ld c,(hl)
            ld (hl),0
            call add_spans
            pop hl
            ld a,h
            cp d
            jr nc,merge_right
            ld d,a
merge_right:
            ld a,l
            cp e
            jr c,merge_bottom
            ld e,a
merge_bottom:
            ld a,c
            pop bc
            cp c
            jr c,merged
            ld c,a
merged:     ld a,DIRTY + CROWDED + SPANNED
            ld (kind),a
            endif
crowded:    pop hl
            ret

; Widens the span of each of the rectangle's rows to take it in.
add_spans:  push hl
            ld h,rows / 256
            ld a,b
            and 248
span_row:   add a,ROW_SPAN
            ld l,a
            ld a,d
            cp (hl)
            jr nc,span_right
            ld (hl),a
span_right: inc l
            ld a,e
            cp (hl)
            jr c,span_below
            ld (hl),a
span_below: ld a,l
            inc a
            cp c
            jr c,span_row
            pop hl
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

patch:      dw boxes            ; the box of the patch in hand
