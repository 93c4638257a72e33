#include "runtime/about.h"
#include "rules.h"

static int32_t row_or_none(u8 row)
{
    return row == NOWHERE ? -1 : row;
}

static void report(struct report *row)
{
    static const char *const phases[] = {[PHASE_PLAY] = "play",
                                         [PHASE_LESSON] = "play",
                                         [PHASE_READY] = "ready",
                                         [PHASE_OVER] = "over"};
    uint32_t total = bcd_value(game.score, SCORE_BYTES);
    uint32_t high_score = bcd_value(game.high_score, SCORE_BYTES);

    row->phase = phases[game.phase];
    row->score = bcd_value(game.score + SCORE_BYTES - SHOWN_SCORE_BYTES, SHOWN_SCORE_BYTES);
    row->high_score = total > high_score ? total : high_score;
    row->lives = game.lives;
    row->level = game.wave;
    row->enemies = game.invaders_left;
    row->sounds = game.edition == EDITION_FULL ? game.events & (EVENT_DROP - 1) : 0;
    row->columns[0] = game.base_column;
    row->columns[1] = (u8)(game.fleet_column + game.left_reach);
    row->columns[2] = game.fleet_row;
    row->columns[3] = row_or_none(game.shot_row);
    row->columns[4] = row_or_none(game.bomb_row);
    row->columns[5] = game.edition;
}

const struct about about = {
    .title = "Invaders",
    .summary = "Three rows of eight march down in block graphics, faster with every wave.",
    .rate = 15,
    .settings = {{"edition", "The finished game, or the lesson: one wave, no bombs and no end",
                  .choices = {"full", "lesson"}}},
    .controls =
        {
            {BUTTON_LEFT, "Left"},
            {BUTTON_RIGHT, "Right"},
            {BUTTON_FIRE, "Fire"},
            {BUTTON_START, "Play again"},
            {BUTTON_FULL, "The full game", "full", "1"},
            {BUTTON_LESSON, "The lesson", "lesson", "2"},
        },
    .sounds = {"march", "shot", "kill", "wave", "struck", "over"},
    .columns = {"base", "fleet_column", "fleet_row", "shot_row", "bomb_row", "edition"},
    .report = report,
};

DESCRIBE_GAME_STATE;
