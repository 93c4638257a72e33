// Plays three waves. Before each shot it tries out every place in reach on a copy of the rules'
// state, and takes the quickest hit that it can live through.
#include "tests/bot.h"
#include "parts.h"

enum { WAVES = 3, REACH = 60, SPACING = 3, PATIENCE = 90, PAUSE = 6, HORIZON = 56, DEATH = -9999 };

struct plan {
    int x;
    bool fires;
};

static void record_step(u16 buttons)
{
    bot_hold(buttons, 1);
}

// Returns the steps that it took.
static int follow(struct plan plan, void (*step)(u16 buttons))
{
    int steps = 0;

    for (bool fired = false; !fired && steps < (plan.fires ? PATIENCE : PAUSE); steps++) {
        fired = plan.fires && game.ship_x == plan.x && game.shot_state == SHOT_FREE &&
                !game.shot_trigger_held;
        step(fired                  ? BUTTON_FIRE
             : game.ship_x < plan.x ? BUTTON_RIGHT
             : game.ship_x > plan.x ? BUTTON_LEFT
                                    : 0);
    }
    return steps;
}

// Low aliens are the threat, and the flanks decide how soon the rack drops.
static int worth_of_hit(void)
{
    if (game.shot_state == SHOT_SPENT && game.saucer_state == SAUCER_HIT)
        return 2000;
    if (game.shot_state != SHOT_IN_ALIEN)
        return -500;
    int column = (game.rack_blast_x - game.rack_x) / RACK_PITCH;
    return 1000 - game.rack_blast_y + 12 * (RACK_COLUMNS - column);
}

static int worth_of_running(u16 buttons, bool has_fired)
{
    int worth = 0;

    for (int step = 0; step < HORIZON; step++) {
        rules_step(buttons);
        if (has_fired && game.shot_state > SHOT_RISING && worth == 0)
            worth = worth_of_hit();
        if (game.ship_state == SHIP_EXPLODING)
            return DEATH + step;
    }
    return worth;
}

static int worth_of_plan(struct plan plan)
{
    static const u16 escapes[] = {0, BUTTON_LEFT, BUTTON_RIGHT};
    const struct game before = game;
    int steps = follow(plan, rules_step), worth = DEATH;
    const struct game after = game;

    for (unsigned i = 0; i < COUNT_OF(escapes) && worth < DEATH + HORIZON; i++) {
        game = after;
        worth = worth_of_running(escapes[i], plan.fires && steps < PATIENCE);
    }
    game = before;
    return worth - 3 * steps;
}

static struct plan best_plan(void)
{
    struct plan best = {game.ship_x, false};
    int best_worth = worth_of_plan(best);

    for (int offset = -REACH; offset <= REACH; offset += SPACING) {
        for (int fires = offset != -REACH && offset != REACH; fires <= 1; fires++) {
            struct plan plan = {game.ship_x + offset, fires};
            // With nothing to shoot, it drifts towards the alien that moved last.
            bool closer = (offset > 0) == (rack_slot_x(game.rack_cursor) > game.ship_x);
            int worth = worth_of_plan(plan) + (!fires && closer && game.rack_count);

            if (worth > best_worth) {
                best = plan;
                best_worth = worth;
            }
        }
    }
    return best;
}

int main(void)
{
    bot_begin("arcade-invaders", true);
    while (game.waves[0] < WAVES && game.phase != PHASE_OVER) {
        if (game.ship_state == SHIP_FLYING && game.phase == PHASE_PLAY)
            follow(best_plan(), record_step);
        else
            record_step(0);
    }
    bot_print_replay();
}
