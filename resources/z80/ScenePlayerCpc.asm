; The Amstrad CPC's half of the scene player. It drives the hardware itself, since it takes the firmware's memory.

MOVE_TICKS  equ 6 * FRAMES - 3  ; There are six interrupts in a frame, and a busy engine can put them off.

start:      di
            ld sp,0xC000
            ld a,0xC3           ; JP
            ld (0x38),a
            ld hl,interrupt
            ld (0x39),hl
            xor a
            call engine_setup
            ld bc,0xFA7E        ; disk motor off
            xor a
            out (c),a
            jp play
            db "by Filma"       ; so that a later demo knows that it may replace this one

; Waits for the next VSYNC to begin.
wait_frame: ld b,0xF5
wait_picture:
            in a,(c)
            rra
            jr c,wait_picture
wait_sync:  in a,(c)
            rra
            jr nc,wait_sync
            ret

; A = a row of the keyboard, in which a key that is down reads as 0.
key_row     macro row
            ld bc,0xF640 + row
            out (c),c
            ld b,0xF4
            in a,(c)
            endm

read_keys:  ld bc,0xF40E        ; The keyboard is read through register 14 of the sound chip.
            out (c),c
            ld bc,0xF6C0
            out (c),c
            ld de,0
            out (c),d
            ld bc,0xF792
            out (c),c
            key_row 0
            key 0,UP_BIT        ; cursor up
            key 1,RIGHT_BIT     ; cursor right
            key 2,DOWN_BIT      ; cursor down
            key_row 1
            key 0,LEFT_BIT      ; cursor left
            key_row 3
            key 3,RIGHT_BIT     ; P
            key_row 4
            key 2,LEFT_BIT      ; O
            key_row 5
            key 7,FIRE_BIT      ; space
            key_row 8
            key 3,UP_BIT        ; Q
            key 5,DOWN_BIT      ; A
            key_row 9           ; the joystick
            key 0,UP_BIT
            key 1,DOWN_BIT
            key 2,LEFT_BIT
            key 3,RIGHT_BIT
            key 4,FIRE_BIT
            key 5,FIRE_BIT
            ld bc,0xF782
            out (c),c
            dec b
            out (c),d
            ld a,e
            ld (keys),a
            ret
