#include "pack/art.h"

#include <png.h>
#include <stdarg.h>
#include <stdlib.h>

static bool read_pixels(struct art *art, png_image *image)
{
    size_t count = (size_t)image->width * image->height;

    art->width = art->file_width = image->width;
    art->height = image->height;
    art->file_pixels = reallocate(NULL, count, sizeof *art->file_pixels);
    image->format = PNG_FORMAT_ARGB;
    image->flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    if (!png_image_finish_read(image, NULL, art->file_pixels, 0, NULL))
        return false;
    for (size_t i = 0; i < count; i++) {
        uint32_t argb = get_be((const uint8_t *)&art->file_pixels[i], 4);

        art->file_pixels[i] = argb >> 31 ? argb & 0xFFFFFF : ART_CLEAR;
    }
    return true;
}

bool art_read(struct art *art, const char *path, struct problem *problem)
{
    png_image image = {.version = PNG_IMAGE_VERSION};

    *art = (struct art){.path = path};
    bool ok = png_image_begin_read_from_file(&image, path);
    if (ok && (image.width > MOST_PNG_SIDE || image.height > MOST_PNG_SIDE)) {
        png_image_free(&image);
        return fail(problem, "%s: %ux%u is larger than the limit of %d pixels a side", path,
                    image.width, image.height, MOST_PNG_SIDE);
    }
    if (ok && read_pixels(art, &image))
        return true;
    free(art->file_pixels);
    art->file_pixels = NULL;
    return fail(problem, "%s: cannot be read as a PNG: %s", path, image.message);
}

uint32_t art_pixel(const struct art *art, unsigned x, unsigned y)
{
    if (x >= art->width || y >= art->height)
        return ART_CLEAR;
    return art->file_pixels[(art->top + y) * art->file_width + art->left + x];
}

bool colour_is_lit(uint32_t colour)
{
    return (colour & 0xC0C0C0) != 0;
}

unsigned colour_brightness(uint32_t colour)
{
    return (77 * (colour >> 16 & 255) + 150 * (colour >> 8 & 255) + 29 * (colour & 255)) >> 8;
}

static int distance(uint32_t first, uint32_t second)
{
    int sum = 0;

    for (int shift = 0; shift < 24; shift += 8) {
        int difference = (int)(first >> shift & 255) - (int)(second >> shift & 255);

        sum += difference * difference;
    }
    return sum;
}

unsigned colour_nearest(uint32_t colour, const uint32_t *palette, unsigned count)
{
    unsigned best = 0;

    for (unsigned i = 1; i < count; i++)
        if (distance(colour, palette[i]) < distance(colour, palette[best]))
            best = i;
    return best;
}

bool fail_at_pixel(struct problem *problem, const struct art *art, unsigned x, unsigned y,
                   const char *format, ...)
{
    char cause[sizeof problem->text];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return fail(problem, "%s: pixel %u,%u: %s", art->path, art->left + x, art->top + y, cause);
}

bool art_check_size(const struct art *art, const char *machine, unsigned most_width,
                    unsigned most_height, struct problem *problem)
{
    if (art->width <= most_width && art->height <= most_height)
        return true;
    return fail(problem,
                "%s: a picture on %s is at most %ux%u, and this is %ux%u; for a sheet of frames, "
                "put their size in the name, as in NAME.16x16.png",
                art->path, machine, most_width, most_height, art->width, art->height);
}
