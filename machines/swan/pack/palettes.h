// Choosing a palette for each cell of a picture. Pictures have palettes 15 downwards, which suit
// both the map and sprites, and whose colour 0 is clear.
#ifndef MACHINES_SWAN_PACK_PALETTES_H
#define MACHINES_SWAN_PACK_PALETTES_H

#include "machines/swan/swan.h"
#include "pack/art.h"

enum { CELL_PIXELS = 64 };

struct palette {
    unsigned count;       // of colours in use, with the clear one
    uint16_t colours[16]; // 0x0RGB, or in mono a shade from 0 (black) to 3
};

struct palettes {
    bool is_colour;
    struct palette list[SWAN_PALETTES];
};

// With the colours of text.
void palettes_start(struct palettes *palettes, bool is_colour);

// Finds or makes room for the colours of the cell whose top left pixel is given. Sets the number of
// its palette, and its pixels as numbers within that.
bool palettes_fit(struct palettes *palettes, const struct art *art, unsigned left, unsigned top,
                  unsigned *number, uint8_t pixels[CELL_PIXELS], struct problem *problem);

// As the hardware takes them.
void palettes_write(const struct palettes *palettes, struct bytes *block);

#endif
