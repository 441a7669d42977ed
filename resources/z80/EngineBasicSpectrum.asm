
; -------------------------------------------------------------------------------------------------- Sinclair BASIC
; The commands are functions, such as DEF FN h(s)=USR address. BASIC keeps a call's numbers inside that line.

DEFADD      equ 23563           ; Points there. Its high byte is 0 outside a function.
FRAME_COUNT equ 23672

; Copies the numbers, and returns A = how many, or carry if they are wrong.
basic_read: ld hl,(DEFADD)
            ld ix,basic_numbers
            ld c,0
            ld a,h
            or a
            ret z
basic_read_on:
            ld a,(hl)
            inc hl
            cp 36               ; the dollar sign of a string
            scf
            ret z
            xor 41              ; the closing bracket
            jr z,basic_read_all
            cp 14 XOR 41        ; the mark before a number
            jr nz,basic_read_on
            ld a,4
            cp c
            ret c
            call basic_number
            ret c
            ld (ix+0),e
            ld (ix+1),d
            inc ix
            inc ix
            inc c
            jr basic_read_on
basic_read_all:
            or c
            ret

; Reads the five bytes at HL into DE, rounded. Sets carry if the number is not whole and is too large.
basic_number:
            ld a,(hl)           ; the exponent, or 0 for a whole number
            inc hl
            ld b,(hl)           ; Its top bit is the sign.
            inc hl
            ld e,(hl)
            inc hl
            ld d,(hl)
            inc hl
            inc hl
            or a
            ret z
            ld d,b
            set 7,d
            sub 0x90
            ccf
            ret c
basic_halve:
            srl d
            rr e
            inc a
            jr nz,basic_halve
            jr nc,basic_rounded
            inc de
basic_rounded:
            or b
            ret p
            xor a
            sub e
            ld e,a
            sbc a,a
            sub d
            ld d,a
            or a
basic_answer:
            ret

; A joystick is looked for once, in the border, where a port with nothing on it reads as 255.
basic_keys: ld hl,basic_looked
            bit 0,(hl)
            jp nz,read_keys
            inc (hl)
            halt
            call find_kempston
            jp read_keys

; Waits for the frame in which the next move is due, unless that has begun.
basic_wait: ld hl,basic_time
            ld a,(basic_frames)
            ld b,a
basic_waiting:
            ld a,(FRAME_COUNT)
            ld c,a
            sub (hl)
            cp b
            jr c,basic_waiting
            ld (hl),c
            ret

basic_time: db 0
basic_looked:
            db 0
