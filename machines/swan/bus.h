// The WonderSwan's hardware as the driver reaches it: target/ has it in assembly, model/ in C.
// `at` is an address in RAM and `from` an offset into the asset block. No count may be 0.
#ifndef MACHINES_SWAN_BUS_H
#define MACHINES_SWAN_BUS_H

#include "base/types.h"
#include "machines/swan/map.h"

enum {
    SWAN_COLUMNS = SWAN_WIDTH / 8,
    SWAN_ROWS = SWAN_HEIGHT / 8,

    // A tick is a frame of 159 lines of 256 clocks at 3.072 MHz: 75.47 a second.
    SWAN_RATE_TICKS = 4000,
    SWAN_RATE_SECONDS = 53
};

// Keys that are down, as the three rows of the matrix side by side: the Y pad, the X pad
// and the buttons. A pad's four bits are up, right, down and left.
enum { SWAN_Y_PAD = 0x00F, SWAN_KEY_START = 0x200, SWAN_KEY_A = 0x400, SWAN_KEY_B = 0x800 };

// Takes the oldest tick that has not been taken, waiting if there is none, and returns the keys at
// that tick. Ticks are counted from the first call. 63 are kept; later keys join the last of them.
u16 bus_wait_tick(void);

// A word goes to `port` and the next.
void bus_out(u8 port, u8 value);
void bus_out_word(u8 port, u16 value);

void bus_fill(u16 at, u16 value, u16 words);
void bus_copy(u16 at, u16 from, u16 words);

// The rest is drawing that C would make too slow.

// A word for each character: its code plus `base`.
void bus_put_text(u16 at, u16 base, const char *text, u8 count);

// Adds a sprite to the table at `at` for each cell of a picture (see swan.h) that is on the screen
// and not blank, until the table is full. There must be room for one. Returns the next address.
u16 bus_put_sprites(u16 at, u16 from, i16 left, i16 top);

#endif
