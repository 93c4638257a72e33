// What the background needs from the sprites.
#ifndef STAGE_SPRITES_H
#define STAGE_SPRITES_H

#include "base/types.h"

// Takes away the sprites over these cells until the step's end.
void stage_lift_sprites(u8 column, u8 row, u8 columns, u8 rows);

#endif
