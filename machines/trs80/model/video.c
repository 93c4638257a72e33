#include "machines/trs80/model/model.h"
#include "runtime/pixels.h"

enum { GLYPH_TOP = 2, BLOCK_HEIGHT = 4, PHOSPHOR = 0xDCE8FF };

// Six pixels of a character, the left one in bit 7.
static uint8_t line_of(unsigned character, unsigned line)
{
    static const uint8_t pairs[4] = {0x00, 0xE0, 0x1C, 0xFC};

    if (character & TRS80_BLOCKS)
        return pairs[character >> line / BLOCK_HEIGHT * 2 & 3];
    line -= GLYPH_TOP;
    if (line >= TRS80_GLYPH_HEIGHT)
        return 0;
    return (uint8_t)(trs80_font[character % TRS80_GLYPHS][line] << 3);
}

void model_draw(struct picture *picture)
{
    picture->palette[0] = 0;
    picture->palette[1] = PHOSPHOR;
    picture->colour_count = 2;
    memset(picture->pixels, 0, TRS80_WIDTH * TRS80_HEIGHT);
    for (unsigned at = 0; at < TRS80_SCREEN_SIZE; at++) {
        unsigned character = trs80_screen[at];
        uint8_t *to = picture->pixels + at / TRS80_COLUMNS * TRS80_CHARACTER_HEIGHT * TRS80_WIDTH +
                      at % TRS80_COLUMNS * TRS80_CHARACTER_WIDTH;

        if (character == TRS80_BLOCKS)
            continue;
        for (unsigned line = 0; line < TRS80_CHARACTER_HEIGHT; line++) {
            uint8_t pixels[8];

            put_eight_pixels(pixels, line_of(character, line), EIGHT_PIXELS(1), 0);
            memcpy(to + line * TRS80_WIDTH, pixels, TRS80_CHARACTER_WIDTH);
        }
    }
}
