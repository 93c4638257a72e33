// Setting up and watching a game, for its tests.
#ifndef PLAYER_H
#define PLAYER_H

#include "parts.h"
#include "runtime/state.h"
#include "tests/unit.h"

extern int steps_run;

// While this is set the aliens hold their fire.
extern bool ceasefire;

// `settings` is NAME=VALUE or NULL. The second form starts at the title.
void start_play(const char *setting);
void start_attract(void);

void run(int steps, u16 buttons);

// Fails if the condition does not come to hold, and otherwise leaves the count in `steps_waited`.
extern int steps_waited;
#define run_until(condition, buttons) \
    for (steps_waited = 0; !(condition); steps_waited++) \
    run_while_waiting(buttons)
void run_while_waiting(u16 buttons);

// Starts a game with no alien fire, and runs until the ship is there.
void start_quietly(void);

// Takes an alien away without a shot or a score.
void remove_alien(int slot);
void remove_all_but(int first_slot, int count);

// Puts the player's shot in flight, as if it had risen to here.
void place_shot(int x, int y);

// Hits the ship and runs to the end of its explosion.
void lose_a_ship(void);

bool is_lit(const u8 *bitmap, int x, int y);
int count_lit(const u8 *bitmap, int x, int width, int y, int height);

uint32_t score(void);
void set_score(uint32_t points);

#endif
