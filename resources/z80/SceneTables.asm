; What the scene player's parts share: the layout of its tables, the keys, and two tables that start a page.

; An actor's record. The first words are in the order in which SP reads them.
ERASER      equ 0               ; where to enter the LDIs that erase a column; when SAVING, its save buffer
COPY        equ 2               ; the copy that it shows, or 0 while it is hidden
LINE        equ 4               ; its box in the shadow: y,
PAGE        equ 5               ;   the first column,
HEIGHT      equ 6               ;   the lines,
BEYOND      equ 7               ;   and the column after the last
WAS         equ 8               ; the same four bytes, as last shown
APART       equ 12              ; 1 if its old and new boxes are shown one by one, not as one box round both
COLOURED    equ 13              ; 1 if any of its phases has attributes
ROLE        equ 14              ; 0 walker, 1 hero, 2 shot, plus HALF_SPEED
FACING      equ 15              ; 0 right, 1 left
X           equ 16
DX          equ 18
X_END       equ 20              ; the first x that is off the screen
DY          equ 22
Y_END       equ 23
PAUSE       equ 24
MOVES       equ 25              ; moves until the next step of its animation
STEP        equ 26              ; that step: a word for the next one, then a copy for each pixel of a byte
FIRST_RIGHT equ 28              ; the first step of each facing
FIRST_LEFT  equ 30
AHEAD       equ 32              ; a shot starts this far across from the hero's corner when fired to the right,
BEHIND      equ 34              ;   this far when fired to the left,
DROP        equ 36              ;   and this far down
CELL_BOX    equ 37              ; four bytes for the attributes that it covers
CLOCK       equ 41              ; with RHYTHMS: BY_TIME and CARRIES_ON,
MORE_MOVES  equ 42              ;   and the rounds of 256 moves that follow MOVES
RECORD      equ 41 + 2 * RHYTHMS

; With RHYTHMS, each step has its own MOVES and MORE_MOVES in the two bytes before it, and PAUSE is not used.

HALF_SPEED  equ 128
BY_TIME     equ 1               ; Every move counts towards the next step, even one that goes nowhere.
CARRIES_ON  equ 2               ; Turning round does not restart the animation.

; A pass over the actors, with IX on each record and the count in the alternate registers.
each_actor  macro first
            ld ix,first
            ld de,RECORD
            ld b,ACTORS
            endm

next_actor  macro again
            exx
            add ix,de
            dec b
            jp nz,again
            endm

fetch_de    macro field
            ld e,(ix+field)
            ld d,(ix+field+1)
            endm

; A copy is one phase at one facing and shift. At its address is a word for its size in bytes, then its runs.
; Just before it is a byte for its width and, on the Spectrum, before that the address of its attributes, or 0.

; The bits of the keys that are down.
LEFT_BIT    equ 0
RIGHT_BIT   equ 1
UP_BIT      equ 2
DOWN_BIT    equ 3
FIRE_BIT    equ 4

KEY_LEFT    equ 1 SHL LEFT_BIT
KEY_RIGHT   equ 1 SHL RIGHT_BIT
KEY_UP      equ 1 SHL UP_BIT
KEY_DOWN    equ 1 SHL DOWN_BIT
KEY_FIRE    equ 1 SHL FIRE_BIT

; Sets a bit of E if a key is down in the row of the keyboard that A holds.
key         macro position,flag
            bit position,a
            jr nz,$ + 4         ; past the next instruction; a macro cannot have a label
            set flag,e
            endm

; The screen address of every second line, less SHADOW.
lines:      ds 256

; Where the code that copies a column to the screen stores the first of each pair of lines.
ROWS        equ (TALLEST_SHOWN + 14) / 8

pairs:      rept ROWS * 4
            dw show_rows + 1 + ($ - pairs) / 8 * ROW_CODE + (($ - pairs) / 2 MOD 4) * PAIR_CODE
            endm
