; Takes one sprite on its tour of a Spectrum's screen, turning at the edges,
; with the sprite routine that follows this code. The scenery comes before it.
;
; Needs START_X, START_Y, DX, DY, LAST_X, LAST_Y, START_SIDE, PHASES, PAUSE,
; WAITS (the frames to wait for after a move) and BORDER.
;
; With RHYTHM, a table of each phase's moves follows this code in place of PAUSE,
; FIRST_MOVES is its first entry, and AFTER_LAST is the phase that follows the
; last. BY_TIME counts every move, and with CARRIES_ON a turn does not restart
; the phases.

; Counts the move that step_axis has tried.
count   macro
        IF BY_TIME
        call count_move
        ELSE
        call c,count_move
        ENDIF
        endm

start:
        ld sp,0                 ; Where the ULA does not slow it
        ld a,BORDER
        out (254),a
        ld hl,start-6912
        ld de,16384
        ld bc,6912
        ldir
        call read_place
        call routine
next_move:
        ld ix,down
        call step_axis
        IF DX = 0
        count
        ELSE
        ld ix,across
        call step_axis
        push af
        count
        pop af
        call nc,turn_round
        ENDIF
        ld b,WAITS
wait:
        halt
        djnz wait
        call read_place
        call routine+3
        jr next_move

read_place:
        ld de,(across)
        ld hl,(down)
        ld bc,(phase)
        ld a,(side)
        add a,c
        ret

; Steps the axis at IX and sets carry, or reverses it if the step does not fit.
step_axis:
        ld l,(ix+0)
        ld h,(ix+1)
        ld e,(ix+2)
        ld d,(ix+3)
        ld c,(ix+4)
        ld b,(ix+5)
        add hl,de
        or a
        sbc hl,bc
        add hl,bc
        jr nc,reverse
        ld (ix+0),l
        ld (ix+1),h
        ret
reverse:
        ld hl,0
        sbc hl,de
        ld (ix+2),l
        ld (ix+3),h
        or a
        ret

turn_round:
        IF RHYTHM = 0
        ld hl,0
        ld (phase),hl
        ENDIF
        IF RHYTHM && CARRIES_ON = 0
        xor a
        call take_step
        ENDIF
        ld hl,side
        ld a,low PHASES
        xor (hl)
        ld (hl),a
        ret

        IF RHYTHM
count_move:
        IF BY_TIME || DX || DY
        ld hl,(moves_left)
        dec hl
        ld (moves_left),hl
        ld a,h
        or l
        ret nz
        ELSE
        ret
        ENDIF
        ld a,(phase)
        inc a
        cp low PHASES
        jr nz,take_step
        ld a,AFTER_LAST
take_step:
        ld (phase),a
        ld l,a
        ld h,0
        add hl,hl
        ld de,rhythm
        add hl,de
        ld e,(hl)
        inc hl
        ld d,(hl)
        ld (moves_left),de
        ret

moves_left:
        dw FIRST_MOVES
        ELSE
count_move:
        IF DX || DY
        ld hl,moves
        inc (hl)
        ld a,(hl)
        sub PAUSE
        ret nz
        ld (hl),a
        dec hl
        inc (hl)
        ld a,(hl)
        sub low PHASES
        ret nz
        ld (hl),a
        ENDIF
        ret
        ENDIF

across: dw START_X,DX,LAST_X+1
down:   dw START_Y,DY,LAST_Y+1
phase:  db 0
moves:  db 0
side:   db START_SIDE
rhythm:
