// The parts of the view. view.c says when each is drawn.
#ifndef SPACE_BATTLE_VIEW_H
#define SPACE_BATTLE_VIEW_H

#include "machines/zx/zx.h"
#include "rules.h"

// The frame, the stars and all that moves among them. A level is drawn on an empty screen.
void field_draw(void);
void field_update(void);

// The figures under the field.
void panel_draw(void);
void panel_update(void);

// A number as in base/bcd.h, of up to SCORE_BYTES.
void panel_number(u16 cell, u8 attribute, const u8 *number, u8 size);

// The menu and the two endings, on an empty screen. A whole page would hold a real Spectrum up, so
// each update draws one more part of it, and returns 0 once there is none left.
void page_begin(void);
u8 page_update(void);

// Each machine has its own player. Tune A opens the even levels and tune B the odd.
void music_begin(u8 is_tune_b);

// One tick. A tune that is not heard keeps its place.
void music_step(u8 is_heard);

#endif
