; The plain way to move a sprite: put all of its scenery back, save the scenery
; at its new place, and draw it there. The beam can catch it absent.
;
; Show and move take DE = x in pixels, L = line and A = phase. They do nothing
; if there is no such phase, or if any of the sprite's bytes is off the screen.
; Needs WIDTH (bytes), HEIGHT, PHASES, SHIFTS, the screen's COLUMNS, LINES and
; PIXELS (in a byte), COLOURED, COMPILED and the platform's own part.

X_END   equ (COLUMNS-WIDTH+1)*PIXELS

        jp show
        jp move
hide:
        ld de,(place)
        ld a,d
        or a
        ret z                   ; It is hidden
        IF COLOURED
        ld a,SWAP_POINTERS
        call copy_colours
        ld de,(place)
        ENDIF
        ld hl,0
        ld (place),hl
        ld hl,saved
        ld a,HEIGHT
restore_row:
        push af
        push de
        ld bc,WIDTH
        ldir
        pop de
        call next_line
        pop af
        dec a
        jr nz,restore_row
        ret

; Sets carry if the arguments will do, and keeps them.
check:
        IF PHASES < 256
        cp PHASES
        ret nc
        ENDIF
        ld h,a
        ld a,l
        cp LINES-HEIGHT+1
        ret nc
        ld a,e
        sub low X_END
        ld a,d
        sbc a,high X_END
        ld a,h
        ret

move:
        call check
        ret nc
        push af
        push de
        push hl
        call hide
        pop hl
        pop de
        pop af
show:
        call check
        ret nc
; Halving x leaves the column, and the bits that fall off choose a shifted copy.
        ld h,a
        ld c,0
        REPT (PIXELS>1 & 1)+(PIXELS>2 & 1)+(PIXELS>4 & 1)
        srl d
        rr e
        rr c
        ENDM
        REPT (SHIFTS>1 & 1)+(SHIFTS>2 & 1)+(SHIFTS>4 & 1)
        rl c
        rl h
        ENDM
        push hl
        call locate
        ld (place),de
        IF COLOURED
        ld a,KEEP_POINTERS
        call copy_colours
        ld de,(place)
        ENDIF
        ld hl,saved
        ld a,HEIGHT
save_row:
        push af
        push de
        ex de,hl
        ld bc,WIDTH
        ldir
        ex de,hl
        pop de
        call next_line
        pop af
        dec a
        jr nz,save_row
        pop af
        ld hl,(place)
        IF COMPILED
        jp draw+QUICK_DRAW      ; The entry that checks least
        ELSE
        jp draw
        ENDIF

        IF COLOURED
KEEP_POINTERS   equ &00         ; NOP
SWAP_POINTERS   equ &EB         ; EX DE,HL

; Copies the attributes under the sprite at screen address DE. A is the opcode
; that makes it save them, or the one that makes it put them back.
copy_colours:
        ld (before_cells),a
        ld (after_cells),a
        ld a,d
        rrca
        rrca
        rrca
        and 3
        or &58
        ld h,a
        ld l,e
        ld a,d
        and 7
        add a,HEIGHT+7
        rrca
        rrca
        rrca
        and 31                  ; The rows of cells
        ld de,saved_colours
copy_cells:
        ld bc,WIDTH
before_cells:
        nop
        ldir
after_cells:
        nop
        ld c,32-WIDTH
        add hl,bc
        dec a
        jr nz,copy_cells
        ret

saved_colours:
        ds WIDTH*((HEIGHT+14)/8)
        ENDIF

; locate returns DE on the screen for line L and column E, and next_line moves
; DE down one line.
        screen_steps

place:  dw 0
saved:  ds WIDTH*HEIGHT

; Draws copy A at screen address HL. A compiled sprite follows here, or else
; this loop, which draws whatever pairs of mask and graphic bytes follow it.
draw:
        IF COMPILED = 0
        ex de,hl
        ld hl,pairs
        ld c,HEIGHT
draw_row:
        push de
        ld b,WIDTH
draw_byte:
        ld a,(de)
        and (hl)
        inc hl
        or (hl)
        inc hl
        ld (de),a
        inc de
        djnz draw_byte
        pop de
        push bc
        call next_line
        pop bc
        dec c
        jr nz,draw_row
        ret
pairs:
        ENDIF
