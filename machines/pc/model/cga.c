#include "machines/pc/model/model.h"
#include "machines/pc/model/palette.h"

#include <string.h>

SAVED static u8 memory[2 * CGA_BANK];

const struct machine machine = PC_MACHINE("cga", "PC with CGA", memory, CGA_SEGMENT);
const unsigned pc_model_pixel_bits = 2;
const u16 pc_model_mode = CGA_MODE;

static u8 *line_at(unsigned y)
{
    return memory + y % 2 * CGA_BANK + y / 2 * CGA_LINE;
}

void bus_clear(void)
{
    memset(memory, 0, sizeof memory);
}

void pc_model_put_cell(unsigned column, unsigned row, const u8 *pixels, size_t stride, u8 mask)
{
#pragma GCC unroll 8
    for (unsigned line = 0; line < 8; line++, pixels += stride) {
        u8 *to = line_at(row * 8 + line) + 2 * column;

        to[0] = pixels[0] & mask;
        to[1] = pixels[1] & mask;
    }
}

// Eight bytes with the leftmost pixel in the top bits, and back again.
static uint64_t wide_at(const u8 *bytes)
{
    uint64_t wide;

    memcpy(&wide, bytes, sizeof wide);
    return __builtin_bswap64(wide);
}

static void xor_wide(u8 *bytes, uint64_t pixels)
{
    uint64_t wide = __builtin_bswap64(wide_at(bytes) ^ pixels);

    memcpy(bytes, &wide, sizeof wide);
}

// In columns of up to 28 pixels, which still fit eight bytes when they are shifted. Reading may run
// past a line, into bytes that are masked off: something always follows a picture in the block.
void pc_model_xor(const struct pc_lines *sprite)
{
    const size_t stride = sprite->stride;
    const int right = sprite->left + 4 * (int)stride, end = right < PC_WIDTH ? right : PC_WIDTH;
    const unsigned first = (unsigned)sprite->first, last = (unsigned)sprite->end;

    for (int x = sprite->left < 0 ? 0 : sprite->left; x < end; x += 28) {
        const int skipped = x - sprite->left, count = end - x < 28 ? end - x : 28;
        const uint64_t mask = ~(UINT64_MAX >> 2 * count);
        const u8 *from = sprite->pixels + skipped / 4;

        for (unsigned y = first; y < last; y++, from += stride)
            xor_wide(line_at(y) + x / 4, (wide_at(from) << skipped % 4 * 2 & mask) >> x % 4 * 2);
    }
}

void model_draw(struct picture *picture)
{
    uint8_t *to = picture->pixels;

    picture->colour_count = CGA_COLOURS;
    memcpy(picture->palette, cga_palette(pc_colours.cga_choice), CGA_COLOURS * sizeof(uint32_t));
    for (unsigned y = 0; y < PC_HEIGHT; y++)
        for (const u8 *from = line_at(y); from < line_at(y) + CGA_LINE; from++, to += 4) {
            uint32_t four = (uint32_t)(*from * 0x40100401ULL >> 6) & 0x03030303;

            memcpy(to, &four, sizeof four);
        }
}
