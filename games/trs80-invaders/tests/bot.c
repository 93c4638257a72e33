// Plays five waves from the start screen. It tries each way of holding the keys for the next turns
// on a copy of the rules' state.
#include "tests/bot.h"
#include "rules.h"

#include <stdlib.h>

enum { TITLE_STEPS = 30, STEPS = 1350, LOOK_AHEAD = 30, LONGEST_WALK = 16 };

// Walks for some turns, and then stands and fires.
struct plan {
    u16 direction;
    int turns;
};

static u16 buttons_of(struct plan plan, int turn)
{
    return turn < plan.turns ? plan.direction : BUTTON_FIRE;
}

// Soon is better, and so is a low invader or an outer one, since either delays the landing.
static int worth_of_kill(const struct game *before, int turn)
{
    int across = (u8)(game.killed_column - before->fleet_column);
    bool is_outer = across == before->left_reach || across == before->right_reach;

    return 200 - 4 * turn + 4 * (game.killed_row - before->fleet_row) + (is_outer ? 24 : 0);
}

// With no kill in reach, it is best to be near the fleet.
static int worth_of_place(void)
{
    int middle = (u8)(game.fleet_column + (game.left_reach + game.right_reach) / 2);

    return -abs(game.base_column - middle);
}

static int worth_of(struct plan plan)
{
    const struct game start = game;
    int worth = 0;

    for (int turn = 0; turn < LOOK_AHEAD; turn++) {
        const struct game before = game;

        rules_step(buttons_of(plan, turn));
        if (game.events & (EVENT_STRUCK | EVENT_OVER) && turn < LOOK_AHEAD / 2)
            worth -= 1000 - 10 * turn;
        if (game.events & EVENT_KILL && worth <= 0 && before.shot_row + turn >= BASE_ROW - 1)
            worth += worth_of_kill(&before, turn);
    }
    worth += worth > 0 ? 0 : worth_of_place();
    game = start;
    return worth;
}

static u16 choose_buttons(void)
{
    struct plan best = {0};
    int most = worth_of(best);

    for (int i = 0; i < 2 * LONGEST_WALK; i++) {
        struct plan plan = {i % 2 ? BUTTON_LEFT : BUTTON_RIGHT, 1 + i / 2};
        int worth = worth_of(plan);

        if (worth > most) {
            most = worth;
            best = plan;
        }
    }
    return buttons_of(best, 0);
}

int main(void)
{
    bot_begin("trs80-invaders", false);
    bot_hold(0, TITLE_STEPS - 1);
    bot_hold(BUTTON_FIRE, 1);
    for (int step = TITLE_STEPS; step < STEPS; step++)
        bot_hold(choose_buttons(), 1);
    bot_print_replay();
}
