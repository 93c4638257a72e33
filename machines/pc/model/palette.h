// The CGA's colours.
#ifndef MACHINES_PC_MODEL_PALETTE_H
#define MACHINES_PC_MODEL_PALETTE_H

#include <stdint.h>

enum { CGA_COLOURS = 4 };

// For a choice as in PC_SHARED_CGA_PALETTE, on black.
const uint32_t *cga_palette(unsigned choice);

#endif
