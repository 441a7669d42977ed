
; -------------------------------------------------------------------------------------------------------------- C
; The functions of the header. One argument comes in HL, and several on the stack with the first on top. They keep IX,
; and a result is in HL.

engine_c_setup:
            ld de,engine_setup
            jr c_call_with_l
engine_c_start:
            ld de,engine_start
            jr c_call_with_l
engine_c_hide:
            ld de,engine_hide
            jr c_call_with_l
engine_c_draw:
            ld de,engine_draw
            jr c_call_with_l
engine_c_hit:
            ld de,engine_hit
c_call_with_l:
            ld a,l
            ex de,hl
            push ix
            call c_jump
c_return:   pop ix
            ld l,a
            ld h,0
            ret
c_jump:     jp (hl)

engine_c_start_at:
            pop hl
            pop bc
            pop de
            ex (sp),hl
            ld a,c
            ld d,l
            push ix
            call engine_start_at
            jr c_return

engine_c_flags:
            pop hl
            pop de
            ex (sp),hl
            push ix
            call engine_flags
            jr c_return

engine_c_put:
            pop hl
            pop bc
            ld a,c
            pop de
            pop bc
            ld b,e
            pop de
            ex (sp),hl
            push ix
            call engine_put
            pop ix
            ret
