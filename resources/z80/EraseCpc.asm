; The Amstrad CPC's part of Erase.asm, which follows it.

QUICK_DRAW equ 3

screen_steps macro
locate:
        ld a,l
        and 7
        rlca
        rlca
        rlca
        or &C0
        ld d,a
        ld a,l
        and &F8
        ld l,a
        ld h,0
        add hl,hl
        ld b,h
        ld c,l
        add hl,hl
        add hl,hl
        add hl,bc
        add hl,de
        ex de,hl
        ret

next_line:
        ld a,d
        add a,8
        ld d,a
        ret nc
        ld bc,&C050
        ex de,hl
        add hl,bc
        ex de,hl
        ret
        endm

