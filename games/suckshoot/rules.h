// SuckShoot, by the rules of Keith "Akuyou"'s DOS version: shoot each bat before it grows close
// enough to bite. Positions are centres, on a field 160 units wide and 200 high.
#ifndef SUCKSHOOT_RULES_H
#define SUCKSHOOT_RULES_H

#include "base/game.h"

enum { PHASE_TITLE, PHASE_PLAY, PHASE_OVER };
enum { EVENT_FIRE = 1, EVENT_KILL = 2, EVENT_BITE = 4 };

enum {
    FIELD_WIDTH = 160,
    FIELD_HEIGHT = 200,
    SCORE_BYTES = 4,
    FIRST_SCALE = 16,
    BITING_SCALE = 64
};

#define GAME_STATE(FIELD, ARRAY) \
    FIELD(u16, random) \
    FIELD(u8, phase) \
    FIELD(u8, age) /* steps on the title, or since the loss */ \
    FIELD(u8, was_pressing) \
    FIELD(u8, events) /* of this step */ \
    FIELD(u8, sound_timer) \
    FIELD(u8, cursor_x) \
    FIELD(u8, cursor_y) \
    FIELD(u8, bat_x) \
    FIELD(u8, bat_y) \
    FIELD(u8, bat_scale) \
    FIELD(u8, wings) \
    FIELD(u8, speed) \
    FIELD(u8, growth) \
    FIELD(u8, lives) \
    FIELD(u8, is_record) \
    ARRAY(u8, score, SCORE_BYTES) \
    ARRAY(u8, high_score, SCORE_BYTES)
DECLARE_GAME_STATE;

#endif
