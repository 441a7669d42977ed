; The ZX Spectrum's part of Erase.asm, which follows it.

QUICK_DRAW equ 0

screen_steps macro
locate:
        ld a,l
        and &38
        rlca
        rlca
        or e
        ld e,a
        ld a,l
        and &C0
        rrca
        rrca
        rrca
        xor l
        and &F8
        xor l
        or &40
        ld d,a
        ret

next_line:
        inc d
        ld a,d
        and 7
        ret nz
        ld a,e
        add a,32
        ld e,a
        ret c
        ld a,d
        sub 8
        ld d,a
        ret
        endm

