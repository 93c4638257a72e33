#include "machines/swan/model/model.h"

SAVED u8 swan_ram[0x10000];

const struct machine machine = SWAN_MACHINE(
    "wsc", "WonderSwan Color",
    SWAN_REGION("pattern", SWAN_COLOUR_PATTERNS, SWAN_PATTERN_COUNT * 32),
    SWAN_REGION("palette", SWAN_COLOUR_PALETTES, sizeof swan_ram - SWAN_COLOUR_PALETTES));
