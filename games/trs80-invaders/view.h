// The parts of the view. Each `start` follows a cleared screen, and each `step` a turn.
#ifndef VIEW_H
#define VIEW_H

// The invaders, the base and what flies between them.
void field_start(void);
void field_step(void);

// The top line and the messages.
void panel_start(void);
void panel_step(void);

void sound_start(void);
void sound_step(void);

#endif
