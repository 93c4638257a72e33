#include "machines/zx/model/model.h"
#include "runtime/pixels.h"

enum { FLASH_TICKS = 16 };

void model_draw(struct picture *picture)
{
    bool is_flash_on = (uint64_t)(model_steps() * (ZX_TICK_RATE / about.rate)) / FLASH_TICKS & 1;

    memcpy(picture->palette, zx_palette, sizeof zx_palette);
    picture->colour_count = ZX_COLOURS;
    picture->border = zx_model_border;
    for (unsigned cell = 0; cell < ZX_CELLS; cell++) {
        unsigned attribute = zx_memory[ZX_ATTRIBUTES + cell], bright = attribute >> 3 & 8;
        uint64_t ink = EIGHT_PIXELS((attribute & 7) | bright);
        uint64_t paper = EIGHT_PIXELS((attribute >> 3 & 7) | bright);
        u8 inversion = is_flash_on && attribute >> 7 ? 0xFF : 0;
        const u8 *lines = zx_memory + (cell / 256 * 2048 + cell % 256);
        uint8_t *to = picture->pixels + (cell / ZX_COLUMNS * ZX_WIDTH + cell % ZX_COLUMNS) * 8;

#pragma GCC unroll 8
        for (int line = 0; line < 8; line++)
            put_eight_pixels(to + line * ZX_WIDTH, lines[line * 256] ^ inversion, ink, paper);
    }
}
