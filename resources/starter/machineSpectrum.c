// Written by Filma, and yours to change. The ZX Spectrum's part of the game.
#include "machine.h"

#include <string.h>

// Each port has five keys. A bit is 0 while its key is held.
__sfr __banked __at 0xFBFE row_q; // Q W E R T
__sfr __banked __at 0xFDFE row_a; // A S D F G
__sfr __banked __at 0xDFFE row_p; // P O I U Y
__sfr __banked __at 0xF7FE row_1; // 1 2 3 4 5
__sfr __banked __at 0xEFFE row_0; // 0 9 8 7 6
__sfr __banked __at 0x7FFE row_space;
__sfr __at 0x1F kempston;

static volatile uint8_t frame;
static uint8_t joystick_bits;

static void count_frame(void) __interrupt
{
    frame++;
}

// The ROM's interrupt needs IY, and C changes that. So the game takes the interrupt, through a table at 0xFE00.
void start_machine(void)
{
    memset((void *)0xFE00, 0xFD, 257);
    *(uint8_t *)0xFDFD = 0xC3; // JP
    *(uint16_t *)0xFDFE = (uint16_t)count_frame;
    __asm__("ld a,#0xFE\n ld i,a\n im 2\n ei\n halt");
    // Just after the interrupt, a port with no joystick on it reads as 255.
    joystick_bits = kempston == 255 ? 0 : 31;
}

uint8_t read_keys(void)
{
    // The arrows are on 5, 6, 7 and 8.
    uint8_t keys = kempston & joystick_bits;
    if (!(row_p & 1) || !(row_0 & 4)) keys |= KEY_RIGHT;
    if (!(row_p & 2) || !(row_1 & 16)) keys |= KEY_LEFT;
    if (!(row_a & 1) || !(row_0 & 16)) keys |= KEY_DOWN;
    if (!(row_q & 1) || !(row_0 & 8)) keys |= KEY_UP;
    if (!(row_space & 1) || !(row_0 & 1)) keys |= KEY_FIRE;
    return keys;
}

void wait_frames(uint8_t frames)
{
    static uint8_t last;
    while ((uint8_t)(frame - last) < frames) {}
    last = frame;
}

void print(uint8_t column, const char *text)
{
    for (; *text; text++, column++) {
        const uint8_t *shape = (const uint8_t *)0x3C00 + 8 * *text; // the ROM's font
        for (uint8_t *screen = (uint8_t *)0x4000 + column; screen < (uint8_t *)0x4800; screen += 256)
            *screen = *shape++;
        ((uint8_t *)0x5800)[column] = 0x47; // bright white on black
    }
}
