; Unpacks backwards ZX7, as CPCtelera uses it.
;
; Takes HL = the last packed byte, and DE = where the last unpacked byte goes.
; Leaves each just below its first byte. Changes AF and BC too, and nothing else.
; Interrupts may stay on.
;
; A holds the bits that are not used yet, followed by a 1.

unpack_zx7b:
        ld a,128
zx7b_literal:
        ldd
zx7b_next:
        add a,a
        call z,zx7b_refill
        jr nc,zx7b_literal
        ld bc,0
        jr zx7b_length          ; Carry is the length's highest bit
zx7b_more:
        add a,a
        call z,zx7b_refill
zx7b_length:
        rl c
        rl b
        add a,a
        call z,zx7b_refill
        jr nc,zx7b_more
        inc c
        ret z                   ; A length of 256 is the end mark

        push de
        ld e,(hl)
        dec hl
        ld d,0
        bit 7,e
        jr z,zx7b_copy
        ld d,32                 ; Four more bits count 128s. Three push this 1 out
zx7b_far:
        add a,a
        call z,zx7b_refill
        rl d
        jr nc,zx7b_far
        add a,a
        call z,zx7b_refill
        jr nc,zx7b_copy
        res 7,e                 ; The fourth adds 128, and E has that much already
        inc d
zx7b_copy:
        ex (sp),hl
        ex de,hl
        add hl,de
        inc hl
        lddr
        pop hl
        jp zx7b_next

zx7b_refill:
        ld a,(hl)
        dec hl
        rla
        ret
