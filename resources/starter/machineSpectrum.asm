; Written by Filma, and yours to change. The ZX Spectrum's part of the game. The ROM takes the interrupt, so leave IY alone.

FRAME_COUNT equ 23672
KEMPSTON    equ 31

start_machine:
            ei
            halt                ; Just after the interrupt, a port with no joystick on it reads as 255.
            in a,(KEMPSTON)
            inc a
            ret z
            ld a,31
            ld (joystick_bits),a
            ret

; Returns A = the keys that are held, as the bits from KEY_RIGHT to KEY_FIRE.
read_keys:  ld hl,key_places
            ld b,5
            ld e,0
read_way:   sla e
            call read_key
            call read_key
            djnz read_way
            in a,(KEMPSTON)
            and (hl)
            or e
            ret
read_key:   ld a,(hl)
            inc hl
            in a,(254)
            and (hl)
            inc hl
            ret nz
            set 0,e
            ret

; Each key is a row and a bit. The arrows are on 5, 6, 7 and 8.
key_places: db 0x7F, 1, 0xEF, 1     ; fire: the space bar and 0
            db 0xFB, 1, 0xEF, 8     ; up: Q
            db 0xFD, 1, 0xEF, 16    ; down: A
            db 0xDF, 2, 0xF7, 16    ; left: O
            db 0xDF, 1, 0xEF, 4     ; right: P
joystick_bits:
            db 0

; Waits until A frames have begun since the last wait.
wait_frames:
            ld b,a
            ld hl,last_frame
wait_frame: ld a,(FRAME_COUNT)
            ld c,a
            sub (hl)
            cp b
            jr c,wait_frame
            ld (hl),c
            ret

last_frame: db 0

; Prints the text at HL on the top row of the screen. A zero ends it.
print:      ld de,0x4000
print_next: ld a,(hl)
            or a
            ret z
            push hl
            ld l,a
            ld h,0
            add hl,hl
            add hl,hl
            add hl,hl
            ld bc,0x3C00        ; the ROM's font
            add hl,bc
            ld b,8
print_line: ld a,(hl)
            ld (de),a
            inc hl
            inc d
            djnz print_line
            ld d,0x58
            ld a,0x47           ; bright white on black
            ld (de),a
            ld d,0x40
            inc e
            pop hl
            inc hl
            jr print_next
