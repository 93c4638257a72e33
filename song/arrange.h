// A song for the other chip.
#ifndef SONG_ARRANGE_H
#define SONG_ARRANGE_H

#include "song/score.h"

// For the beeper, the first voice's notes become blips of 1/32 s and its noise is left out. For the
// AY, each tone becomes a plucked note in the first voice. `arranged` is the caller's to free.
// False if it would pass the limits of a score.
bool score_arrange(const struct score *score, enum score_chip chip, struct score *arranged);

#endif
