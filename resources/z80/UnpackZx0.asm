; Unpacks ZX0, format 2.
;
; Takes HL = the first packed byte, and DE = where the first unpacked byte goes.
; Leaves each just past its last byte. Changes AF and BC too, and nothing else.
; It must be in RAM. Interrupts may stay on.
;
; A holds the bits that are not used yet, followed by a 1. Bits come in pairs,
; so A can run out only before the bit that says whether a number goes on.

unpack_zx0:
        ld bc,-1
        ld (zx0_offset+1),bc
        inc bc
        ld a,128
        jr zx0_literals

zx0_new_offset:
        ld c,-2                 ; The page's bits are inverted, so this gives -page-1
        add a,a
        call z,zx0_refill
        call nc,zx0_more
        inc c
        ret z                   ; Page 256 is the end mark
        ld b,c
        ld c,(hl)
        inc hl
        rr b                    ; A number always leaves carry set
        rr c                    ; The bit that drops out starts the length
        ld (zx0_offset+1),bc
        ld bc,1
        call nc,zx0_more
        inc bc
zx0_copy:
        push hl
zx0_offset:
        ld hl,0                 ; Negative
        add hl,de
        ldir
        pop hl
        add a,a
        jr c,zx0_new_offset
zx0_literals:
        inc c
        add a,a
        call z,zx0_refill
        call nc,zx0_more
        ldir
        add a,a
        jr c,zx0_new_offset
        inc c
        add a,a
        call z,zx0_refill
        call nc,zx0_more
        jp zx0_copy

; Shifts the rest of a number into BC.
zx0_more:
        add a,a
        rl c
        rl b
        add a,a
        jr nc,zx0_more
        ret nz
zx0_refill:
        ld a,(hl)
        inc hl
        rla
        jr nc,zx0_more
        ret
