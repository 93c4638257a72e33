// The screen shows four digits and wraps. The true total is kept, for the high score.
#include "base/bcd.h"
#include "parts.h"

enum { EXTRA_SHIP_STEPS = 56 };

static const u8 extra_ship_scores[][SCORE_BYTES] = {{0, 0, 0x15, 0}, {0, 0, 0x10, 0}};

void score_add(u16 points)
{
    u8 *score = score_of(game.player);

    if (game.phase == PHASE_DEMO)
        return;
    for (; points; points -= 10)
        bcd_add(score, SCORE_BYTES, 0x10);
    if (game.had_extra_ship[game.player] ||
        bcd_is_less(score, extra_ship_scores[boot.settings[SETTING_EXTRA_SHIP]], SCORE_BYTES))
        return;
    game.had_extra_ship[game.player] = 1;
    game.ships[game.player]++;
    game.extra_ship_steps = EXTRA_SHIP_STEPS;
}

u8 score_shown_hundreds(void)
{
    return game.phase == PHASE_DEMO ? 0 : score_of(game.player)[SCORE_BYTES - 2];
}
