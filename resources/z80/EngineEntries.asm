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
POSE        equ 0               ; the address of a pose; its high byte is 0 in an empty slot
Y           equ 2               ; of the origin, signed
X           equ 4
CHANGED     equ 6               ; not 0 if that has changed since the last draw

; boxes: what is on the screen, in lines and byte columns. The bottom and the right are just outside the box.
TOP         equ 0               ; OFF_SCREEN if nothing shows
BOTTOM      equ 1
LEFT        equ 2
RIGHT       equ 3
CUT         equ 4               ; the lines that are above the screen
COLUMN      equ 5               ; of the picture's left edge, signed
PICTURE     equ 6
OFF_SCREEN  equ 224             ; far from every line
NOWHERE     equ 255             ; ends a list

; A patch is a rectangle of the screen to paint again. Each slot has two, of four bytes in each of these tables. The
; second is for the place that its sprite has jumped from.
; patches: the left, the right and the bottom.
; order: the top, the next patch down the screen, and these bits.
DIRTY       equ 1               ; It needs painting. If not, it only marks where a sprite stands.
CROWDED     equ 2               ; It meets another patch.
SHARED      equ 4               ; It is not built around one sprite.
CLIPPED     equ 8               ; Its sprite passes the left or the right edge.
CUT_OFF     equ 16              ; Its sprite passes the top edge.
SPANNED     equ 32              ; Its rows' spans are noted.
LAST_PATCH  equ 3               ; Two spare bytes of that table end and start the list.
FIRST_PATCH equ 7

; rows has eight bytes for each row of eight lines, so a line AND 248 finds them.
ROW_STRIPS  equ 0               ; its address in the table of cells
ROW_SCREEN  equ 2               ; its address on the screen
ROW_BANK    equ 4               ; the first page of the bank that holds its scenery
FRONT_BANK  equ 5               ; the same for its front layer
ROW_SPAN    equ 6               ; the right and the left of what is to be composed in it

; A cell is one byte across and one row down, and a strip is what a cell shows. A bank is eight pages, and holds
; up to 256 strips.
; For each row, the table of cells has the strips, then the fronts and the colours if there are any.
PITCH       equ COLUMNS * TABLES

; A cell's front is a strip of masks, which its graphic follows, or SOLID if it hides every sprite. A cell with no
; front has SOLID plus the number of such cells from there to the right.
CLEAR       equ SOLID + 1

; A pose is words: the lines from the origin to its top, its height, and for each shift the pixels from the origin to
; its left edge and a picture. The address of its body comes just before it.
; A picture is its width, one of these ways to draw it, the address of its colours if any sprite has those, and then
; its pieces.
NARROW      equ 0               ; It is one piece.
WIDE        equ 1
MIRRORED    equ 2
