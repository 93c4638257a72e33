// The rules of the field itself. rules.c has the phases around it.
#ifndef SPACE_BATTLE_BATTLE_H
#define SPACE_BATTLE_BATTLE_H

#include "rules.h"

enum outcome { BATTLE_GOES_ON, BATTLE_SHIP_LOST, BATTLE_LEVEL_CLEARED };

void battle_new_game(void);
void battle_next_level(void);

// The enemies' two clocks run in every phase. What falls due waits for play, and does not queue.
void battle_run_clocks(void);

// One tick of play, with `game.buttons`.
enum outcome battle_step(void);

#endif
