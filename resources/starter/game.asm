; A starter game, written by Filma and yours to change. Shoot the enemies, and do not touch them.

            include "engine.asm"

            org engine_start - 3
            jp main             ; The file starts here.
            org engine_end

FRAMES      equ 2               ; for each move, which makes 25 moves a second

; The actors stay in this part of the screen, below the score.
TOP         equ {{top_line}}
BOTTOM      equ {{bottom}}
RIGHT       equ {{right}}

WALL        equ {{wall}}               ; the flags of the tiles that stop an actor
TILE        equ {{tile}}               ; the shorter side of a tile

; The bits that read_keys returns.
KEY_RIGHT   equ 0
KEY_LEFT    equ 1
KEY_DOWN    equ 2
KEY_UP      equ 3
KEY_FIRE    equ 4

; An actor's record. IX points at the one in hand.
SPRITE      equ 0
FIRST       equ 1               ; It shows each phase from FIRST to LAST for PAUSE moves.
LAST        equ 2
PAUSE       equ 3
X           equ 4               ; of its body's top left corner; a word
Y           equ 6
DX          equ 7               ; its step
DY          equ 8
WIDTH       equ 9               ; of its body
HEIGHT      equ 10
ORIGIN      equ 11              ; from that corner to the sprite's origin; two words
PHASE       equ 15
MOVES       equ 16
FACING      equ 17
ALIVE       equ 18
RECORD      equ 19

actor       macro sprite, first, last, pause, x, y, dx, dy, width, height, origin_x, origin_y
            db sprite, first, last, pause
            dw x
            db y, dx, dy, width, height
            dw origin_x, origin_y
            db first, 0, 0, 1
            endm

; The enemies, then the shot, then the hero. Each has the engine's slot of the same number.
cast:
{{cast}}

ENEMIES     equ ($ - cast) / RECORD - 2
SHOT        equ ENEMIES
HERO        equ ENEMIES + 1

actors:     ds ENEMIES * RECORD
shot:       ds RECORD
hero:       ds RECORD
enemies_left:
            db 0
keys:       db 0
status:     db "SCORE "
score:      db "0000 LIVES "
lives:      db "3", 0

main:       ld sp,{{stack}}
            call start_machine
            ld a,{{scene_name}}
            call engine_setup
new_game:   ld a,{{scene_name}}
            ld de,{{across}} + 256 * {{down}}   ; which of its screens, across and down
            call engine_start_at
            ld hl,"0" * 257     ; two noughts
            ld (score),hl
            ld (score + 2),hl
            ld a,"3"
            ld (lives),a
            call show_score
            call leave_shot
            call enter_hero
new_wave:   ld hl,cast
            ld de,actors
            ld bc,ENEMIES * RECORD
            ldir
            ld a,ENEMIES
            ld (enemies_left),a

next_move:  call read_keys
            ld (keys),a
            call move_hero
            call move_shot
            call move_and_put
            ld a,FRAMES
            call wait_frames
            call engine_draw

            ld a,SHOT
            call kill_enemy
            call c,add_points
            ld a,HERO
            call kill_enemy
            call c,lose_life
            ld a,(lives)
            cp "0"
            jr z,game_over
            ld a,(enemies_left)
            or a
            jr nz,next_move
            jr new_wave

game_over:  call read_keys      ; Fire starts another game.
            bit KEY_FIRE,a
            jr z,game_over
            jr new_game

; Adds ten to the score, which is kept as text.
add_points: call leave_shot
            ld hl,score + 2
            ld b,3
add_digit:  inc (hl)
            ld a,(hl)
            cp "9" + 1
            jr c,show_score
            ld (hl),"0"
            dec hl
            djnz add_digit
show_score: ld hl,status
            jp print

lose_life:  ld hl,lives
            dec (hl)
            call show_score
            ld a,40
            call wait_frames
enter_hero: ld hl,cast + HERO * RECORD
            ld de,hero
            ld bc,RECORD
            ldir
            ret

; Removes the enemy that slot A touches, and sets carry, if there is one. The engine names the lowest slot, so the
; enemies come first.
kill_enemy: call engine_hit
            cp ENEMIES
            ret nc
            ld hl,actors + ALIVE - RECORD
            ld de,RECORD
            ld b,a
            inc b
kill_find:  add hl,de
            djnz kill_find
            ld (hl),0
            call engine_hide
            ld hl,enemies_left
            dec (hl)
            scf
            ret

move_hero:  ld ix,hero
            ld hl,keys
            ld a,(ix+DX)
            bit KEY_RIGHT,(hl)
            call nz,step_across
            ld hl,keys
            xor a
            sub (ix+DX)
            bit KEY_LEFT,(hl)
            call nz,step_across
            ld hl,keys
            ld a,(ix+DY)
            bit KEY_DOWN,(hl)
            call nz,step_down
            ld hl,keys
            xor a
            sub (ix+DY)
            bit KEY_UP,(hl)
            call nz,step_down
            ld a,(keys)
            and 15
            ret z
animate:    inc (ix+MOVES)
            ld a,(ix+MOVES)
            cp (ix+PAUSE)
            ret c
            ld (ix+MOVES),0
            ld a,(ix+PHASE)
            inc (ix+PHASE)
            cp (ix+LAST)
            ret nz
            ld a,(ix+FIRST)
            ld (ix+PHASE),a
            ret

move_shot:  ld ix,shot
            bit 0,(ix+ALIVE)
            jr z,fire
            ld a,(ix+DX)
            call step_across
            jp z,animate
leave_shot: xor a
            ld (shot + ALIVE),a
            ld a,SHOT
            jp engine_hide

; The shot leaves the middle of the hero, the way that the hero faces.
fire:       ld a,(keys)
            bit KEY_FIRE,a
            ret z
            ld hl,cast + SHOT * RECORD
            ld de,shot
            ld bc,RECORD
            ldir
            ld hl,(hero + X)
            ld de,{{muzzle_x}}
            add hl,de
            ld (shot + X),hl
            ld a,(hero + Y)
            add a,{{muzzle_y}}
            ld (shot + Y),a
            ld a,(hero + FACING)
            ld (shot + FACING),a
            or a
            ret z
turn:       xor a
            sub (ix+DX)
            ld (ix+DX),a
            ret

move_enemy: ld a,(ix+DX)
            call step_across
            call nz,turn
            ld a,(ix+DY)
            call step_down
            jp z,animate
            xor a
            sub (ix+DY)
            ld (ix+DY),a
            jp animate

; Moves the enemies, and tells the engine where every actor is.
move_and_put:
            ld ix,actors
            xor a
put_next:   push af
            bit 0,(ix+ALIVE)
            call nz,put_actor
            ld de,RECORD
            add ix,de
            pop af
            inc a
            cp HERO + 1
            jr nz,put_next
            ret

put_actor:  push ix
            push af
            cp ENEMIES
            call c,move_enemy
            call get_place
            ld c,(ix+ORIGIN+2)
            ld b,(ix+ORIGIN+3)
            add hl,bc
            ex de,hl
            ld c,(ix+ORIGIN)
            ld b,(ix+ORIGIN+1)
            add hl,bc
            ex de,hl
            ld b,(ix+SPRITE)
            ld a,(ix+PHASE)
            add a,(ix+FACING)
            ld c,a
            pop af
            call engine_put
            pop ix
            ret

; Returns DE = x and HL = y.
get_place:  ld e,(ix+X)
            ld d,(ix+X+1)
            ld l,(ix+Y)
            ld h,0
            ret

; These two take a step of A, or clear Z if an edge or a wall is in the way.
step_across:
            or a
            ret z
            ld c,a
            and engine_left     ; the step's sign
            ld (ix+FACING),a
            add a,a
            sbc a,a
            ld b,a
            call get_place
            ex de,hl
            add hl,bc
            push hl             ; the new x
            ld c,(ix+WIDTH)
            dec c
            inc b
            jr z,across_front
            dec b
            add hl,bc
across_front:
            ex de,hl            ; the body's front
            push hl
            ld hl,-RIGHT
            add hl,de
            pop hl
            sbc a,a
            ld b,(ix+HEIGHT)
            ld c,0
            call z,find_wall
            pop hl
            ret nz
            ld (ix+X),l
            ld (ix+X+1),h
            ret

step_down:  or a
            ret z
            ld c,a
            call get_place
            add a,l
            push af             ; the new y
            bit 7,c
            jr nz,down_front
            add a,(ix+HEIGHT)
            dec a
down_front: ld l,a              ; the body's front
            sub TOP
            cp BOTTOM - TOP
            sbc a,a
            inc a
            ld b,(ix+WIDTH)
            ld c,1
            call z,find_wall
            pop hl
            ret nz
            ld (ix+Y),h
            ret

; Clears Z if there is a wall in the B pixels from (DE, HL). They go down if C is 0, and across if it is 1.
find_wall:
            if WALL
            push ix
            push bc
            push de
            push hl
            call engine_flags
            pop hl
            pop de
            pop bc
            pop ix
            and WALL
            ret nz
            ld a,b
            dec a
            ret z
            cp TILE
            jr c,wall_next
            ld a,TILE
wall_next:  bit 0,c             ; on to the next tile, or to the last pixel
            inc hl
            jr z,wall_passed
            dec hl
            inc de
wall_passed:
            dec b
            dec a
            jr nz,wall_next
            jr find_wall
            endif
            ret

            include "machine.asm"
