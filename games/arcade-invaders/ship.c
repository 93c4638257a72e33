#include "parts.h"

enum { LEFTMOST = 16, RIGHTMOST = 185, GRACE_STEPS = 48, EXPLOSION_STEPS = 60, FLICKER_STEPS = 5 };

void ship_reset(u8 wait)
{
    game.ship_state = SHIP_WAITING;
    game.ship_steps = wait;
    game.ship_x = LEFTMOST;
    game.ship_grace = GRACE_STEPS;
}

void ship_take_hit(void)
{
    if (game.ship_state == SHIP_EXPLODING)
        return;
    game.ship_state = SHIP_EXPLODING;
    game.ship_steps = 0;
}

static u8 explode(void)
{
    if (++game.ship_steps % FLICKER_STEPS)
        return 0;
    game.ship_out_of_action = 1;
    game.ship_grace = GRACE_STEPS;
    if (game.ship_steps == EXPLOSION_STEPS) {
        field_clear(game.ship_x, art_width(ART_SHIP), SHIP_Y, CELL_HEIGHT);
        return 1;
    }
    field_paint(BRUSH_REPLACE, (u8)(ART_WRECK + game.ship_steps / FLICKER_STEPS % 2), game.ship_x,
                SHIP_Y);
    return 0;
}

u8 ship_step(u16 buttons)
{
    if (game.ship_state == SHIP_EXPLODING)
        return explode();
    if (game.ship_state == SHIP_WAITING) {
        if (--game.ship_steps)
            return 0;
        game.ship_state = SHIP_FLYING;
        game.ship_out_of_action = 0;
    } else if (game.ship_grace) {
        game.ship_grace--;
    }
    if (buttons & BUTTON_RIGHT)
        game.ship_x = (u8)(game.ship_x + (game.ship_x < RIGHTMOST));
    else if (buttons & BUTTON_LEFT)
        game.ship_x = (u8)(game.ship_x - (game.ship_x > LEFTMOST));
    field_paint(BRUSH_REPLACE, ART_SHIP, game.ship_x, SHIP_Y);
    return 0;
}
