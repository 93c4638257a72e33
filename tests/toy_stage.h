// For unit tests of a machine's driver and stage: a game that does nothing but show the stage.
#ifndef TESTS_TOY_STAGE_H
#define TESTS_TOY_STAGE_H

#include "pack/art.h"

// Packs the pictures, whose handles run from 1, for the machine that is linked, and resets it.
bool toy_stage_start(const struct art *pictures, size_t count, struct problem *problem);

#endif
