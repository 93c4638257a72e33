// The best of the CGA's four palettes for a game's art, and its three colours for the art's many.
#include "machines/pc/bus.h"
#include "machines/pc/model/palette.h"
#include "machines/pc/pack/colours.h"

#include <math.h>

struct match {
    uint8_t code;
    double error;
};

static double channel(uint32_t colour, int index)
{
    return colour >> 8 * index & 255;
}

static double peak(uint32_t colour)
{
    return fmax(channel(colour, 0), fmax(channel(colour, 1), channel(colour, 2)));
}

// Mostly by hue, so that the shades of one colour stay together. Both colours are lit.
static double difference(uint32_t first, uint32_t second)
{
    double sum = pow((peak(first) - peak(second)) / 255, 2) / 2;

    for (int i = 0; i < 3; i++)
        sum += pow(channel(first, i) / peak(first) - channel(second, i) / peak(second), 2);
    return sum;
}

// Only the nearly black become black, so that nothing vanishes.
static struct match match_in(const uint32_t *palette, uint32_t colour)
{
    struct match best = {0, 0};

    for (uint8_t code = 1; code < CGA_COLOURS && colour_is_lit(colour); code++)
        if (!best.code || difference(colour, palette[code]) < best.error)
            best = (struct match){code, difference(colour, palette[code])};
    return best;
}

// The root keeps a large picture from outvoting the small sprites. White text has a vote too.
static double error_of(const struct colours *colours, const uint32_t *palette)
{
    double sum = match_in(palette, ink_colours[STAGE_WHITE]).error;

    for (size_t i = 0; i < colours->count; i++)
        sum += sqrt(colours->art[i].uses) * match_in(palette, colours->art[i].colour).error;
    return sum;
}

void colours_choose_cga(struct colours *colours)
{
    static const uint8_t choices[] = {CGA_BRIGHT | 1, CGA_BRIGHT, 1, 0};
    const uint32_t *palette = NULL;

    for (size_t i = 0; i < sizeof choices; i++)
        if (!palette || error_of(colours, cga_palette(choices[i])) < error_of(colours, palette)) {
            colours->cga_choice = choices[i];
            palette = cga_palette(choices[i]);
        }
    for (size_t i = 0; i < colours->count; i++)
        colours->art[i].code = match_in(palette, colours->art[i].colour).code;
    for (size_t i = 0; i < INK_COUNT; i++)
        colours->inks[i] = 0x55 * match_in(palette, ink_colours[i]).code;
}
