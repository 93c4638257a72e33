// In place of stage/sprites.c, whose bookkeeping would cost a Model I more than the drawing.
#include "stage/sprites.h"

#include "machines/trs80/trs80.h"
#include "stage/sound.h"
#include "stage/stage.h"

_Static_assert((int)TRS80_SPRITES == (int)STAGE_SPRITES, "the bus has every sprite");

void stage_start(void)
{
    stage_clear();
}

void stage_clear(void)
{
    bus_blank_layers();
    trs80_clear();
}

void stage_sprite(u8 number, u8 art, i16 x, i16 y)
{
    if (number < STAGE_SPRITES) {
        struct trs80_sprite *sprite = trs80_sprites + number;

        sprite->x = x;
        sprite->y = y;
        sprite->art = art;
    }
}

// The background is a layer of its own, so it can change under a sprite.
void stage_lift_sprites(u8 column, u8 row, u8 columns, u8 rows)
{
    (void)column;
    (void)row;
    (void)columns;
    (void)rows;
}

void stage_show(void)
{
    bus_show_sprites();
    stage_sound_step();
}
