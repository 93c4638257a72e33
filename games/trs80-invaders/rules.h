// Invaders for the TRS-80. A step is one turn, and everything moves in whole characters of a screen
// that is 64 across and 16 down.
#ifndef RULES_H
#define RULES_H

#include "base/game.h"

enum { SETTING_EDITION };
enum { EDITION_FULL, EDITION_LESSON };
enum { BUTTON_FULL = BUTTON_1, BUTTON_LESSON = BUTTON_2 };
enum { PHASE_PLAY, PHASE_LESSON, PHASE_READY, PHASE_OVER };

enum {
    RANKS = 3,
    FILES = 8,
    INVADERS = RANKS * FILES,
    RANK_GAP = 2, // rows from one rank to the next
    FILE_GAP = 4, // columns from one file to the next
    INVADER_WIDTH = 2,
    BASE_WIDTH = 3,
    BASE_ROW = 15,

    NOWHERE = 0xFF, // the row of a shot or a bomb that does not exist

    // The screen shows the last four digits of the score.
    SCORE_BYTES = HIGH_SCORE_BYTES,
    SHOWN_SCORE_BYTES = 2
};

// What happened in a turn. All but the last two have a sound.
enum {
    EVENT_MARCH = 0x01,
    EVENT_SHOT = 0x02,
    EVENT_KILL = 0x04,
    EVENT_WAVE = 0x08,
    EVENT_STRUCK = 0x10,
    EVENT_OVER = 0x20,
    EVENT_DROP = 0x40,
    EVENT_SCREEN = 0x80 // a game was set up or begun
};

// fleet_column is that of file 0, dead or alive, so it may wrap below 0. A rank has a bit for each
// file that is alive. left_reach and right_reach are the columns from file 0 to the outermost live
// files.
#define GAME_STATE(FIELD, ARRAY) \
    FIELD(u16, random) \
    FIELD(u8, edition) \
    FIELD(u8, phase) \
    FIELD(u8, events) \
    FIELD(u8, was_start_held) \
    ARRAY(u8, score, SCORE_BYTES) \
    ARRAY(u8, high_score, SCORE_BYTES) \
    FIELD(u16, wave) \
    FIELD(u8, lives) \
    FIELD(u8, base_column) \
    FIELD(u8, shot_column) \
    FIELD(u8, shot_row) \
    FIELD(u8, bomb_column) \
    FIELD(u8, bomb_row) \
    ARRAY(u8, ranks, RANKS) \
    FIELD(u8, invaders_left) \
    FIELD(u8, fleet_column) \
    FIELD(u8, fleet_row) \
    FIELD(u8, left_reach) \
    FIELD(u8, right_reach) \
    FIELD(u8, is_heading_left) \
    FIELD(u8, turns_a_march) \
    FIELD(u8, countdown) \
    FIELD(u8, killed_column) \
    FIELD(u8, killed_row)

DECLARE_GAME_STATE;

#endif
