#include "machines/pc/model/palette.h"

#include "machines/pc/bus.h"

const uint32_t *cga_palette(unsigned choice)
{
    static const uint32_t palettes[2][2][CGA_COLOURS] = {
        {{0, 0x00AA00, 0xAA0000, 0xAA5500}, {0, 0x00AAAA, 0xAA00AA, 0xAAAAAA}},
        {{0, 0x55FF55, 0xFF5555, 0xFFFF55}, {0, 0x55FFFF, 0xFF55FF, 0xFFFFFF}},
    };

    return palettes[(choice & CGA_BRIGHT) != 0][choice & 1];
}
