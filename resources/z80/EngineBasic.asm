
; ---------------------------------------------------------------------------------------------------------- BASIC
; Commands that a BASIC program gives the engine. Each finds its numbers at basic_numbers, and the record of the slot
; that the first names at IX. One that has an answer returns it in BC.

; A slot's record. The place comes first, so that IX + 2 turns the code for x into the code for y.
B_X         equ 0
B_Y         equ 2
B_DX        equ 4
B_STATE     equ 5
B_DY        equ 6
B_EDGE      equ 7               ; what it does at an edge
B_SPRITE    equ 8
B_PHASE     equ 9               ; with 128 to face left
B_STEP      equ 10              ; the address of its animation's next step; the high byte is 0 if it has none
B_WAIT      equ 12              ; the moves until that step
B_PAUSE     equ 13              ; the moves for every step; 0 for the animation's own
B_OWNER     equ 14              ; the slot that fires a shot
B_POSE      equ 15              ; kept here while hits ignore it
B_RECORD    equ 16

; The bits of its state.
B_SHOWN     equ 0
B_WATCHED   equ 1
B_STEERED   equ 2
B_SHOT      equ 3

B_TURN      equ 0
B_STOP      equ 1
B_VANISH    equ 2
B_WRAP      equ 3

; A sprite's record has a heading for left, right, up and down, and then these. A heading is five words: from the
; origin to the body's front, and to the start of that side; the last place inside the screen; the last place that
; shows; and the first that shows at the far edge. Then comes a byte for the side's length, less one.
B_HEADING   equ 11
B_MIDDLE    equ 4 * B_HEADING   ; from the origin to the body's middle: x and y
B_PHASES    equ B_MIDDLE + 4    ; then the number of its animations, and the address of each

NO_ANSWER   equ 255

; Each entry calls this, and is followed by: its code's address; the fewest and the most numbers that it takes; 1 if it
; has an answer; and for each number, what to add to it and the most that it may then be. Adding 255 allows any.
basic_run:  ld hl,0
            ld (basic_numbers + 2),hl
            ld (basic_numbers + 4),hl
            ld (basic_numbers + 6),hl
            pop hl
            ld e,(hl)
            inc hl
            ld d,(hl)
            inc hl
            ld (basic_call + 1),de
            push hl
            call basic_read
            pop hl
            ld bc,NO_ANSWER
            ret c
            cp (hl)
            ret c
            ld (basic_count),a
            ld e,a
            inc hl
            ld a,(hl)
            cp e
            ret c
            inc hl
            ld ix,basic_numbers - 2
            inc e
basic_check:
            dec e
            jr z,basic_checked
            inc ix
            inc ix
            inc hl
            ld a,(hl)
            inc hl
            cp 255
            jr z,basic_check
            add a,(ix+0)
            ld d,a
            ld a,0
            adc a,(ix+1)
            ret nz
            ld a,(hl)
            cp d
            jr nc,basic_check
            ret
basic_checked:
            ld a,(basic_numbers)
            call basic_record
basic_call: call 0
            jp basic_answer

; Points IX at the record of slot A, and keeps A.
basic_record:
            ld l,a
            ld h,0
            rept 4
            add hl,hl
            endm
            ex de,hl
            ld ix,basic_slots
            add ix,de
            ret

; Points HL at the record of sprite A.
basic_sprite:
            ld l,a
            ld h,0
            add hl,hl
            ld de,basic_sprites
            add hl,de
            ld a,(hl)
            inc hl
            ld h,(hl)
            ld l,a
            ret

; Calls the code at HL for each slot in use, with IX at its record and its number at basic_slot.
basic_each: ld (basic_each_call + 1),hl
            ld ix,basic_slots
            xor a
basic_each_slot:
            ld hl,basic_used
            cp (hl)
            ret nc
            ld (basic_slot),a
basic_each_call:
            call 0
            ld de,B_RECORD
            add ix,de
            ld a,(basic_slot)
            inc a
            jr basic_each_slot

; Notes that the slot of the first number is in use.
basic_use:  ld a,(basic_started)
            or a
            push ix
            call z,basic_keep
            pop ix
            ld a,(basic_numbers)
            ld (basic_slot),a
            ld hl,basic_used
            cp (hl)
            ret c
            inc a
            ld (hl),a
            ret

; ------------------------------------------------------------------------------------------------------- commands
basic_scene:
            ld a,(basic_numbers)
            call find_scene
            inc hl
            inc hl
            ld a,(basic_numbers + 2)
            cp (hl)
            ret nc
            ld e,a
            inc hl
            ld a,(basic_numbers + 4)
            cp (hl)
            ret nc
            ld d,a
            push de
            ld a,(basic_numbers)
            push af
            call engine_setup
            pop af
            pop de
            call engine_start_at
            jr basic_afresh

basic_keep: call engine_adopt
basic_afresh:
            ld hl,basic_used
            ld de,basic_used + 1
            ld bc,B_RECORD * SLOTS
            ld (hl),0
            ldir
            ld a,1
            ld (basic_started),a
            ret

basic_put:  call basic_use
            ld a,(basic_count)
            cp 5
            jr c,basic_put_place
            ld a,(basic_numbers + 2)
            call basic_sprite
            ld de,B_PHASES
            add hl,de
            ld a,(basic_numbers + 8)
            ld b,a
            and 127
            cp (hl)
            ret nc
            ld a,(basic_numbers + 2)
            call basic_still
            jr basic_put_at
basic_put_place:
            ld a,(basic_numbers + 2)
            call basic_become
basic_put_at:
            ld hl,(basic_numbers + 4)
            ld (ix+B_X),l
            ld (ix+B_X+1),h
            ld hl,(basic_numbers + 6)
            ld (ix+B_Y),l
            ld (ix+B_Y+1),h
basic_appear:
            set B_SHOWN,(ix+B_STATE)

; Tells the engine what the slot in hand shows.
basic_show: ld b,(ix+B_SPRITE)
            ld c,(ix+B_PHASE)
            ld e,(ix+B_X)
            ld d,(ix+B_X+1)
            ld l,(ix+B_Y)
            ld h,(ix+B_Y+1)
            ld a,(basic_slot)
            push ix
            call engine_put
            pop ix
            ret

; Gives the slot sprite A. If that is another, it starts at its first phase, with no animation.
basic_become:
            cp (ix+B_SPRITE)
            ret z
            ld b,0
basic_still:
            ld (ix+B_SPRITE),a
            ld (ix+B_PHASE),b
            ld (ix+B_STEP+1),0
            ret

basic_hide: ld (basic_slot),a
basic_vanish:
            res B_SHOWN,(ix+B_STATE)
            ld a,(basic_slot)
            push ix
            call engine_hide
            pop ix
            ret

basic_step: call basic_use
            ld a,(basic_numbers + 6)
            ld b,0
; Gives the slot its step, the edge in A, and the bits of its state in B.
basic_set_step:
            ld (ix+B_EDGE),a
            ld a,(ix+B_STATE)
            and 3               ; shown and watched
            or b
            ld (ix+B_STATE),a
            ld a,(basic_numbers + 2)
            ld (ix+B_DX),a
            ld a,(basic_numbers + 4)
            ld (ix+B_DY),a
            ret

basic_steer:
            call basic_use
            ld a,B_STOP
            ld b,6              ; watched and steered
            jr basic_set_step

basic_shot: call basic_use
            call basic_vanish
            ld a,(basic_numbers + 8)
            ld (ix+B_OWNER),a
            ld a,(basic_numbers + 6)
            call basic_become
            ld a,B_VANISH
            ld b,10             ; a watched shot
            jr basic_set_step

basic_watch:
            call basic_use
            set B_WATCHED,(ix+B_STATE)
            ret

basic_animate:
            call basic_use
            ld a,(ix+B_SPRITE)
            call basic_sprite
            ld de,B_PHASES + 1
            add hl,de
            ld a,(basic_numbers + 2)
            cp (hl)
            ret nc
            inc hl
            ld e,a
            add hl,de
            add hl,de
            ld a,(hl)
            inc hl
            ld h,(hl)
            ld l,a
            ld a,(basic_numbers + 4)
            ld (ix+B_PAUSE),a
            call basic_take_step
            bit B_SHOWN,(ix+B_STATE)
            ret z
            jp basic_show

basic_rate: ld (basic_frames),a
            ret

basic_y:    inc ix
            inc ix
basic_x:    ld c,(ix+B_X)
            ld b,(ix+B_X+1)
            ret

basic_flags:
            ld de,(basic_numbers)
            ld hl,(basic_numbers + 2)
            call engine_flags
basic_byte: ld c,a
            ld b,0
            ret

basic_draw: ld a,(basic_started)
            or a
            ret z
            jp engine_draw

basic_tick: call basic_keys
            ld hl,basic_reload  ; A shot leaves for each new press.
            ld a,(keys)
            and KEY_FIRE
            ld b,a
            xor (hl)
            and b
            ld (basic_firing),a
            ld (hl),b
            ld hl,basic_move
            call basic_each
            call basic_wait
            call basic_draw
            ld a,NO_ANSWER
            ld (basic_toucher),a
            call basic_ignore_watched
            ld hl,basic_feel
            call basic_each
            ld a,(basic_toucher)
            jr basic_heed_watched

; Watched slots do not hit one another, so a hero is safe from its own shots.
basic_hit:  bit B_WATCHED,(ix+B_STATE)
            jr nz,basic_hit_watched
            call engine_hit
            jr basic_byte
basic_hit_watched:
            push ix
            call basic_ignore_watched
            pop ix
            ld a,(basic_numbers)
            ld (basic_slot),a
            call basic_hit_alone
basic_heed_watched:
            push af
            ld hl,basic_heed
            call basic_each
            pop af
            jr basic_byte

basic_feel: bit B_WATCHED,(ix+B_STATE)
            ret z
            call basic_hit_alone
            inc a
            ret z
            ld a,(basic_slot)
            ld (basic_toucher),a
            ret

; Returns A = what the watched slot in hand hits.
basic_hit_alone:
            call basic_heed
            ld a,(basic_slot)
            push ix
            call engine_hit
            pop ix
            push af
            call basic_ignore
            pop af
            ret

basic_ignore_watched:
            ld hl,basic_ignore
            jp basic_each

; For a moment, the engine takes a watched slot to be empty.
basic_ignore:
            call basic_pose
            ret z
            ld a,(hl)
            ld (ix+B_POSE),a
            ld (hl),0
            ret
basic_heed: call basic_pose
            ret z
            ld a,(ix+B_POSE)
            ld (hl),a
            ret

; If the slot in hand is watched, clears Z and points HL at the high byte of its pose.
basic_pose: bit B_WATCHED,(ix+B_STATE)
            ret z
            ld a,(basic_slot)
            add a,a
            add a,a
            add a,a
            add a,POSE + 1
            ld l,a
            ld h,slots / 256
            ret

basic_numbers:
            ds 10
basic_count:
            db 0
basic_started:
            db 0
basic_frames:
            db BASIC_RATE
basic_slot: db 0                ; the one in hand
basic_toucher:
            db 0
basic_reload:
            db 0                ; not 0 while fire is held
basic_firing:
            db 0
basic_used: db 0                ; The slots from this one up are not. Their records follow.
basic_slots:
            ds B_RECORD * SLOTS
