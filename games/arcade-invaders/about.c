#include "runtime/about.h"
#include "rules.h"

static const char *phase_name(void)
{
    if (game.phase == PHASE_PLAY)
        return "play";
    if (game.ships[0] || game.ships[1])
        return "ready";
    return game.has_played ? "over" : "title";
}

static void report(struct report *row)
{
    row->phase = phase_name();
    row->score = bcd_value(score_of(game.player), SCORE_BYTES);
    row->high_score = bcd_value(game.high_score, SCORE_BYTES);
    row->lives = game.ships[game.player];
    row->level = game.waves[game.player] + 1U;
    row->enemies = game.rack_count;
    row->sounds = game.sounds_begun;
    row->columns[0] = game.player + 1;
    row->columns[1] = game.rack_x;
    row->columns[2] = game.rack_y;
    row->columns[3] = game.ship_state == SHIP_WAITING ? 0 : game.ship_x;
    row->columns[4] = game.saucer_state >= SAUCER_FLYING ? game.saucer_x : 0;
    for (int bomb = 0; bomb < BOMBS; bomb++)
        row->columns[5] += game.bomb_steps[bomb] != 0;
}

const struct about about = {
    .title = "Night Marchers",
    .summary = "The 1978 arcade game, true to the frame, with its sound circuits.",
    .rate = 4992000.0 / (320 * 262),
    .settings =
        {
            [SETTING_SHIPS] = {"ships", "Ships to start with", 3, 6, .initial = 3},
            [SETTING_EXTRA_SHIP] = {"extra-ship", "The score that earns one more",
                                    .choices = {"1500", "1000"}},
            // A cabinet has one high score, and its buttons can overrule this.
            [SETTING_PLAYERS] = {"players", "How many play when Start is pressed", 1, 2,
                                 .initial = 1, .is_cosmetic = 1},
            [SETTING_MIX] = {"mix", "Sound levels: for any speaker, or as on the board",
                             .choices = {"balanced", "board"}, .is_cosmetic = 1},
        },
    .controls =
        {
            {BUTTON_LEFT, "Move left"},
            {BUTTON_RIGHT, "Move right"},
            {BUTTON_FIRE, "Fire"},
            {BUTTON_START, "Start"},
            {BUTTON_ONE_PLAYER, "One player", "one"},
            {BUTTON_TWO_PLAYERS, "Two players", "two"},
            {BUTTON_COIN, "Coin (not needed)", "coin"},
        },
    .sounds = {"saucer", "shot", "explosion", "invader_hit", "extra_ship", "fleet1", "fleet2",
               "fleet3", "fleet4", "saucer_hit"},
    .columns = {"player", "rack_x", "rack_y", "ship_x", "saucer_x", "bombs"},
    .report = report,
};

DESCRIBE_GAME_STATE;
