#include "machines/swan/model/model.h"

SAVED u8 swan_ram[SWAN_MONO_RAM];

const struct machine machine = SWAN_MACHINE(
    "ws", "WonderSwan", SWAN_REGION("pattern", SWAN_MONO_PATTERNS, SWAN_PATTERN_COUNT * 16));
