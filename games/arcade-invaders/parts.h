// What the files of the rules call in each other.
//
// The original works in two interrupts a frame, and moves a shot or the saucer in the one whose
// half of the screen the beam is not drawing. `half` names that part of the screen.
#ifndef PARTS_H
#define PARTS_H

#include "rules.h"

enum half { HALF_RIGHT, HALF_LEFT };
#define half_of(x) ((x) < 96 ? HALF_LEFT : HALF_RIGHT)

// field.c: the bitmap.
u8 field_paint(enum brush brush, u8 art, i16 x, i16 y);
void field_clear(i16 x, u8 width, i16 y, u8 height);
void field_clear_columns(i16 x, u8 width);
void field_draw_ground(void);
void shields_renew(void);
void shields_save(void);
void shields_draw(void);

// rack.c
#define rack_slot_x(slot) ((i16)(game.rack_x + (slot) % RACK_COLUMNS * RACK_PITCH))
#define rack_slot_y(slot) ((i16)(game.rack_y + (slot) / RACK_COLUMNS * RACK_PITCH))
#define rack_is_alive(slot) (game.rack_alive[game.player * RACK_SLOTS + (slot)])
void rack_renew(u16 wave);
void rack_save(void);
void rack_load(void);
void rack_draw_one(void);
void rack_select_next(void);
void rack_test_edge(void);
// The row or column, from 0, that lies this far from the reference; -1 if it is not beyond it.
i16 rack_index_at(i16 distance);
// Kills the alien in the slot that a shot at this place belongs to, if there is one.
u8 rack_take_hit(i16 x, i16 y);

// march.c
void march_reset(void);
void march_step(void);

// ship.c
enum { SHIP_WAIT = 128 };
void ship_reset(u8 wait);
// Returns 1 on the step that its explosion ends.
u8 ship_step(u16 buttons);
void ship_take_hit(void);

// shot.c
void shot_reset(void);
void shot_read_trigger(u16 buttons);
void shot_step(enum half half);

// bomb.c
void bombs_reset(void);
void bomb_step(u8 bomb, enum half half);

// saucer.c
void saucer_reset(void);
void saucer_count_down(void);
// Returns 0 if it leaves this turn to the squiggly bomb.
u8 saucer_step(enum half half);
void saucer_take_hit(void);
void saucer_choose_side(void);

// score.c
void score_add(u16 points);
// The hundreds and thousands that the screen shows, as two digits; none in the demonstration.
u8 score_shown_hundreds(void);

// play.c: one frame of a game or of the demonstration.
enum outcome { PLAY_GOES_ON, PLAY_SHIP_LOST, PLAY_WAVE_CLEARED };
// Gives the player the aliens and shields of a wave, counted from 0.
void play_renew_wave(u16 wave);
// Begins a wave or a turn, on a blank field.
void play_begin(void);
enum outcome play_step(u16 buttons);
u16 play_sounds(void);

#endif
