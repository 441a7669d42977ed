; The 48K Spectrum's half of the scene player. The interrupt table and the stack are at the top of memory.

MOVE_TICKS  equ FRAMES
HANDLER     equ 0xFDFD
VECTORS     equ 0xFE00

start:      di
            ld sp,0
            ld hl,VECTORS       ; Whatever is on the bus, an interrupt goes to HANDLER.
            ld de,VECTORS + 1
            ld bc,256
            ld (hl),HANDLER MOD 256
            ldir
            ld a,0xC3           ; JP
            ld (HANDLER),a
            ld hl,interrupt
            ld (HANDLER + 1),hl
            ld a,VECTORS / 256
            ld i,a
            im 2
            xor a
            call engine_setup
            call wait_frame
            call find_kempston
            jp play

wait_frame: ei
            halt
            ret
