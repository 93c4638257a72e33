#include "machines/trs80/pack/blocks.h"

// In thirds of a pixel a block is 8 high, and it is 2 pixels wide. Its shade is from 0 to FULL.
enum {
    THIRDS = 8,
    BRIGHTEST = 16,
    DIMMEST = 12,
    FULL = 2 * THIRDS * BRIGHTEST,

    SOLID = FULL * 7 / 16,
    LINE = FULL * 4 / 16,
    DOT = FULL * 2 / 16,
    HOLE = FULL * 11 / 16,
    CONTRAST = FULL * 4 / 16
};

struct shading {
    const struct art *art;
    unsigned brightest;
    int thirds_above; // so that the picture is in the middle of its blocks
};

static unsigned brightest_of(const struct art *art)
{
    unsigned brightest = 1;

    for (unsigned i = 0; i < art->width * art->height; i++) {
        uint32_t colour = art_pixel(art, i % art->width, i / art->width);

        if (colour_is_lit(colour) && colour_brightness(colour) > brightest)
            brightest = colour_brightness(colour);
    }
    return brightest;
}

static int shade_at(const struct shading *shading, int x, int y)
{
    unsigned shade = 0;

    for (int i = 0; x >= 0 && i < 2 * THIRDS; i++) {
        int third = y * THIRDS + i / 2 - shading->thirds_above;
        uint32_t colour = art_pixel(shading->art, (unsigned)(2 * x + i % 2), (unsigned)(third / 3));

        if (third >= 0 && colour_is_lit(colour))
            shade +=
                DIMMEST + (BRIGHTEST - DIMMEST) * colour_brightness(colour) / shading->brightest;
    }
    return (int)shade;
}

static int larger(int left, int right)
{
    return left > right ? left : right;
}

// A thin line may fall across two blocks, and goes to the one that has more of it.
static bool is_line(int shade, int before, int after)
{
    int beside = larger(before, after);

    return shade > beside && shade + beside >= LINE;
}

static bool is_hole(int shade, int before, int after)
{
    return shade <= HOLE && before >= shade + CONTRAST && after >= shade + CONTRAST;
}

static bool is_block_lit(const struct shading *shading, int x, int y)
{
    int shade = shade_at(shading, x, y);
    int left = shade_at(shading, x - 1, y), right = shade_at(shading, x + 1, y);
    int above = shade_at(shading, x, y - 1), below = shade_at(shading, x, y + 1);
    int around = larger(larger(left, right), larger(above, below));

    if (shade >= SOLID)
        return !is_hole(shade, left, right) && !is_hole(shade, above, below);
    return is_line(shade, left, right) || is_line(shade, above, below) ||
           (shade >= around && shade + around >= DOT);
}

void blocks_from_art(struct blocks *blocks, const struct art *art)
{
    int width = (int)art->width, height = (int)art->height;

    blocks->width = art->is_native ? width : (width + 1) / 2;
    blocks->height = art->is_native ? height : (3 * height + THIRDS - 1) / THIRDS;
    struct shading shading = {art, brightest_of(art), (blocks->height * THIRDS - 3 * height) / 2};
    for (int y = 0; y < blocks->height; y++)
        for (int x = 0; x < blocks->width; x++)
            blocks->is_lit[y][x] = art->is_native
                                       ? colour_is_lit(art_pixel(art, (unsigned)x, (unsigned)y))
                                       : is_block_lit(&shading, x, y);
}
