// The player's shot.
#include "parts.h"

enum {
    MUZZLE_X = 8,
    MUZZLE_Y = 40,
    SPEED = 4,
    SAUCER_REACH = 206,
    CEILING = 216,
    BURST_STEPS = 16,
    COUNT_PERIOD = 15 * 256 // The saucer's points and its side both come round in this many.
};

static u8 paint_shot(enum brush brush)
{
    return field_paint(brush, ART_SHOT, game.shot_x, game.shot_y);
}

static void paint_burst(enum brush brush)
{
    field_paint(brush, ART_SHOT_BURST, (i16)(game.shot_x - 3), (i16)(game.shot_y - 2));
}

void shot_reset(void)
{
    game.shot_state = SHOT_FREE;
    game.shot_count = game.shot_x = game.shot_trigger_held = 0;
}

void shot_read_trigger(u16 buttons)
{
    u8 held = (buttons & BUTTON_FIRE) != 0;

    if (game.ship_state != SHIP_FLYING || game.shot_state != SHOT_FREE)
        return;
    if (held && !game.shot_trigger_held)
        game.shot_state = SHOT_REQUESTED;
    game.shot_trigger_held = held && game.phase != PHASE_DEMO;
}

static void launch(void)
{
    game.shot_state = SHOT_RISING;
    game.shot_x = (u8)(game.ship_x + MUZZLE_X);
    game.shot_y = MUZZLE_Y;
    paint_shot(BRUSH_ADD);
}

static void rise(void)
{
    paint_shot(BRUSH_ERASE);
    game.shot_y += SPEED;
    if (!paint_shot(BRUSH_ADD) && game.shot_y < CEILING)
        return;
    if (game.shot_y >= SAUCER_REACH && game.shot_y < CEILING) {
        game.shot_state = SHOT_SPENT;
        saucer_take_hit();
    } else if (game.shot_y < CEILING && rack_take_hit(game.shot_x, game.shot_y)) {
        game.shot_state = SHOT_IN_ALIEN;
    } else {
        game.shot_state = SHOT_BURSTING;
        game.shot_steps = 0;
    }
}

static void finish(void)
{
    game.shot_state = SHOT_FREE;
    game.shot_x = 0;
    game.shot_count = (u16)((game.shot_count + 1) % COUNT_PERIOD);
    saucer_choose_side();
}

static void burst(void)
{
    if (++game.shot_steps == 1) {
        paint_shot(BRUSH_ERASE);
        paint_burst(BRUSH_ADD);
    } else if (game.shot_steps == BURST_STEPS) {
        paint_burst(BRUSH_ERASE);
        finish();
    }
}

void shot_step(enum half half)
{
    if (half != half_of(game.shot_x))
        return;
    if (game.shot_state == SHOT_REQUESTED) {
        launch();
    } else if (game.shot_state == SHOT_RISING) {
        rise();
    } else if (game.shot_state == SHOT_BURSTING) {
        burst();
    } else if (game.shot_state == SHOT_SPENT) {
        paint_shot(BRUSH_ERASE);
        finish();
    }
}
