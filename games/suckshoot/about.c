#include "runtime/about.h"
#include "rules.h"

static void report(struct report *row)
{
    static const char *const phases[] = {"title", "play", "over"};

    *row = (struct report){
        .phase = phases[game.phase],
        .score = bcd_value(game.score, SCORE_BYTES),
        .lives = game.lives,
        .level = 1,
        .enemies = game.phase == PHASE_PLAY,
        .sounds = game.events,
        .columns = {game.cursor_x, game.cursor_y, game.bat_x, game.bat_y, game.bat_scale,
                    game.speed},
    };
}

const struct about about = {
    .title = "SuckShoot",
    .summary = "Shoot each bat before it flies close enough to bite. Every one is quicker.",
    .rate = 30,
    .controls =
        {
            {BUTTON_LEFT, "Aim left"},
            {BUTTON_RIGHT, "Aim right"},
            {BUTTON_UP, "Aim up"},
            {BUTTON_DOWN, "Aim down"},
            {BUTTON_FIRE, "Shoot"},
            {BUTTON_ALT, "Aim faster"},
            {BUTTON_START, "Start"},
        },
    .sounds = {"fire", "kill", "bite"},
    .columns = {"cursor_x", "cursor_y", "bat_x", "bat_y", "bat_scale", "speed"},
    .report = report,
};

DESCRIBE_GAME_STATE;
