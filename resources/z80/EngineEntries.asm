; The entries. Each may change AF, BC, DE, HL and IX, and keeps every other register.

engine_start:                   ; A = scene. Draws its scenery and empties every slot.
            jp start_scene
engine_put:                     ; A = slot, B = sprite, C = phase, plus 128 to face left. DE = x, HL = y.
            jp put_sprite
engine_hide:                    ; A = slot. Empties it.
            jp hide_slot
engine_draw:                    ; Brings the screen up to date.
            jp draw_slots
engine_hit:                     ; A = slot. Returns A = the lowest other slot whose body overlaps it, or 255.
            jp find_hit
engine_flags:                   ; DE = x, HL = y. Returns A = the flags of the tiles there.
            jp no_flags
engine_setup:                   ; A = scene. Sets the screen's mode and that scene's inks.
            jp set_up
engine_start_at:                ; Like start, for the screen of a world that is E across and D down.
            jp start_screen

; Four tables have a page each, with eight bytes for each slot. So INC H goes from one to the next.

; slots: what the game has asked for.
CHANGED     equ 0               ; not 0 if that has changed since the last draw
POSE        equ 1               ; the address of a pose; its high byte is 0 in an empty slot
Y           equ 3               ; of the origin, signed
X           equ 5

; boxes: what is on the screen, in lines and byte columns. The bottom and the right are just outside the box.
TOP         equ 0               ; NOWHERE if nothing shows
BOTTOM      equ 1
LEFT        equ 2
RIGHT       equ 3
CUT         equ 4               ; the lines that are above the screen
COLUMN      equ 5               ; of the picture's left edge, signed
PICTURE     equ 6
NOWHERE     equ 255

; A patch is a rectangle of the screen to paint again. Each slot has two, of four bytes in each of these tables. The
; second is for the place that its sprite has jumped from.
; patches: the left, the right and the bottom.
; order: the top, the next patch down the screen, and these bits.
DIRTY       equ 1               ; It needs painting. If not, it only marks where a sprite stands.
CROWDED     equ 2               ; It meets another patch.
SHARED      equ 4               ; It is not built around one sprite.
CLIPPED     equ 8               ; Its sprite passes the left or the right edge.
LAST_PATCH  equ 3               ; Two spare bytes of that table end and start the list.
FIRST_PATCH equ 7

; rows has eight bytes for each row of eight lines, so a line AND 248 finds them.
ROW_STRIPS  equ 0               ; the row's address in the table of strips
ROW_SCREEN  equ 2               ; its address on the screen
ROW_BANK    equ 4               ; the first page of the bank that holds its scenery
FRONT_BANK  equ 5               ; the same for its front layer
ROW_FRONTS  equ 6               ; its address in the table of fronts

; A cell is one byte across and one row down, and a strip is what a cell shows. A bank is eight pages, one for each
; line of a row, so a strip's number is the low byte of all its addresses.
CELLS       equ COLUMNS * LINES / 8

; The eight pages of work hold a row while it is put together. Sprites may spill MARGIN bytes past either end.
WORK_LEFT   equ 256 - COLUMNS - MARGIN

; A pose is the distance from the origin to its top, its height, and for each shift the columns from the origin to its
; left edge and a picture. The address of its body comes just before it.
; A picture is its width, one of these ways to draw it, the address of its colours if any sprite has those, and then
; the width and the lines of each piece.
NARROW      equ 0               ; It is one piece, and the code for a blank line of its width follows.
WIDE        equ 1
MIRRORED    equ 2
