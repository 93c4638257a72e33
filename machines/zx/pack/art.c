#include "machines/zx/pack/cells.h"
#include "machines/zx/zx.h"
#include "pack/packer.h"

#include <string.h>

static bool add_picture(const struct art *art, struct bytes *block, struct problem *problem)
{
    unsigned columns = (art->width + 7) / 8, rows = (art->height + 7) / 8, cells = columns * rows;
    uint8_t *header = bytes_extend(block, ZX_ART_LINES + cells * 9);
    uint8_t *lines = header + ZX_ART_LINES, *attributes = lines + cells * 8;

    header[ZX_ART_WIDTH] = (uint8_t)(art->width < UINT8_MAX ? art->width : UINT8_MAX);
    header[ZX_ART_HEIGHT] = (uint8_t)art->height;
    header[ZX_ART_COLUMNS] = (uint8_t)columns;
    header[ZX_ART_ROWS] = (uint8_t)rows;
    header[ZX_ART_INK] = zx_commonest_ink(art, 0, 0, art->width, art->height);
    for (unsigned i = 0; i < cells; i++) {
        struct zx_cell cell;

        if (!zx_cell_of(art, i / rows, i % rows, &cell, problem))
            return false;
        memcpy(lines + i * 8, cell.lines, 8);
        attributes[i] = cell.attribute;
    }
    return true;
}

bool pack_art(const char *machine, const struct art *pictures, size_t count, struct bytes *block,
              struct problem *problem)
{
    for (const struct art *art = pictures; art < pictures + count; art++) {
        pack_begin(block, art->handle);
        if (!art_check_size(art, machine, ZX_COLUMNS * 8, ZX_ROWS * 8, problem) ||
            !add_picture(art, block, problem))
            return false;
    }
    return true;
}
