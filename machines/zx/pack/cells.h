// Eight by eight pixels of a picture as a Spectrum cell.
#ifndef MACHINES_ZX_PACK_CELLS_H
#define MACHINES_ZX_PACK_CELLS_H

#include "pack/art.h"

struct zx_cell {
    uint8_t lines[8];
    uint8_t attribute;
};

// Art drawn for the Spectrum may have any two colours in a cell, and fails on a third. Other art
// becomes its lit pixels, in their commonest colour, on black.
bool zx_cell_of(const struct art *art, unsigned column, unsigned row, struct zx_cell *cell,
                struct problem *problem);

// The attribute for the commonest colour among the lit pixels of a part of the picture.
uint8_t zx_commonest_ink(const struct art *art, unsigned left, unsigned top, unsigned width,
                         unsigned height);

#endif
