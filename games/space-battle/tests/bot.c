// Usage: space-battle-bot FILE
// Plays a whole game from the menu and records it. The bot only presses buttons: it tries each
// column on a copy of the rules' state, and flies to the one that turns out best.
#include "rules.h"
#include "runtime/names.h"
#include "runtime/replay.h"

#include <limits.h>
#include <stdlib.h>

enum {
    LOOK_AHEAD_TICKS = 45,
    TICKS_BETWEEN_PLANS = 6,
    READING_TICKS = 75,
    KILL_WORTH = 10,
    SHIP_WORTH = 1000
};

static struct replay replay = {.game = "space-battle"};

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

static void hold(u16 buttons, int ticks)
{
    while (ticks--) {
        thump_module.step(buttons, NULL);
        replay_add(&replay, buttons);
    }
}

static void play(void)
{
    hold(0, READING_TICKS);
    hold(BUTTON_START, 1);
    while (game.phase != PHASE_WON && game.phase != PHASE_OVER) {
        if (game.phase != PHASE_PLAY) {
            hold(0, 1);
            continue;
        }
        int column = best_column();
        for (int tick = 0; tick < TICKS_BETWEEN_PLANS; tick++)
            hold(buttons_towards(column), 1);
    }
    hold(0, READING_TICKS);
}

int main(int count, char **arguments)
{
    struct problem problem = {0};

    if (count != 2) {
        fputs("usage: space-battle-bot FILE\n", stderr);
        return 2;
    }
    replay.boot = boot_defaults(&about);
    thump_module.reset(&replay.boot);
    play();
    replay_seal(&replay, &thump_module);
    bool ok = game.phase == PHASE_WON ? replay_write(&replay, &about, arguments[1], &problem)
                                      : fail(&problem, "lost on level %d", game.level);
    replay_free(&replay);
    return ok ? 0 : problem_report(&problem);
}
