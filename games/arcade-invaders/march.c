// The four marching tones. They keep a time of their own, which drifts against the rack's steps.
#include "parts.h"

enum { FIRST_WAIT = 64, HOLD_STEPS = 4, TONES = 4 };

static const u8 least_aliens[] = {50, 43, 36, 28, 22, 17, 13, 10, 8, 7, 6, 5, 4, 3, 2, 1};
static const u8 delays[] = {52, 46, 39, 34, 28, 24, 21, 19, 16, 14, 13, 12, 11, 9, 7, 5};

static void prepare_next_beat(void)
{
    u8 pace = 0;

    while (pace < COUNT_OF(delays) - 1 && game.rack_count < least_aliens[pace])
        pace++;
    game.march_delay = delays[pace];
    game.march_next = (u8)((game.march_next + 1) % TONES);
}

void march_reset(void)
{
    game.march_timer = FIRST_WAIT;
    game.march_sound = game.march_hold = game.march_next = 0;
    prepare_next_beat();
}

void march_step(void)
{
    if (--game.march_hold == 0 || game.ship_out_of_action)
        game.march_sound = 0;
    if (game.ship_out_of_action || --game.march_timer != 0 || game.rack_count == 0)
        return;
    game.march_sound = (u16)(SOUND_FLEET << game.march_next);
    game.march_hold = HOLD_STEPS;
    // The delay is the one looked up at the last beat, so a change of pace lags.
    game.march_timer = game.march_delay;
    prepare_next_beat();
}
