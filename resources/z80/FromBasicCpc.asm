; Reads the numbers of Locomotive BASIC's CALL address,x,line,phase. A is how many there are, and IX points at the last.
; Returns with the zero flag set, DE = x, L = line and A = phase. If they are wrong, the zero flag is clear.
@parameters:
        sub 3
        ret nz
        or (ix+1)
        or (ix+3)
        ld a,(ix+0)
        ld l,(ix+2)
        ld e,(ix+4)
        ld d,(ix+5)
        ret
