// The rules of the 1978 arcade game, one step a frame. Hits and erosion go by pixels, so the
// playing field's bitmap is part of the state. Positions are a cell's bottom left pixel, with x
// from the left and y from the bottom. The game uses no random numbers.
#ifndef RULES_H
#define RULES_H

#include "base/game.h"
#include "bitmap.h"

enum { SETTING_SHIPS, SETTING_EXTRA_SHIP, SETTING_PLAYERS, SETTING_MIX };

enum { BUTTON_ONE_PLAYER = BUTTON_1, BUTTON_TWO_PLAYERS = BUTTON_2, BUTTON_COIN = BUTTON_5 };

enum phase {
    // The attract cycle.
    PHASE_TITLE,
    PHASE_DEMO,
    PHASE_DEMO_END,
    PHASE_INVITATION,
    PHASE_CREDITED,
    // A game.
    PHASE_WIPE_FOR_TURN,
    PHASE_TURN,
    PHASE_WIPE_FOR_WAVE,
    PHASE_PLAY,
    PHASE_PLAYER_OVER,
    PHASE_HANDOVER,
    PHASE_OVER,
    PHASE_COUNT
};

// In steps. A page with its joke is longer.
enum { TITLE_STEPS = 604, INVITATION_STEPS = 410, JOKE_STEPS = 480, TURN_STEPS = 176 };

// Bits of game.sounds.
enum {
    SOUND_SAUCER = 0x001,
    SOUND_SHOT = 0x002,
    SOUND_EXPLOSION = 0x004,
    SOUND_INVADER_HIT = 0x008,
    SOUND_EXTRA_SHIP = 0x010,
    SOUND_FLEET = 0x020, // The first of four.
    SOUND_SAUCER_HIT = 0x200
};

enum {
    PLAYERS = 2,
    SCORE_BYTES = HIGH_SCORE_BYTES,
    RACK_COLUMNS = 11,
    RACK_ROWS = 5,
    RACK_SLOTS = RACK_COLUMNS * RACK_ROWS,
    RACK_PITCH = 16,
    SHIELDS = 4,
    SHIELD_WIDTH = 22,
    SHIELD_BYTES = SHIELDS * SHIELD_WIDTH * 2,
    GROUND_Y = 16,
    SHIP_Y = 32,
    SHIELD_Y = 48,
    SAUCER_Y = 208,
    FIELD_TOP = 224,
    FIELD_STRIP = 16 // Each bit of game.field_changes stands for this many columns.
};

enum { SHIP_WAITING, SHIP_FLYING, SHIP_EXPLODING };
enum { SHOT_FREE, SHOT_REQUESTED, SHOT_RISING, SHOT_BURSTING, SHOT_IN_ALIEN, SHOT_SPENT };
enum { BOMB_ROLLING, BOMB_PLUNGER, BOMB_SQUIGGLY, BOMBS };
enum { SAUCER_AWAY, SAUCER_DUE, SAUCER_FLYING, SAUCER_HIT };

// Each part of the state has a file of that name. The aliens' shots are called bombs.
#define GAME_STATE(FIELD, ARRAY) \
    FIELD(u8, phase) \
    FIELD(u16, phase_steps) \
    FIELD(u16, buttons) \
    FIELD(u8, with_jokes) \
    FIELD(u8, has_played) \
    FIELD(u8, credits) \
    FIELD(u8, players) \
    FIELD(u8, player) \
    FIELD(u8, cleared_steps) \
    FIELD(u8, turn) \
    FIELD(u16, sounds) \
    FIELD(u16, sounds_begun) \
    ARRAY(u8, high_score, SCORE_BYTES) \
    ARRAY(u8, scores, (PLAYERS * SCORE_BYTES)) \
    ARRAY(u8, ships, PLAYERS) \
    ARRAY(u8, had_extra_ship, PLAYERS) \
    FIELD(u8, extra_ship_steps) \
    ARRAY(u16, waves, PLAYERS) \
    ARRAY(u8, shields, (PLAYERS * SHIELD_BYTES)) \
    ARRAY(u8, rack_alive, (PLAYERS * RACK_SLOTS)) \
    ARRAY(i16, rack_saved_x, PLAYERS) \
    ARRAY(i16, rack_saved_y, PLAYERS) \
    ARRAY(u8, rack_saved_leftward, PLAYERS) \
    FIELD(u8, rack_count) \
    FIELD(i16, rack_x) \
    FIELD(i16, rack_y) \
    FIELD(i16, rack_stride) \
    FIELD(u8, rack_drop) \
    FIELD(u8, rack_picture) \
    FIELD(u8, rack_cursor) \
    FIELD(u8, rack_cursor_drawn) \
    FIELD(u8, rack_landed) \
    FIELD(u8, rack_blast_steps) \
    FIELD(i16, rack_blast_x) \
    FIELD(i16, rack_blast_y) \
    FIELD(u8, march_timer) \
    FIELD(u8, march_delay) \
    FIELD(u8, march_hold) \
    FIELD(u8, march_next) \
    FIELD(u16, march_sound) \
    FIELD(u8, ship_state) \
    FIELD(u8, ship_x) \
    FIELD(u8, ship_steps) \
    FIELD(u8, ship_out_of_action) \
    FIELD(u8, ship_grace) \
    FIELD(u8, shot_state) \
    FIELD(u8, shot_x) \
    FIELD(u8, shot_y) \
    FIELD(u8, shot_steps) \
    FIELD(u8, shot_trigger_held) \
    FIELD(u16, shot_count) \
    ARRAY(u8, bomb_steps, BOMBS) \
    ARRAY(u8, bomb_burst_turns, BOMBS) \
    ARRAY(u8, bomb_x, BOMBS) \
    ARRAY(u8, bomb_y, BOMBS) \
    ARRAY(u8, bomb_next_column, BOMBS) \
    FIELD(u8, bomb_rolling_ready) \
    FIELD(u8, bomb_plunger_retired) \
    FIELD(u8, saucer_state) \
    FIELD(u16, saucer_timer) \
    FIELD(u8, saucer_x) \
    FIELD(u8, saucer_leftward) \
    FIELD(u8, saucer_hit_turns) \
    FIELD(u16, saucer_points) \
    FIELD(u16, field_changes) \
    ARRAY(u8, field, BITMAP_BYTES)

DECLARE_GAME_STATE;

#define is_in_game() (game.phase >= PHASE_WIPE_FOR_TURN)
#define score_of(player) (&game.scores[(player)*SCORE_BYTES])

#endif
