#include "machines/pc/model/model.h"
#include "runtime/pixels.h"

SAVED static u8 memory[PC_WIDTH * PC_HEIGHT];

const struct machine machine = PC_MACHINE("vga", "PC with VGA", memory, VGA_SEGMENT);
const unsigned pc_model_pixel_bits = 8;
const u16 pc_model_mode = VGA_MODE;

static uint64_t eight_at(const u8 *pixels)
{
    uint64_t eight;

    memcpy(&eight, pixels, sizeof eight);
    return eight;
}

void bus_clear(void)
{
    memset(memory, 0, sizeof memory);
}

void pc_model_put_cell(unsigned column, unsigned row, const u8 *pixels, size_t stride, u8 mask)
{
    u8 *to = memory + (row * PC_WIDTH + column) * 8;

#pragma GCC unroll 8
    for (size_t line = 0; line < 8; line++) {
        uint64_t eight = eight_at(pixels + line * stride) & EIGHT_PIXELS(mask);

        memcpy(to + line * PC_WIDTH, &eight, sizeof eight);
    }
}

void pc_model_xor(const struct pc_lines *sprite)
{
    const u8 mask = pc_shared_art()[PC_SHARED_SPRITE_MASK];
    const size_t stride = sprite->stride;
    const int right = sprite->left + (int)stride, end = right < PC_WIDTH ? right : PC_WIDTH;
    const u8 *const last = memory + sprite->end * PC_WIDTH;

    // In columns eight pixels wide, and single ones where the screen's side cuts those.
    for (int x = sprite->left < 0 ? 0 : sprite->left; x < end; x += end - x < 8 ? 1 : 8) {
        const u8 *from = sprite->pixels + (x - sprite->left);
        u8 *line = memory + sprite->first * PC_WIDTH;

        if (end - x < 8)
            for (; line < last; line += PC_WIDTH, from += stride)
                line[x] ^= *from & mask;
        for (; line < last; line += PC_WIDTH, from += stride) {
            uint64_t eight = eight_at(line + x) ^ (eight_at(from) & EIGHT_PIXELS(mask));

            memcpy(line + x, &eight, sizeof eight);
        }
    }
}

void model_draw(struct picture *picture)
{
    picture->colour_count = 256;
    for (size_t i = 0; i < 256; i++) {
        const u8 *levels = pc_colours.dac + 3 * i;
        uint32_t colour = (uint32_t)(levels[0] << 18 | levels[1] << 10 | levels[2] << 2);

        picture->palette[i] = colour | (colour >> 6 & 0x030303);
    }
    memcpy(picture->pixels, memory, sizeof memory);
}
