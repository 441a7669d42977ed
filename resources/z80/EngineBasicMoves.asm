
; ------------------------------------------------------------------------------------------------- BASIC's moves
; One move of the slot at IX.

basic_move: bit B_SHOWN,(ix+B_STATE)
            jp z,basic_fire
            ld a,(ix+B_EDGE)
            ld (basic_edge),a
            ld a,(ix+B_SPRITE)
            call basic_sprite
            ld (basic_headings),hl
            ld c,(ix+B_DX)
            ld b,(ix+B_DY)
            bit B_STEERED,(ix+B_STATE)
            jr z,basic_walk
            ld a,(keys)
            ld e,a
            ld d,KEY_LEFT + KEY_RIGHT
            ld l,KEY_RIGHT
            call basic_choose
            push af
            ld c,b
            ld d,KEY_UP + KEY_DOWN
            ld l,KEY_DOWN
            call basic_choose
            ld b,a
            pop af
            ld c,a
            or b
            ret z               ; A hero that stands still keeps its phase.
basic_walk: push bc
            ld a,c
            or a
            jr z,basic_down
            rl (ix+B_PHASE)     ; It faces the way that it goes.
            rla
            rr (ix+B_PHASE)
            ld hl,(basic_headings)
            ld a,2
            call basic_go
basic_down: pop bc
            ld a,b
            or a
            jr z,basic_moved
            ld c,a
            ld hl,(basic_headings)
            ld de,2 * B_HEADING
            add hl,de
            inc ix
            inc ix
            ld a,0 - 2
            call basic_go
            dec ix
            dec ix
basic_moved:
            ld a,(basic_edge)
            inc a
            jp z,basic_vanish
            ld h,(ix+B_STEP+1)
            inc h
            dec h
            jp z,basic_show
            dec (ix+B_WAIT)
            ld l,(ix+B_STEP)
            call z,basic_take_step
            jp basic_show

; Returns A = the step C, its opposite or 0, as the keys in E ask. D has the bits of both ways, and L the one for C.
basic_choose:
            ld a,e
            and d
            ret z
            sub d
            ret z
            add a,d
            cp l
            ld a,c
            ret z
            neg
            ret

; A step of an animation is a phase and its moves. After the last come 255 and the address to go on from.
basic_take_step:
            ld a,(hl)
            inc hl
            cp 255
            jr nz,basic_take_phase
            ld a,(hl)
            inc hl
            ld h,(hl)
            ld l,a
            jr basic_take_step
basic_take_phase:
            xor (ix+B_PHASE)
            and 127
            xor (ix+B_PHASE)
            ld (ix+B_PHASE),a
            ld a,(ix+B_PAUSE)
            or a
            jr nz,basic_take_wait
            ld a,(hl)
basic_take_wait:
            ld (ix+B_WAIT),a
            inc hl
            ld (ix+B_STEP),l
            ld (ix+B_STEP+1),h
            ret

; Takes the step C along the axis whose place is at IX and whose two headings are at HL. The other axis is A bytes on.
basic_go:
            if BASIC_SOLID
            ld (basic_other + 2),a
            inc a
            ld (basic_other + 5),a
            endif
            ld b,255
            bit 7,c
            jr nz,basic_go_on
            inc b
            ld de,B_HEADING
            add hl,de
basic_go_on:
            ld e,(ix+0)
            ld d,(ix+1)
            ex de,hl
            add hl,bc
            ex de,hl            ; the new place
            push hl
            ld a,(basic_edge)
            and 2
            add a,4
            call basic_word     ; the last place that it may reach
            or a
            sbc hl,de
            ld a,h
            pop hl
            xor b
            jp m,basic_at_edge
            if BASIC_SOLID
            ld a,e              ; Only a front that enters a new tile can meet a solid one.
            add a,(hl)
            ld b,a
            sub c
            xor b
            and 256 - BASIC_GRAIN
            push de
            call nz,basic_probe
            pop de
            jr nz,basic_stopped
            endif
basic_arrive:
            ld (ix+0),e
            ld (ix+1),d
            ret
basic_at_edge:
            ld a,(basic_edge)
            cp B_WRAP
            jr nz,basic_stopped
            ld a,8
            call basic_word
            ex de,hl
            jr basic_arrive
basic_stopped:
            ld hl,basic_edge
            ld a,(hl)
            cp B_STOP
            ret z
            cp B_VANISH
            jr z,basic_gone
            inc a
            ret z
            xor a
            sub (ix+B_DX)
            ld (ix+B_DX),a
            ret
basic_gone: ld (hl),255
            ret

; HL = the word that is A bytes after HL.
basic_word: add a,l
            ld l,a
            adc a,h
            sub l
            ld h,a
            ld a,(hl)
            inc hl
            ld h,(hl)
            ld l,a
            ret

            if BASIC_SOLID
; Clears Z if the front of the heading at HL would be in a solid tile at the place DE.
basic_probe:
            ld c,(hl)
            inc hl
            ld b,(hl)
            inc hl
            ex de,hl
            add hl,bc
            ex de,hl            ; the front
            ld c,(hl)
            inc hl
            ld b,(hl)
            push bc
            ld bc,7
            add hl,bc
            ld c,(hl)           ; the pixels of the side that are left
basic_other:
            ld l,(ix+0)
            ld h,(ix+1)
            ld a,c
            pop bc
            add hl,bc
            ld c,a
basic_probe_point:
            push bc
            push de
            push hl
            push ix
            ld a,(basic_other + 2)
            rla
            jr nc,basic_probe_flags
            ex de,hl
basic_probe_flags:
            call engine_flags
            pop ix
            pop hl
            pop de
            pop bc
            and BASIC_SOLID
            ret nz
            or c
            ret z
            cp BASIC_TILE
            jr c,basic_probe_next
            ld a,BASIC_TILE
basic_probe_next:
            ld b,c
            ld c,a
            ld a,b
            sub c
            ld b,0
            add hl,bc
            ld c,a
            jr basic_probe_point
            endif

; A hidden shot leaves the middle of its owner, the way that it faces, when fire is pressed.
basic_fire: bit B_SHOT,(ix+B_STATE)
            ret z
            ld a,(basic_firing)
            or a
            ret z
            push ix
            ld a,(ix+B_OWNER)
            call basic_record
            ld b,(ix+B_PHASE)
            ld c,(ix+B_STATE)
            push bc
            call basic_middle
            ld l,(ix+B_Y)
            ld h,(ix+B_Y+1)
            add hl,bc
            ld (basic_numbers + 2),hl
            ld l,(ix+B_X)
            ld h,(ix+B_X+1)
            add hl,de
            ld (basic_numbers),hl
            pop bc
            pop ix
            bit B_SHOWN,c
            ret z
            ld a,(ix+B_DX)
            xor b
            jp p,basic_aimed
            xor a
            sub (ix+B_DX)
            ld (ix+B_DX),a
basic_aimed:
            rl (ix+B_PHASE)
            rl b
            rr (ix+B_PHASE)
            call basic_middle
            ld hl,(basic_numbers + 2)
            or a
            sbc hl,bc
            ld (ix+B_Y),l
            ld (ix+B_Y+1),h
            ld hl,(basic_numbers)
            or a
            sbc hl,de
            ld (ix+B_X),l
            ld (ix+B_X+1),h
            xor a
            ld (basic_firing),a
            jp basic_appear

; DE and BC = from the slot's origin to the middle of its body, across and down.
basic_middle:
            ld a,(ix+B_SPRITE)
            call basic_sprite
            ld de,B_MIDDLE
            add hl,de
            ld e,(hl)
            inc hl
            ld d,(hl)
            inc hl
            ld c,(hl)
            inc hl
            ld b,(hl)
            ret

basic_edge: db 0                ; of the slot in hand; 255 once it must vanish
basic_headings:
            dw 0
