// The white picture, turned upright and seen through the cabinet's strips of coloured film.
#include "machines/midway/bus.h"
#include "runtime/model.h"

#include <endian.h>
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
static void draw_block(uint8_t *pixels, const u8 *video, int bottom)
{
    uint64_t block = 0;

#pragma GCC unroll 8
    for (int column = 0; column < 8; column++)
        block |= (uint64_t)video[column * MIDWAY_COLUMN_BYTES] << 8 * column;
    for (int row = bottom; block; row--, block = (block & ~EACH_BYTE) >> 1) {
        uint64_t eight = htole64((block & EACH_BYTE) * colour_of_row(row));

        memcpy(&pixels[row * MIDWAY_WIDTH], &eight, sizeof eight);
    }
}

// Eight columns. Most of the screen is black, so the blocks with something lit are found first.
static void draw_columns(uint8_t *pixels, const u8 *video)
{
    u8 lit[MIDWAY_COLUMN_BYTES] = {0};

    for (int column = 0; column < 8; column++)
        for (int byte = 0; byte < MIDWAY_COLUMN_BYTES; byte++)
            lit[byte] |= video[column * MIDWAY_COLUMN_BYTES + byte];
    for (int byte = 0; byte < MIDWAY_COLUMN_BYTES; byte++)
        if (lit[byte])
            draw_block(pixels, &video[byte], MIDWAY_HEIGHT - 1 - 8 * byte);
}

void model_draw(struct picture *picture)
{
    static const uint32_t palette[COLOURS] = {0x000000, 0xFFFFFF, 0xFF2020, 0x20FF20};

    picture->colour_count = COLOURS;
    memcpy(picture->palette, palette, sizeof palette);
    memset(picture->pixels, BLACK, MIDWAY_WIDTH * MIDWAY_HEIGHT);
    for (int x = 0; x < MIDWAY_WIDTH; x += 8)
        draw_columns(&picture->pixels[x], &midway_video[x * MIDWAY_COLUMN_BYTES]);
    for (int row = GREEN_END; row < MIDWAY_HEIGHT; row++) {
        uint8_t *pixels = &picture->pixels[row * MIDWAY_WIDTH];

        for (int x = TAB_LEFT; x < TAB_END; x++)
            pixels[x] = pixels[x] ? GREEN : BLACK;
    }
}
