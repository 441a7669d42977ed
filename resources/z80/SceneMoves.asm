; The scene player's move pass: the rules of core/render/Motion.h and Stage.h, applied to the actors' records.

move:       ld a,(tick)
            xor HALF_SPEED
            ld (tick),a
            each_actor actors
move_actor: exx
            if SPECTRUM
            bit 0,(ix+COLOURED)
            call nz,erase_cells
            endif
            ld a,(ix+ROLE)
tick        equ $ + 1
            and 127             ; HALF_SPEED gets through in every second move.
            call p,act
            next_actor move_actor
            ret

; Steps E lines, unless that would leave the screen.
step_y      macro blocked
            ld a,(ix+LINE)
            add a,e
            ld d,a
            rra                 ; Going up must carry, and going down must not.
            xor e
            jp m,blocked
            ld a,d
            cp (ix+Y_END)
            jp nc,blocked
            ld (ix+LINE),a
            ld c,e
            endm

; The same for DE pixels, leaving x in DE.
step_x      macro blocked
            ld l,(ix+X)
            ld h,(ix+X+1)
            add hl,de
            ld a,l
            sub (ix+X_END)
            ld a,h
            sbc a,(ix+X_END+1)
            jp nc,blocked
            ld (ix+X),l
            ld (ix+X+1),h
            ld a,e
            or c
            ld c,a
            ex de,hl
            endm

; One move of the actor at IX, whose role is in A and the flags. C is not 0 once it has changed place.
act:        ld c,0
            jp nz,hero_or_shot
            ld e,(ix+DY)
            step_y bounce
walk:       fetch_de DX
            step_x turn

; Counts a move towards the next phase. From here on, DE is x.
animate:
            if RHYTHMS
            ld a,(ix+CLOCK)
            and BY_TIME
            or c
            else
            ld a,c
            or a
            endif
            ret z
count_move: ld l,(ix+STEP)
            ld h,(ix+STEP+1)
            dec (ix+MOVES)
            jr nz,place
            if RHYTHMS
            dec (ix+MORE_MOVES)
            jp p,place
            endif
            ld a,(hl)
            inc hl
            ld h,(hl)
            ld l,a
take_step:  ld (ix+STEP),l
            ld (ix+STEP+1),h
            if RHYTHMS
            dec hl
            ld a,(hl)
            ld (ix+MORE_MOVES),a
            dec hl
            ld a,(hl)
            inc hl
            inc hl
            else
            ld a,(ix+PAUSE)
            endif
            ld (ix+MOVES),a

; Works out the copy and the box for the animation's step at HL.
place:      ld a,e
            and PIXELS - 1
            inc a
            add a,a
            ld c,a
            ld b,0
            add hl,bc
            ld a,(hl)
            inc hl
            ld h,(hl)
            ld l,a
            ld (ix+COPY),l
            ld (ix+COPY+1),h
            ld a,e
            rept 1 + PIXELS / 4 ; divides by 2, 4 or 8
            srl d
            rra
            endm
            add a,SHADOW
            ld (ix+PAGE),a
            dec hl              ; to the copy's width
            add a,(hl)
            ld (ix+BEYOND),a
            ret

bounce:     xor a
            sub e
            ld (ix+DY),a
            jp walk

turn:       call reverse
            if RHYTHMS
            ld a,(ix+CLOCK)
            and CARRIES_ON
            jp nz,carry_on
            endif
            fetch_de X
first_step: ld l,(ix+FIRST_RIGHT)
            ld h,(ix+FIRST_RIGHT+1)
            bit 0,(ix+FACING)
            jr z,take_step
            ld l,(ix+FIRST_LEFT)
            ld h,(ix+FIRST_LEFT+1)
            jr take_step

reverse:    xor a
            sub (ix+DX)
            ld (ix+DX),a
            ld a,0
            sbc a,(ix+DX+1)
            ld (ix+DX+1),a
            ld a,1
            xor (ix+FACING)
            ld (ix+FACING),a
            ret

hero_or_shot:
            dec a
            jr nz,shot
            ld a,(keys)
            ld b,a
            and KEY_UP + KEY_DOWN
            jp pe,hero_across   ; neither key, or both
            ld e,(ix+DY)
            and KEY_DOWN
            jr nz,hero_down
            sub e
            ld e,a
hero_down:  step_y hero_across
hero_across:
            ld a,b
            and KEY_LEFT + KEY_RIGHT
            jp pe,hero_stays
            and KEY_LEFT        ; which is 1, as the left facing is
            cp (ix+FACING)
            jr nz,turn
            fetch_de DX
            step_x hero_stays
hero_stays: fetch_de X
            jp animate

shot:       ld a,(ix+COPY+1)
            or a
            jr z,fire
            ld e,(ix+DY)
            step_y vanish
            fetch_de DX
            step_x vanish
            jp animate
vanish:     ld (ix+COPY+1),0
            ld (ix+COPY),0
            ld a,(ix+PAGE)
            ld (ix+BEYOND),a
            ret

; A hidden shot starts from the hero's front, if there is room for it on the screen.
fire:
            if HERO < ACTORS
            ld a,(keys)
            and KEY_FIRE
            ret z
            ld hl,(actors + HERO * RECORD + X)
            ld (ix+X),l
            ld (ix+X+1),h
            ld a,(actors + HERO * RECORD + LINE)
            ld (ix+LINE),a
            ld a,(actors + HERO * RECORD + FACING)
            cp (ix+FACING)
            call nz,reverse
            ld e,(ix+DROP)
            step_y hold_fire
            fetch_de AHEAD
            bit 0,(ix+FACING)
            jr z,fire_across
            fetch_de BEHIND
fire_across:
            step_x hold_fire
            ld a,(keys)         ; One shot a move.
            xor KEY_FIRE
            ld (keys),a
            jp first_step
            endif
hold_fire:  ret

; After a turn, goes on from the same step of the new facing.
            if RHYTHMS
carry_on:   ld l,(ix+FIRST_LEFT)
            ld h,(ix+FIRST_LEFT+1)
            fetch_de FIRST_RIGHT
            bit 0,(ix+FACING)
            jr nz,change_side
            ex de,hl
change_side:
            or a
            sbc hl,de
            fetch_de STEP
            add hl,de
            ld (ix+STEP),l
            ld (ix+STEP+1),h
            fetch_de X
            ld a,(ix+CLOCK)
            and BY_TIME
            jp nz,count_move
            jp place
            endif
