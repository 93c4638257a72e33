// The driver for Midway's arcade board. Positions count from the bottom left.
//
// A picture in the assets is its width, its height in bytes, and then its columns from the left,
// each laid out as in video memory.
#ifndef MACHINES_MIDWAY_MIDWAY_H
#define MACHINES_MIDWAY_MIDWAY_H

#include "machines/midway/bus.h"

// Each is a level, to be held for as long as the sound should go on.
enum {
    MIDWAY_SAUCER = 0x001,
    MIDWAY_SHOT = 0x002,
    MIDWAY_EXPLOSION = 0x004,
    MIDWAY_INVADER_HIT = 0x008,
    MIDWAY_EXTRA_LIFE = 0x010,
    MIDWAY_FLEET = 0x020, // The first of four.
    MIDWAY_SAUCER_HIT = 0x200,
    MIDWAY_AMPLIFIER = 0x400 // Nothing is heard without it.
};

void midway_sound(u16 sounds);

#endif
