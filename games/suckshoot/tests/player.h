// What the tests share: playing the linked module.
#ifndef SUCKSHOOT_TESTS_PLAYER_H
#define SUCKSHOOT_TESTS_PLAYER_H

#include "rules.h"
#include "runtime/module.h"
#include "tests/unit.h"

void start(uint32_t high_score);
void step(u16 buttons, int count);

// Fires with the crosshair this far from the bat.
void shoot_from(int right, int down);

// Stands still until the game is over.
void lose(void);

#endif
