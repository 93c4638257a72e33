// Not a game: its first step runs the program.c that ../try-csmith writes.
#ifndef RULES_H
#define RULES_H

#include "base/game.h"

#define GAME_STATE(FIELD, ARRAY) FIELD(u32, checksum)
DECLARE_GAME_STATE;

u32 checksum(void);

#endif
