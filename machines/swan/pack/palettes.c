#include "machines/swan/pack/palettes.h"

enum { CLEAR = 0xFFFF, TEXT_PALETTES = 8, SHADES = 4, BLACK = 0 };

void palettes_start(struct palettes *palettes, bool is_colour)
{
    // Every colour of text stays light enough to read on black.
    static const uint16_t inks[TEXT_PALETTES] = {0,     0x46F, 0xF33, 0xE4F,
                                                 0x4E4, 0x4EF, 0xFE3, 0xFFF};
    static const uint16_t shades[TEXT_PALETTES] = {0, 2, 2, 2, 2, 2, 3, 3};

    *palettes = (struct palettes){.is_colour = is_colour};
    for (unsigned i = 0; i < SWAN_PALETTES; i++) {
        struct palette *palette = &palettes->list[i];

        palette->count = 1;
        if (i < TEXT_PALETTES)
            palette->colours[palette->count++] = is_colour ? inks[i] : shades[i];
    }
    // A mono palette has room for three shades, so the last four each go without a different one.
    for (unsigned missing = 0; !is_colour && missing < SHADES; missing++) {
        struct palette *palette = &palettes->list[SWAN_PALETTES - 1 - missing];

        for (unsigned shade = 0; shade < SHADES; shade++)
            if (shade != missing)
                palette->colours[palette->count++] = (uint16_t)shade;
    }
}

// A dark colour that other machines show must not vanish into the black.
static uint16_t shade_of(uint32_t colour)
{
    unsigned shade = (colour_brightness(colour) + 42) / 85;

    return (uint16_t)(!colour_is_lit(colour) ? BLACK : shade ? shade : 1);
}

static uint16_t twelve_bits_of(uint32_t colour)
{
    unsigned result = 0;

    for (int shift = 16; shift >= 0; shift -= 8)
        result = result << 4 | ((colour >> shift & 255) + 8) / 17;
    return (uint16_t)result;
}

static void read_cell(bool is_colour, const struct art *art, unsigned left, unsigned top,
                      uint16_t colours[CELL_PIXELS])
{
    unsigned shades = 0;

    for (unsigned i = 0; i < CELL_PIXELS; i++) {
        uint32_t colour = art_pixel(art, left + i % 8, top + i / 8);

        if (colour == ART_CLEAR) {
            colours[i] = CLEAR;
        } else if (is_colour) {
            colours[i] = twelve_bits_of(colour);
        } else {
            colours[i] = shade_of(colour);
            shades |= 1U << colours[i];
        }
    }
    // With all four shades, black has to come from the backdrop.
    for (unsigned i = 0; shades == (1 << SHADES) - 1 && i < CELL_PIXELS; i++)
        if (colours[i] == BLACK)
            colours[i] = CLEAR;
}

// Returns how many pixels went in before the palette had more than `size` colours.
static unsigned add_colours(struct palette *palette, unsigned size,
                            const uint16_t colours[CELL_PIXELS], uint8_t pixels[CELL_PIXELS])
{
    for (unsigned i = 0; i < CELL_PIXELS; i++) {
        unsigned index = colours[i] != CLEAR;

        while (index && index < palette->count && palette->colours[index] != colours[i])
            index++;
        if (index == size)
            return i;
        if (index == palette->count)
            palette->colours[palette->count++] = colours[i];
        pixels[i] = (uint8_t)index;
    }
    return CELL_PIXELS;
}

bool palettes_fit(struct palettes *palettes, const struct art *art, unsigned left, unsigned top,
                  unsigned *number, uint8_t pixels[CELL_PIXELS], struct problem *problem)
{
    const unsigned size = palettes->is_colour ? 16 : SHADES;
    unsigned fewest_added = size, furthest = 0;
    uint16_t colours[CELL_PIXELS];

    read_cell(palettes->is_colour, art, left, top, colours);
    unsigned fitted = add_colours(&(struct palette){1}, size, colours, pixels);
    if (fitted < CELL_PIXELS)
        return fail_at_pixel(problem, art, left + fitted % 8, top + fitted / 8,
                             "this is the 16th colour of its 8x8 cell, and wsc allows 15");
    for (unsigned i = SWAN_PALETTES - 1; i >= TEXT_PALETTES; i--) {
        struct palette trial = palettes->list[i];

        fitted = add_colours(&trial, size, colours, pixels);
        furthest = fitted > furthest ? fitted : furthest;
        if (fitted == CELL_PIXELS && trial.count - palettes->list[i].count < fewest_added) {
            fewest_added = trial.count - palettes->list[i].count;
            *number = i;
        }
    }
    if (furthest < CELL_PIXELS)
        return fail_at_pixel(problem, art, left + furthest % 8, top + furthest / 8,
                             "no room for this colour: on wsc all pictures share 8 palettes of 15 "
                             "colours, and each 8x8 cell uses one palette");
    add_colours(&palettes->list[*number], size, colours, pixels);
    return true;
}

void palettes_write(const struct palettes *palettes, struct bytes *block)
{
    for (unsigned i = 0; i < SWAN_PALETTES; i++) {
        const uint16_t *colours = palettes->list[i].colours;

        if (palettes->is_colour)
            for (unsigned j = 0; j < 16; j++)
                bytes_add_le(block, colours[j], 2);
        else
            bytes_add_le(block, (uint32_t)(colours[1] << 4 | colours[2] << 8 | colours[3] << 12),
                         2);
    }
}
