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
