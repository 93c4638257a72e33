#include "runtime/about.h"
#include "rules.h"

static void report(struct report *row)
{
    static const char *const phases[] = {
        [PHASE_PAUSE] = "pause", [PHASE_PLAY] = "play", [PHASE_EXPLOSION] = "explosion",
        [PHASE_FADE] = "fade",   [PHASE_MENU] = "menu", [PHASE_OVER] = "over",
        [PHASE_WON] = "won",
    };

    row->phase = phases[game.phase];
    row->score = bcd_value(game.score, SCORE_BYTES);
    row->high_score = bcd_value(game.high_score, SCORE_BYTES);
    row->lives = game.lives;
    row->level = game.level;
    row->enemies = game.enemies_left;
    row->sounds = game.sounds;
    row->columns[0] = game.ship_column;
    row->columns[1] = game.difficulty;
    row->columns[2] = game.is_muted;
}

const struct about about = {
    .title = "Space Battle",
    .summary = "Thirty swarms of raiders bounce around the sky. Shoot them all.",
    .rate = 50,
    .settings = {{"difficulty", "From 3 the enemies ram; at 2, 4 and 5 they fire five at a time",
                  .least = 1, .most = DIFFICULTY_COUNT, .initial = 3}},
    .controls =
        {
            {BUTTON_LEFT, "Left", .keys = "zo6"},
            {BUTTON_RIGHT, "Right", .keys = "xp7"},
            {BUTTON_FIRE, "Fire", .keys = "v0"},
            {BUTTON_ALT, "Music on or off", "mute", "m"},
            {BUTTON_START, "Start"},
            {BUTTON_1, "Menu: keyboard", "keyboard", "1"},
            {BUTTON_2, "Menu: Kempston", "kempston", "2"},
            {BUTTON_3, "Menu: Sinclair 1", "sinclair1", "3"},
            {BUTTON_4, "Menu: Sinclair 2", "sinclair2", "4"},
            {BUTTON_5, "Menu: difficulty", "difficulty", "5"},
        },
    .sounds = {"shot", "march", "explosion"},
    .columns = {"ship", "difficulty", "muted"},
    .report = report,
};

DESCRIBE_GAME_STATE;
