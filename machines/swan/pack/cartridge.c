#include "machines/swan/pack/cartridge.h"

#include <string.h>

enum {
    FOOTER = CARTRIDGE_SIZE - CARTRIDGE_FOOTER_SIZE,
    SEGMENT_AT = FOOTER + 3,
    COLOUR_AT = FOOTER + 7,
    FLAGS_AT = FOOTER + 12,
    CHECKSUM_AT = FOOTER + 14
};

enum { FAR_JUMP = 0xEA, WIDE_BUS_AND_LANDSCAPE = 4, ERASED = 0xFF };

static unsigned checksum(const uint8_t *rom)
{
    unsigned sum = 0;

    for (size_t i = 0; i < CHECKSUM_AT; i++)
        sum += rom[i];
    return sum & 0xFFFF;
}

// The zeros of the footer mean no publisher, 128 KB, and no memory for saves.
void cartridge_write(struct bytes *image, const struct bytes *program, bool is_colour)
{
    uint8_t *rom = bytes_extend(image, CARTRIDGE_SIZE);

    memset(rom, ERASED, FOOTER);
    memcpy(rom + CARTRIDGE_SIZE - CARTRIDGE_BANK_SIZE, program->data, program->size);
    rom[FOOTER] = FAR_JUMP;
    put_le(rom + SEGMENT_AT, CARTRIDGE_SEGMENT, 2);
    rom[COLOUR_AT] = is_colour;
    rom[FLAGS_AT] = WIDE_BUS_AND_LANDSCAPE;
    put_le(rom + CHECKSUM_AT, checksum(rom), 2);
}

bool cartridge_check(const struct bytes *image, bool is_colour, struct problem *problem)
{
    if (image->size != CARTRIDGE_SIZE)
        return fail(problem, "a cartridge is %d bytes, and this is %zu", CARTRIDGE_SIZE,
                    image->size);
    const uint8_t *rom = image->data;
    if (rom[FOOTER] != FAR_JUMP)
        return fail(problem, "offset %d: the footer does not open with a jump", FOOTER);
    if (rom[COLOUR_AT] != is_colour)
        return fail(problem, "offset %d: the cartridge is for the %s WonderSwan", COLOUR_AT,
                    is_colour ? "mono" : "colour");
    return true;
}

bool cartridge_check_sum(const struct bytes *image, struct problem *problem)
{
    unsigned stated = get_le(image->data + CHECKSUM_AT, 2), sum = checksum(image->data);

    return stated == sum ||
           fail(problem, "offset %d: the checksum is 0x%04X, but the bytes add up to 0x%04X",
                CHECKSUM_AT, stated, sum);
}
