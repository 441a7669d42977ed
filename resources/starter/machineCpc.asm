; Written by Filma, and yours to change. The Amstrad CPC's part of the game, which uses the firmware.

KM_TEST_KEY     equ 0xBB1E
TXT_OUTPUT      equ 0xBB5A
KL_TIME_PLEASE  equ 0xBD0D
MC_WAIT_FLYBACK equ 0xBD19

start_machine:
            ei
            ret

; Returns A = the keys that are held, as the bits from KEY_RIGHT to KEY_FIRE.
read_keys:  ld de,key_numbers
            xor a
read_way:   add a,a
            ld b,3
read_key:   push af
            ld a,(de)
            inc de
            call KM_TEST_KEY
            pop hl
            ld a,h
            jr z,read_next
            or 1
read_next:  djnz read_key
            ld hl,key_numbers + 15
            or a
            sbc hl,de
            jr nz,read_way
            ret

key_numbers:
            db 47, 76, 77       ; fire: the space bar and the joystick's buttons
            db 0, 67, 72        ; up: the arrow, Q and the joystick
            db 2, 69, 73        ; down: A
            db 8, 34, 74        ; left: O
            db 1, 27, 75        ; right: P

; Waits until A frames have begun since the last wait, up to 40. The firmware counts six ticks in a frame.
wait_frames:
            ld b,a
            add a,a
            add a,b
            add a,a
            ld b,a
wait_tick:  call KL_TIME_PLEASE
            ld a,l
            ld hl,last_tick
            sub (hl)
            cp b
            jr nc,waited
            add a,3
            cp b
            jr c,wait_tick
            call MC_WAIT_FLYBACK
waited:     call KL_TIME_PLEASE
            ld a,l
            ld (last_tick),a
            ret

last_tick:  db 0

; Prints the text at HL on the top row of the screen. A zero ends it.
print:      ld a,30             ; to the top left corner
print_next: call TXT_OUTPUT
            ld a,(hl)
            inc hl
            or a
            jr nz,print_next
            ret
