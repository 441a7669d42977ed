// Written by Filma, and yours to change. The Amstrad CPC's part of the game, which uses the firmware.
#include "machine.h"

// SDCC passes a first byte in A, and takes a result from A. So C can call the firmware.
#define put_character ((void (*)(char))0xBB5A) // TXT OUTPUT
#define wait_flyback ((void (*)(void))0xBD19)  // MC WAIT FLYBACK

static uint8_t is_held(uint8_t key) __naked
{
    (void)key;
    __asm__("call 0xBB1E\n ld a,#0\n ret z\n inc a\n ret"); // KM TEST KEY
}

// It counts six ticks in a frame.
static uint8_t ticks(void) __naked
{
    __asm__("call 0xBD0D\n ld a,l\n ret"); // KL TIME PLEASE
}

void start_machine(void)
{
    __asm__("ei");
}

uint8_t read_keys(void)
{
    // The firmware's numbers for an arrow, a letter and the joystick.
    uint8_t keys = 0;
    if (is_held(1) || is_held(27) || is_held(75)) keys |= KEY_RIGHT;
    if (is_held(8) || is_held(34) || is_held(74)) keys |= KEY_LEFT;
    if (is_held(2) || is_held(69) || is_held(73)) keys |= KEY_DOWN;
    if (is_held(0) || is_held(67) || is_held(72)) keys |= KEY_UP;
    if (is_held(47) || is_held(76) || is_held(77)) keys |= KEY_FIRE;
    return keys;
}

void wait_frames(uint8_t frames)
{
    static uint8_t last;
    const uint8_t due = 6 * frames;
    while ((uint8_t)(ticks() - last + 3) < due) {}
    if ((uint8_t)(ticks() - last) < due) wait_flyback();
    last = ticks();
}

void print(uint8_t column, const char *text)
{
    put_character(31); // LOCATE
    put_character(column + 1);
    put_character(1);
    while (*text) put_character(*text++);
}
