// A .ws or .wsc file: a ROM of 128 KB, whose second half the machine sees at segment 0xF000.
#ifndef MACHINES_SWAN_PACK_CARTRIDGE_H
#define MACHINES_SWAN_PACK_CARTRIDGE_H

#include "support/bytes.h"

enum {
    CARTRIDGE_SIZE = 0x20000,
    CARTRIDGE_BANK_SIZE = 0x10000,
    CARTRIDGE_SEGMENT = 0xF000,
    CARTRIDGE_FOOTER_SIZE = 16, // it opens with the first instruction
    CARTRIDGE_ROOM = CARTRIDGE_BANK_SIZE - CARTRIDGE_FOOTER_SIZE
};

// `program` starts at its first byte, and is no larger than CARTRIDGE_ROOM.
void cartridge_write(struct bytes *image, const struct bytes *program, bool is_colour);

// Checks the size and the footer.
bool cartridge_check(const struct bytes *image, bool is_colour, struct problem *problem);

// For an image that has passed cartridge_check.
bool cartridge_check_sum(const struct bytes *image, struct problem *problem);

#endif
