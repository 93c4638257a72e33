// What the tests share: playing the linked module, and arranging its field.
#ifndef SPACE_BATTLE_TESTS_PLAYER_H
#define SPACE_BATTLE_TESTS_PLAYER_H

#include "rules.h"
#include "runtime/module.h"
#include "tests/unit.h"

enum {
    UP_LEFT = 0,
    UP_RIGHT = 1,
    DOWN_LEFT = 2,
    DOWN_RIGHT = 3,
};

#define ENEMY(number) (game.enemies + (size_t)(number)*ENEMY_SIZE)

void open_menu(void);
void start_play(u8 difficulty);

// Play, with only the last enemy left, high up at the far left.
void start_quiet_play(u8 difficulty);

void hold(u16 buttons, int ticks);

// Returns how many ticks it took.
int hold_until(u16 buttons, enum phase phase);

// Ticks of play in which the ship is safe and the level goes on.
void play_safely(u16 buttons, int ticks);

void place_enemy(int number, u8 column, u8 row, u8 heading);
void place_bomb(u8 column, u8 row);
void remove_enemies(void);

// Shoots down an enemy put just above the ship.
void score_a_kill(void);

// Each goes on to the first tick of the phase that follows: a fade, and an explosion.
void clear_level(void);
void lose_a_ship(void);

// How many commands of a kind the last step sent.
size_t commands_sent(const char *what);

#endif
