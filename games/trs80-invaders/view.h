// The parts of the view. Each `start` follows a cleared screen, and each `step` a turn.
#ifndef VIEW_H
#define VIEW_H

#include "base/types.h"

// The invaders, the base and what flies between them.
void field_start(void);
void field_step(void);

// The top line and the messages. Only a kill, a lost life or the end changes them.
void panel_start(void);
void panel_step(void);

// Needed only in a turn with events, or while sound_effect is not 0. Clearing that stops it.
void sound_step(void);
extern u8 sound_effect;

#endif
