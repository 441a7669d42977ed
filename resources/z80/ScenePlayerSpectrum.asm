; The 48K Spectrum's half of the scene player. The interrupt table and the stack are at the top of memory.

MOVE_TICKS  equ FRAMES
HANDLER     equ 0xFDFD
VECTORS     equ 0xFE00
KEMPSTON    equ 0x1F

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
            xor a               ; With no Kempston interface, its port has the screen's bytes, or 255 in the border.
            in a,(KEMPSTON)     ; No joystick points both left and right.
            cpl
            and 3
            ld (has_kempston),a
            jp play

wait_frame: ei
            halt
            ret

; A = half a row of the keyboard, in which a key that is down reads as 0.
key_row     macro row
            ld a,row
            in a,(0xFE)
            endm

read_keys:  ld e,0
            key_row 0xFB
            key 0,UP_BIT        ; Q
            key_row 0xFD
            key 0,DOWN_BIT      ; A
            key_row 0xDF
            key 1,LEFT_BIT      ; O
            key 0,RIGHT_BIT     ; P
            key_row 0x7F
            key 0,FIRE_BIT      ; space
            ld a,(has_kempston)
            or a
            call nz,read_kempston
            call read_digits
            ld a,e
            ld (keys),a
            ret

read_kempston:
            xor a
            in a,(KEMPSTON)
            cpl
            key 0,RIGHT_BIT
            key 1,LEFT_BIT
            key 2,DOWN_BIT
            key 3,UP_BIT
            key 4,FIRE_BIT
            ret

; Sinclair's two joysticks press the digits, and the arrow keys press 5 to 8 with CAPS SHIFT. So those four are arrows
; from when CAPS SHIFT is pressed until another digit is.
read_digits:
            key_row 0xF7
            ld b,a              ; 1 to 5
            key_row 0xEF
            ld c,a              ; 0 down to 6
            ld hl,has_arrows
            key_row 0xFE
            rra                 ; CAPS SHIFT
            jr c,read_unshifted
            ld (hl),1
read_unshifted:
            ld a,b
            and c
            or 0xE0
            inc a
            ret z               ; No digit is down.
            ld a,c
            or 0xFC
            and b
            or 0xF0
            inc a
            jr z,read_either
            ld (hl),0
read_either:
            ld a,b
            bit 0,(hl)
            jr z,read_sinclair
            key 4,LEFT_BIT      ; 5
            ld a,c
            key 4,DOWN_BIT      ; 6
            key 3,UP_BIT        ; 7
            key 2,RIGHT_BIT     ; 8
            ret
read_sinclair:
            key 0,LEFT_BIT      ; 1
            key 1,RIGHT_BIT
            key 2,DOWN_BIT
            key 3,UP_BIT
            key 4,FIRE_BIT
            ld a,c
            key 4,LEFT_BIT      ; 6
            key 3,RIGHT_BIT
            key 2,DOWN_BIT
            key 1,UP_BIT
            key 0,FIRE_BIT
            ret

has_kempston:
            db 0
has_arrows: db 0
