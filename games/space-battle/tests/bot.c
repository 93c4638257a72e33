// Plays from the menu to victory. It tries each column on a copy of the rules' state, and flies to
// the one that turns out best.
#include "tests/bot.h"
#include "rules.h"

#include <limits.h>
#include <stdlib.h>

enum {
    LOOK_AHEAD_TICKS = 45,
    TICKS_BETWEEN_PLANS = 6,
    READING_TICKS = 75,
    KILL_WORTH = 10,
    SHIP_WORTH = 1000
};

static u16 buttons_towards(int column)
{
    if (column == game.ship_column)
        return BUTTON_FIRE;
    return BUTTON_FIRE | (column < game.ship_column ? BUTTON_LEFT : BUTTON_RIGHT);
}

// What happens sooner counts for more, and a long flight costs a little.
static int worth_of(int column)
{
    const struct game now = game;
    int worth = -abs(column - game.ship_column) * KILL_WORTH;

    for (int left = LOOK_AHEAD_TICKS; left && game.phase == PHASE_PLAY; left--) {
        int enemies = game.enemies_left;

        rules_step(buttons_towards(column));
        worth += (enemies - game.enemies_left) * KILL_WORTH * left;
        if (game.phase == PHASE_EXPLOSION)
            worth -= SHIP_WORTH * left;
    }
    game = now;
    return worth;
}

static int best_column(void)
{
    int best = game.ship_column, best_worth = INT_MIN;

    for (int column = LEFT_COLUMN; column <= RIGHT_COLUMN; column++) {
        int worth = worth_of(column);

        if (worth > best_worth) {
            best = column;
            best_worth = worth;
        }
    }
    return best;
}

int main(void)
{
    bot_begin("space-battle", false);
    bot_hold(0, READING_TICKS);
    bot_hold(BUTTON_START, 1);
    while (game.phase != PHASE_WON && game.phase != PHASE_OVER) {
        if (game.phase != PHASE_PLAY) {
            bot_hold(0, 1);
            continue;
        }
        int column = best_column();
        for (int tick = 0; tick < TICKS_BETWEEN_PLANS; tick++)
            bot_hold(buttons_towards(column), 1);
    }
    bot_hold(0, READING_TICKS);
    bot_print_replay();
}
