// The white picture, turned upright and seen through the cabinet's strips of coloured film.
#include "machines/midway/bus.h"
#include "runtime/model.h"

#include <string.h>

enum { BLACK, WHITE, RED, GREEN, COLOURS };

// Rows count from the top.
enum { RED_TOP = 32, RED_END = 62, GREEN_TOP = 184, GREEN_END = 240 };
// Below that the green goes on over the spare ships only.
enum { TAB_LEFT = 16, TAB_END = 134 };

static const uint64_t EACH_BYTE = 0x0101010101010101U;

static uint64_t colour_of_row(int row)
{
    if (row >= RED_TOP && row < RED_END)
        return RED;
    return row >= GREEN_TOP && row < GREEN_END ? GREEN : WHITE;
}

// One byte from each of eight columns makes a word, and each bit plane of that is eight pixels.
static void draw_band(uint8_t *pixels, int band)
{
    int bottom = MIDWAY_HEIGHT - 1 - 8 * band;

    for (int x = 0; x < MIDWAY_WIDTH; x += 8) {
        uint8_t bytes[8];
        uint64_t block;

        for (int column = 0; column < 8; column++)
            bytes[column] = midway_video[(x + column) * MIDWAY_COLUMN_BYTES + band];
        memcpy(&block, bytes, sizeof block);
        for (int bit = 0; block && bit < 8; bit++) {
            uint64_t eight = (block >> bit & EACH_BYTE) * colour_of_row(bottom - bit);
            memcpy(&pixels[(bottom - bit) * MIDWAY_WIDTH + x], &eight, sizeof eight);
        }
    }
}

void model_draw(struct picture *picture)
{
    static const uint32_t palette[COLOURS] = {0x000000, 0xFFFFFF, 0xFF2020, 0x20FF20};

    picture->colour_count = COLOURS;
    memcpy(picture->palette, palette, sizeof palette);
    memset(picture->pixels, BLACK, MIDWAY_WIDTH * MIDWAY_HEIGHT);
    for (int band = 0; band < MIDWAY_COLUMN_BYTES; band++)
        draw_band(picture->pixels, band);
    for (int row = GREEN_END; row < MIDWAY_HEIGHT; row++) {
        uint8_t *pixels = &picture->pixels[row * MIDWAY_WIDTH];

        for (int x = TAB_LEFT; x < TAB_END; x++)
            pixels[x] = pixels[x] ? GREEN : BLACK;
    }
}
