; The scene player: moves a table of masked actors over scenery, with no flicker.
;
; Actors are put together in a shadow of the screen, and only finished bytes are copied to the real one:
;
;   erase   puts the scenery back under every actor, in the shadow
;   move    walks, steers and fires them
;   draw    masks them into the shadow, from back to front
;   show    copies the boxes that they have left and entered to the screen
;
; The shadow has a 256-byte page for each byte column: H is the column and L the line. So a step down is INC L, and
; SP reads two lines at once. SP also reads the actors and their graphics, which is why interrupts are off.
;
; SceneTables.asm, the machine's own half and SceneMoves.asm come first, and these are set before them:
;
;   SHADOW, COLUMNS, LINES, PIXELS    the shadow's first page; the screen's size; pixels in a byte
;   ACTORS, HERO                      how many actors; which one fires the shots, or ACTORS if none does
;   TALLEST, TALLEST_SHOWN            lines in the tallest actor, and in the tallest box to show
;   FRAMES                            TV frames in a move
;   SAVING                            1 if there is no room to keep a clean copy of the scenery
;   RHYTHMS                           1 if any animation plays by time, plays once, or has steps of unequal length

LONGEST     equ 16              ; bytes in the longest run

; HL = the word at byte offset A of a table that starts a page.
look_up     macro table
            ld l,a
            ld h,table / 256
            ld a,(hl)
            inc l
            ld h,(hl)
            ld l,a
            endm

play:       call paint_scenery
            call draw
            jr play_show
play_move:                      ; Slower games wait between the passes, so that the work is spread over their frames.
            if FRAMES > 2
            call wait_frame
            endif
            call erase
            if FRAMES = 2
            call wait_frame
            endif
            call read_keys
            call move
            if FRAMES > 2
            call wait_frame
            endif
            call draw
            if FRAMES > 3
            call wait_frame
            endif
play_show:  call wait_frame
            call show
            jr play_move

; Fills the shadow, and shows all of it. It works backwards, since the scenery may be loaded over the shadow's start.
paint_scenery:
            ld d,SHADOW + COLUMNS - 1
paint_column:
            ld l,d
            ld h,0
            add hl,hl
            ld bc,columns - 2 * SHADOW
            add hl,bc
            ld a,(hl)
            inc hl
            ld h,(hl)
            ld l,a
            ld e,LINES - 1
            add hl,de
            ld bc,LINES
            ld a,d
            lddr
            ld d,a
            dec d
            cp SHADOW
            jr nz,paint_column
            call begin_show
            ld de,SHADOW * 256
paint_band: push de
            ld bc,256 * (SHADOW + COLUMNS) + 8
            call show_box
            pop de
            ld a,e
            add a,8
            ld e,a
            cp LINES
            jr nz,paint_band
            if SPECTRUM
            jp paint_cells
            else
            ret
            endif

; ---------------------------------------------------------------------------------------------------------- erase

            if SAVING = 0
erase:      ld (caller),sp
            each_actor actors
erase_actor:
            exx
            ld sp,ix
            pop iy              ; ERASER
            pop hl              ; COPY
            pop de              ; LINE, PAGE
            ld a,h
            or a
            jp z,erased
            ld sp,hl
            pop bc              ; LDI counts the copy's size down, and so ends the last column.
            ld l,d
            ld h,0
            add hl,hl
            ld sp,columns - 2 * SHADOW
            add hl,sp
            ld sp,hl
            ld a,e
            dec d
erase_column:
            inc d
            ld e,a
            pop hl              ; from this column in the shadow to its clean scenery
            add hl,de
            jp (iy)
            rept TALLEST
            ldi
            endm
erase_end:  jp pe,erase_column
erased:     next_actor erase_actor
            ld sp,(caller)
            ret
            endif

; ----------------------------------------------------------------------------------------------------------- draw

; A copy is drawn by runs. Each is an address in the code below, followed by the data that it POPs, and RET goes
; on to the next. So see-through bytes are skipped, solid ones are stored unmasked, and nothing is counted.
draw:
            if SAVING
            call save
            endif
            ld (caller),sp
            each_actor actors + COPY
draw_actor: exx
            ld sp,ix
            pop hl              ; COPY
            pop de              ; LINE, PAGE
            ld a,h
            or a
            jr z,drawn
            ld sp,hl
            pop hl
            ex de,hl
            ret
drawn:      next_actor draw_actor
            ld sp,(caller)
            if SPECTRUM
            jp draw_cells
            else
            ret
            endif

masked_bytes macro
            rept LONGEST
            pop de
            ld a,(hl)
            and e
            or d
            ld (hl),a
            inc l
            endm
            endm

; A run of n bytes enters one of these n repeats before its end.
masked_runs:
            masked_bytes
masked_end: ret

solid_runs:
            rept LONGEST / 2
            pop de
            ld (hl),e
            inc l
            ld (hl),d
            inc l
            endm
solid_end:  ret

; Moves on by any number of columns and lines. Most columns end in masked bytes, so such a run can fall into it.
            masked_bytes
leap:       pop de
            add hl,de
            ret

; ----------------------------------------------------------------------------------------------------------- show

show:       ld ix,actors + LINE
            call begin_show
            ld (show_call + 1),sp
            ld a,ACTORS
show_actor: ex af,af'
            ld sp,ix
            pop de              ; LINE, PAGE
            pop bc              ; HEIGHT, BEYOND
            pop hl              ; and the same as they were
            pop af
            push bc
            push de
show_call:  ld sp,0
            bit 0,(ix+APART-LINE)
            jr z,show_both
            push bc
            push de
            ld b,a
            ex de,hl
            call show_area
            pop de
            pop bc
            jr show_last
show_both:  cp b
            jr c,show_left
            ld b,a
show_left:  ld a,h
            cp d
            jr nc,show_top
            ld d,a
show_top:   ld a,l
            sub e
            jr nc,show_height
            ld e,l
            neg
show_height:
            add a,c
            ld c,a
show_last:  call show_area
            ld de,RECORD
            add ix,de
            ex af,af'
            dec a
            jr nz,show_actor
            ret

begin_show: ld iy,show_next
            exx
            ld bc,NEXT_ROW
            exx
            ret

show_area:
            if SPECTRUM
            bit 0,(ix+COLOURED-LINE)
            call nz,show_cells
            endif

; Copies C lines from line E, in the columns from page D to just before page B. The code that copies a column is
; unrolled: this enters it at the first line, and plants a jump after the last.
show_box:   ld a,b
            sub d
            ret z
            ld b,a
            ld a,e
            and 7
            add a,c
            dec a
            ld c,a
            and 254
            look_up pairs
            inc hl
            rr c
            jr nc,show_plant
            rept SECOND_LINE
            inc hl
            endm
show_plant: ld a,(hl)
            ld (hl),0xFD        ; JP (IY)
            inc hl
            ld c,(hl)
            ld (hl),0xE9
            push hl
            push af
            ld a,e
            and 6
            look_up pairs
            srl e
            jr nc,show_first
            inc hl              ; A box that starts on an odd line skips its first pair's first byte.
show_first: ld (show_enter + 1),hl
            sla e
            ld a,e
            look_up lines
            ld a,l
            add a,d
            ld l,a
            jr nc,show_columns
            inc h
show_columns:
            ex de,hl            ; HL is in the shadow and DE on the screen.
            ld (show_stack + 1),sp
show_column:
            ld sp,hl
            ld a,e
            exx
            ld l,a
            exx
            ld a,d
            exx
            ld h,a
            pop de
show_enter: jp 0
show_next:  exx
            inc h
            inc de
            djnz show_column
show_stack: ld sp,0
            pop af
            pop hl
            ld (hl),c
            dec hl
            ld (hl),a
            ret

show_rows:  rept ROWS
            show_row
            endm

caller:     dw 0
keys:       db 0

; The scene follows the code.
colours:                        ; the border, then the CPC's pens or the Spectrum's clean attributes
columns     equ colours + COLOUR_BYTES  ; for each column, from its page in the shadow to its clean scenery
actors      equ columns + 2 * COLUMNS   ; then the animations' steps, the copies and the scenery
