
; ----------------------------------------------------------------------------------------------------------- keys
; Each machine's read_keys sets these bits of `keys`, from the keyboard and the joysticks.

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

; Sets a bit of E if that bit of A is 0.
key         macro position,flag
            bit position,a
            jr nz,$ + 4         ; past the next instruction; a macro cannot have a label
            set flag,e
            endm

keys:       db 0
