; How the scene player's actors feel the map: the rules of core/render/Terrain.h.
; It keeps its own copy of what each cell does, since the hero can touch the next screen before that is in view.

; HL = HL / size. Only HL, A and B change.
to_cells    macro size,bits
            if size = 1 SHL bits
            rept bits
            srl h
            rr l
            endm
            else
            ld a,size
            call divide
            endif
            endm

; A = HL MOD size. Only A and B change.
in_cell     macro size,bits
            if size = 1 SHL bits
            ld a,l
            and size - 1
            else
            push hl
            ld a,size
            call divide
            pop hl
            endif
            endm

; HL = the world's pixel at one side of the body.
body_side   macro axis,side
            fetch h,l,axis+PLACE
            ld a,l
            add a,(ix+axis+side)
            ld l,a
            ld a,h
            adc a,(ix+axis+side+1)
            ld h,a
            endm

; Each of these tries the step in DE. A is what the body meets, Z is set if that is OPEN, and otherwise B is how far
; it gets. Most steps stay within a cell, and need no look at the map.
feel_across:
            call step_length
            jr nz,feel_left
            body_side ACROSS,FAR
            in_cell CELL_WIDTH,CELL_WIDTH_BITS
            cpl
            add a,CELL_WIDTH MOD 256
            ld e,1
            jr feel_column
feel_left:  body_side ACROSS,NEAR
            in_cell CELL_WIDTH,CELL_WIDTH_BITS
            ld e,d
feel_column:
            cp c
            jp nc,feel_open
            ld b,a
            push bc
            ld (ahead),de
            to_cells CELL_WIDTH,CELL_WIDTH_BITS
            push hl
            body_side DOWN,FAR
            to_cells CELL_HEIGHT,CELL_HEIGHT_BITS
            ld c,l
            body_side DOWN,NEAR
            to_cells CELL_HEIGHT,CELL_HEIGHT_BITS
            ld a,c
            sub l
            ld c,a
            call row_start
            pop de
            add hl,de
            ld de,COLUMNS
            ld b,OPEN
            ld a,CELL_WIDTH - 1
            jp feel_cells

feel_down:  call step_length
; The same for C lines, up if D is 255.
feel_down_by:
            bit 7,d
            jr nz,feel_up
            body_side DOWN,FAR
            in_cell CELL_HEIGHT,CELL_HEIGHT_BITS
            cpl
            add a,CELL_HEIGHT MOD 256
            ld de,COLUMNS
            jr feel_row
feel_up:    body_side DOWN,NEAR
            in_cell CELL_HEIGHT,CELL_HEIGHT_BITS
            ld de,0 - COLUMNS
feel_row:   cp c
            jp nc,feel_open
            ld b,a
            push bc
            ld (ahead),de
            to_cells CELL_HEIGHT,CELL_HEIGHT_BITS
            call row_start
            push hl
            body_side ACROSS,FAR
            to_cells CELL_WIDTH,CELL_WIDTH_BITS
            ld c,l
            body_side ACROSS,NEAR
            to_cells CELL_WIDTH,CELL_WIDTH_BITS
            ld a,c
            sub l
            ld c,a
            pop de
            add hl,de
            ld de,1
            ld a,(ahead + 1)
            rla
            sbc a,a
            cpl
            and SOLID           ; A platform stops what comes down.
            ld b,a
            ld a,CELL_HEIGHT - 1

; The body's front is in C + 1 cells from number HL, each DE after the last. A is a cell's length less 1, and B is what
; a platform counts as. On the stack are the room in those cells and the length of the step.
feel_cells: ld (cell_length),a
            ld a,b
            ld (platform_is),a
            ld a,c
            inc a
            ld (front_cells),a
            ld (along),de
            pop bc
feel_line:  push bc
ahead       equ $ + 1
            ld de,0
            add hl,de
            push hl
front_cells equ $ + 2
            ld bc,OPEN
feel_cell:  push hl
            ld a,l
            srl h
            rr l
            srl h
            rr l
            ld de,terrain
            add hl,de
            ld l,(hl)
            rra
            jr nc,feel_pair
            srl l
            srl l
feel_pair:  rra
            ld a,l
            jr nc,feel_ground
            rept 4
            rra
            endm
feel_ground:
            and SOLID
            cp PLATFORM
            jr nz,feel_hardest
platform_is equ $ + 1
            ld a,0
feel_hardest:
            or c
            ld c,a
            pop hl
along       equ $ + 1
            ld de,0
            add hl,de
            djnz feel_cell
            pop hl
            pop bc
            ret nz
            ld a,b
            scf
cell_length equ $ + 1
            adc a,0
            jr c,feel_open
            ld b,a
            cp c
            jr c,feel_line
feel_open:  xor a
            ret

; C = the length of the step in DE. Z is set if it goes right or down.
step_length:
            ld a,e
            xor d
            sub d
            ld c,a
            bit 7,d
            ret

; HL = the number of the first cell in row HL.
row_start:  add hl,hl
            ld de,row_starts
            add hl,de
            ld a,(hl)
            inc hl
            ld h,(hl)
            ld l,a
            ret

; HL = HL / A, and A = what is left over. B changes too.
divide:     push de
            ld e,a
            xor a
            ld b,16
divide_bit: add hl,hl
            rla
            jr c,divide_fits
            cp e
            jr c,divide_next
divide_fits:
            sub e
            inc l
divide_next:
            djnz divide_bit
            pop de
            ret
