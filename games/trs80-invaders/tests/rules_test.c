// The original's check values, and the screen against one drawn afresh from the rules' state.
#include "base/bcd.h"
#include "machines/trs80/trs80.h"
#include "rules.h"
#include "runtime/state.h"
#include "tests/unit.h"

#include <stdlib.h>

static void begin(u8 edition, u8 start, uint32_t high_score)
{
    struct boot given = {.settings = {edition}, .start = start};

    bcd_set(given.high_score, HIGH_SCORE_BYTES, high_score);
    thump_module.reset(&given);
}

static void play(u16 buttons, int turns)
{
    while (turns--)
        thump_module.step(buttons, NULL);
}

// With the bomb held at the top.
static void play_safely(u16 buttons, int turns)
{
    while (turns--) {
        game.bomb_row = 0;
        play(buttons, 1);
    }
}

static void assert_shown(int column, int row, const char *text)
{
    assert_memory_equal(trs80_screen + TRS80_AT(column, row), text, strlen(text));
}

static u8 column_of(int number)
{
    return (u8)(game.fleet_column + number % FILES * FILE_GAP);
}

static u8 row_of(int number)
{
    return (u8)(game.fleet_row + number / FILES * RANK_GAP);
}

static bool is_alive(int number)
{
    return game.ranks[number / FILES] >> number % FILES & 1;
}

// Takes one turn, in which a shot rises into that invader.
static void shoot(int number)
{
    game.shot_column = column_of(number);
    game.shot_row = (u8)(row_of(number) + 1);
    play_safely(0, 1);
    assert_true(game.events & EVENT_KILL);
}

static void clear_wave(void)
{
    for (int number = 0; number < INVADERS; number++)
        shoot(number);
}

TEST(the_start_screen_draws_everything_and_waits_for_space)
{
    begin(EDITION_FULL, 0, 0);
    play(BUTTON_LEFT, 100);
    assert_string_equal(state_report(&thump_module).phase, "ready");
    assert_shown(0, 0, "SCORE 0000");
    assert_shown(57, 0, "LIVES 3");
    assert_shown(22, 10, "PRESS SPACE TO START");
    assert_shown(29, 15, "\x80\xBC\xBF\xBC\x80");
    for (int column = 0; column < TRS80_COLUMNS; column++)
        for (int row = 1; row <= 6; row++)
            assert_int_equal(trs80_screen[TRS80_AT(column, row)] != TRS80_BLOCKS,
                             row % 2 == 0 && column >= 14 && column <= 43 && column % 4 >= 2);
    play(BUTTON_FIRE, 1);
    assert_int_equal(game.phase, PHASE_PLAY);
    assert_shown(22, 10, "\x80\x80");
}

TEST(march_21_is_the_first_drop_and_march_231_lands_at_turn_924)
{
    begin(EDITION_FULL, 1, 0);
    for (int turn = 1; turn <= 924; turn++) {
        assert_int_equal(game.phase, PHASE_PLAY);
        play_safely(0, 1);
        assert_int_equal((game.events & EVENT_MARCH) != 0, turn % 4 == 0);
        assert_int_equal((game.events & EVENT_DROP) != 0, turn % (4 * 35) == 4 * 21);
    }
    assert_int_equal(row_of(23), 13);
    assert_int_equal(game.phase, PHASE_OVER);
    assert_int_equal(game.lives, 3);
    assert_shown(27, 0, "GAME OVER");
}

TEST(only_a_live_rank_lands)
{
    begin(EDITION_FULL, 1, 0);
    for (int number = 16; number < INVADERS; number++)
        shoot(number);
    play_safely(0, 4 * (231 + 2 * 35) - 8 - 1);
    assert_int_equal(game.phase, PHASE_PLAY);
    play_safely(0, 1);
    assert_int_equal(game.phase, PHASE_OVER);
    assert_int_equal(game.fleet_row, 11);
}

TEST(the_base_keeps_to_columns_0_to_61_and_left_comes_before_right)
{
    begin(EDITION_LESSON, 0, 0);
    play(BUTTON_LEFT | BUTTON_RIGHT, 3);
    assert_int_equal(game.base_column, 30);
    play(BUTTON_LEFT, 29);
    assert_int_equal(game.base_column, 1);
    play(BUTTON_LEFT, 5);
    assert_int_equal(game.base_column, 0);
    play(BUTTON_LEFT | BUTTON_RIGHT, 2);
    assert_int_equal(game.base_column, 1);
    play(BUTTON_RIGHT, 70);
    assert_int_equal(game.base_column, 61);
}

TEST(a_shot_rises_a_row_a_turn_and_repeats_in_the_turn_that_it_ends)
{
    begin(EDITION_LESSON, 0, 0);
    play(BUTTON_LEFT, 20);
    for (int turn = 0; turn < 31; turn++) {
        play(BUTTON_FIRE, 1);
        assert_int_equal(game.shot_row, 14 - turn % 15);
        assert_shown(11, game.shot_row, "!");
    }
}

TEST(either_half_of_an_invader_is_a_hit_and_a_gap_is_not)
{
    for (u8 column = 12; column < 48; column++) {
        bool is_hit = column >= 14 && column <= 43 && column % 4 >= 2;

        begin(EDITION_LESSON, 0, 0);
        game.shot_column = column;
        game.shot_row = 7;
        rules_step(0);
        assert_int_equal(game.invaders_left, INVADERS - is_hit);
        assert_int_equal(game.shot_row, is_hit ? NOWHERE : 6);
        assert_int_equal(state_report(&thump_module).score, 10 * is_hit);
    }
}

TEST(an_invader_that_steps_onto_a_shot_is_unharmed)
{
    begin(EDITION_LESSON, 0, 0);
    play(0, 3);
    game.shot_column = 16;
    game.shot_row = 7;
    rules_step(0);
    rules_step(0);
    assert_int_equal(game.invaders_left, INVADERS);
    assert_int_equal(game.shot_row, 5);
}

TEST(the_score_carries_and_wraps_and_the_high_score_keeps_the_total)
{
    begin(EDITION_FULL, 1, 0);
    for (unsigned kills = 1; kills <= 1001; kills++) {
        char digits[] = {(char)('0' + kills / 100 % 10), (char)('0' + kills / 10 % 10),
                         (char)('0' + kills % 10), '0', 0};

        shoot((int)(kills - 1) % INVADERS);
        assert_shown(6, 0, digits);
        assert_int_equal(state_report(&thump_module).score, kills * 10 % 10000);
        assert_int_equal(state_report(&thump_module).high_score, kills * 10);
    }
    play(0, 1000);
    assert_shown(13, 0, "HIGH 010010");
}

TEST(the_high_score_is_compared_from_the_top_and_outlives_a_restart)
{
    static const uint32_t cases[][3] = {
        {990, 1000, 1000}, {1000, 990, 1000}, {2550, 2560, 2560}, {2560, 2550, 2560}};

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        begin(EDITION_FULL, 1, cases[i][0]);
        bcd_set(game.score, SCORE_BYTES, cases[i][1]);
        play(0, 1000);
        play(BUTTON_START, 1);
        assert_int_equal(game.phase, PHASE_PLAY);
        assert_int_equal(state_report(&thump_module).score, 0);
        assert_int_equal(state_report(&thump_module).high_score, cases[i][2]);
    }
}

TEST(waves_take_4_3_2_and_then_1_turn_a_march_counting_the_last_kill)
{
    begin(EDITION_FULL, 1, 0);
    play_safely(BUTTON_LEFT, 2);
    for (int wave = 2; wave <= 6; wave++) {
        int turns = wave < 4 ? 5 - wave : 1;

        clear_wave();
        assert_int_equal(game.wave, wave);
        assert_int_equal(game.invaders_left, INVADERS);
        assert_int_equal(game.base_column, 28);
        assert_int_equal(game.bomb_row, 1);
        for (int turn = 1; turn <= 8; turn++) {
            assert_int_equal(game.fleet_column, 14 + turn / turns);
            assert_int_equal(game.fleet_row, 2);
            play_safely(0, 1);
        }
    }
}

// The outer file dies at every turn from well before the edge until after it.
TEST(only_the_living_touch_an_edge_and_a_reversal_drops_once)
{
    for (int delay = 60; delay < 100; delay++) {
        begin(EDITION_FULL, 1, 0);
        shoot(7);
        shoot(15);
        play_safely(0, delay);
        shoot(23);
        while (game.fleet_row == 2)
            play_safely(0, 1);
        if (delay + 3 <= 84)
            assert_int_equal(column_of(6), 62);
        play_safely(0, 100);
        assert_int_equal(game.fleet_row, 3);
    }
}

TEST(bombs_start_under_live_invaders_and_favour_the_first_eight)
{
    enum { TRIES = 65536 };
    int counts[INVADERS] = {0};

    begin(EDITION_FULL, 1, 0);
    shoot(9);
    const struct game start = game;
    for (int seed = 0; seed < TRIES; seed++) {
        game = start;
        game.random = (u16)seed;
        game.bomb_row = NOWHERE;
        rules_step(0);
        for (int number = 0; number < INVADERS; number++)
            counts[number] +=
                game.bomb_column == column_of(number) && game.bomb_row == row_of(number) + 1;
    }
    for (int number = 0; number < INVADERS; number++)
        assert_int_equal((counts[number] * 128 + TRIES / 2) / TRIES,
                         number == 9 ? 0 : 5 + (number < 8));
}

static void drop_bomb(u8 column, u8 row, u16 buttons)
{
    game.bomb_column = column;
    game.bomb_row = row;
    play(buttons, 1);
}

TEST(a_bomb_costs_a_life_only_as_it_falls_into_the_base)
{
    begin(EDITION_FULL, 1, 0);
    drop_bomb(33, 14, 0);
    drop_bomb(29, 14, 0);
    assert_int_equal(game.bomb_row, 15);
    play(BUTTON_LEFT, 1);
    assert_int_equal(game.bomb_row, NOWHERE);
    for (u8 hits = 0; hits < 3; hits++) {
        assert_int_equal(game.lives, 3 - hits);
        assert_int_equal(game.phase, PHASE_PLAY);
        drop_bomb((u8)(29 + hits), 14, 0);
        assert_int_equal(game.bomb_row, NOWHERE);
        assert_int_equal(game.base_column, 29);
    }
    assert_int_equal(game.phase, PHASE_OVER);
    assert_shown(63, 0, "0");
}

TEST(the_lesson_has_no_bombs_or_sound_and_stops_coming_down_on_row_9)
{
    begin(EDITION_LESSON, 0, 0);
    for (int number = 16; number < INVADERS; number++)
        shoot(number);
    game.bomb_row = NOWHERE;
    for (int turn = 9; turn <= 3000; turn++) {
        u8 column = game.fleet_column;

        play(0, 1);
        assert_int_equal(game.bomb_row, NOWHERE);
        assert_int_equal(thump_module.commands->count, 0);
        assert_int_equal(game.fleet_row == 9, turn >= 924);
        if (turn > 924)
            assert_int_equal(abs(game.fleet_column - column), turn % 4 == 0);
    }
}

TEST(the_lesson_has_one_wave)
{
    begin(EDITION_LESSON, 0, 0);
    clear_wave();
    game.bomb_row = NOWHERE;
    play(BUTTON_FIRE, 500);
    assert_int_equal(game.invaders_left, 0);
    assert_shown(0, 0, "SCORE 0240");
    play(BUTTON_START, 5);
    assert_int_equal(game.invaders_left, INVADERS);
    assert_int_equal(game.fleet_column, 15);
}

TEST(keys_choose_the_edition_but_never_end_a_full_game)
{
    begin(EDITION_FULL, 0, 0);
    play(BUTTON_LESSON, 1);
    assert_int_equal(game.phase, PHASE_LESSON);
    play(BUTTON_FULL, 1);
    assert_int_equal(game.phase, PHASE_READY);
    play(BUTTON_FIRE, 1);
    play(BUTTON_LESSON | BUTTON_FULL | BUTTON_START, 8);
    assert_int_equal(game.phase, PHASE_PLAY);
    assert_int_equal(game.fleet_column, 16);
}

// A letter for each thing: invader, base, shot or bomb.
static void sketch(char things[TRS80_SCREEN_SIZE])
{
    memset(things, 0, TRS80_SCREEN_SIZE);
    if (game.bomb_row != NOWHERE)
        things[TRS80_AT(game.bomb_column, game.bomb_row)] = 'z';
    if (game.shot_row != NOWHERE)
        things[TRS80_AT(game.shot_column, game.shot_row)] = '!';
    for (int number = 0; number < INVADERS; number++)
        if (is_alive(number)) {
            assert_in_range(column_of(number), 0, 62);
            memset(things + TRS80_AT(column_of(number), row_of(number)), 'i', INVADER_WIDTH);
        }
    memset(things + TRS80_AT(game.base_column, BASE_ROW), 'b', BASE_WIDTH);
}

// Below the messages, and apart from a fresh burst.
static void assert_screen_follows_rules(int turns_since_kill)
{
    char things[TRS80_SCREEN_SIZE];
    int burst_at = TRS80_AT(game.killed_column, game.killed_row);

    sketch(things);
    for (int at = 2 * TRS80_COLUMNS; at < TRS80_SCREEN_SIZE; at++)
        if ((turns_since_kill >= 2 || at < burst_at || at > burst_at + 1) &&
            ((trs80_screen[at] != TRS80_BLOCKS) != (things[at] != 0) ||
             (trs80_screen[at] == '!') != (things[at] == '!')))
            fail_msg("character %d is 0x%02X, for '%c'", at, trs80_screen[at], things[at]);
}

// RANDOM_STEPS makes it longer.
TEST(random_play_leaves_nothing_behind_on_the_screen)
{
    const char *asked = getenv("RANDOM_STEPS");
    uint64_t seed = 80;
    int turns_since_kill = 2, kills = 0;
    u16 buttons = 0;

    begin(EDITION_FULL, 1, 0);
    for (long step = asked ? strtol(asked, NULL, 10) : 40000; step; step--) {
        if (!unit_random(&seed, 6))
            buttons = (u16)unit_random(&seed, unit_random(&seed, 200) ? BUTTON_START : 0x200);
        play(buttons, 1);
        kills += (game.events & EVENT_KILL) != 0;
        turns_since_kill = game.events & EVENT_KILL ? 0 : turns_since_kill + 1;
        if (game.phase != PHASE_READY && game.invaders_left)
            assert_screen_follows_rules(turns_since_kill);
    }
    assert_true(kills > 100);
}

TEST(enter_must_be_pressed_after_the_end_to_play_again)
{
    begin(EDITION_FULL, 1, 0);
    play_safely(BUTTON_START, 1000);
    assert_int_equal(game.phase, PHASE_OVER);
    play(0, 1);
    play(BUTTON_START, 1);
    assert_int_equal(game.phase, PHASE_PLAY);
}
