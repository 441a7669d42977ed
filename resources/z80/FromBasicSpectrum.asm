; Reads the numbers of Sinclair BASIC's DEF FN m(x,y,p)=USR address. BASIC keeps each inside that line, as five bytes
; after a mark. Returns with the zero flag set, DE = x, L = line and A = phase. If they are wrong, the zero flag is clear.
@parameters:
        ld hl,(23563)           ; DEFADD, whose high byte is 0 outside a function
        ld a,h
        cp 1
        ret c
        call @number
        ret nz
        push de
        call @small_number
        ld c,e
        call z,@small_number
        ld b,e
        pop de
        ret nz
        call @next_mark
        cp 41                   ; a fourth number is a mistake too
        ld l,c
        ld a,b
        ret

; Steps HL past the next number's mark, and sets the zero flag. Or stops at the closing bracket or at a string's
; dollar sign, and clears it. A is what it found.
@next_mark:
        ld a,(hl)
        cp 41
        jr z,@no_number
        cp 36
        jr z,@no_number
        inc hl
        cp 14
        jr nz,@next_mark
        ret
@no_number:
        or a
        ret

; Reads the next number into DE, and sets the zero flag if it is below 256.
@small_number:
        call @number
        ret nz
        or d
        ret

; Reads the next number into DE, rounded. If it is from 0 to 32767, A is 0 and the zero flag is set.
@number:
        call @next_mark
        ret nz
        ld a,(hl)               ; the exponent, or 0 for a whole number
        inc hl
        ld d,(hl)               ; its top bit is the sign in both forms
        inc hl
        ld e,(hl)
        inc hl
        ld b,(hl)
        inc hl
        inc hl
        bit 7,d
        ret nz
        or a
        jr nz,@fraction
        ld d,b
        ret
@fraction:
        set 7,d
        sub $90
        jr c,@halve
        inc a
        ret
@halve:
        srl d
        rr e
        inc a
        jr nz,@halve
        ret nc
        inc de
        ret
