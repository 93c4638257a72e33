// Figures are written out as the original game has them, not taken from the rules' constants.
#include "player.h"

static void assert_enemy(int number, u8 column, u8 row, u8 heading)
{
    assert_int_equal(ENEMY(number)[COLUMN], column);
    assert_int_equal(ENEMY(number)[ROW], row);
    assert_int_equal(ENEMY(number)[HEADING], heading);
}

static void assert_opening_layout(void)
{
    static const u8 columns[] = {3, 9, 15, 21, 27}, rows[] = {2, 5, 8, 11};

    for (int i = 0; i < 20; i++)
        assert_enemy(i, columns[i % 5], rows[i / 5], i / 5 % 2 ? DOWN_LEFT : DOWN_RIGHT);
    assert_int_equal(game.enemies_left, 20);
    assert_int_equal(game.enemy_colour, 6);
    assert_int_equal(game.ship_column, 15);
    assert_int_equal(game.bomb_count, 0);
}

static uint32_t score(void)
{
    return bcd_value(game.score, SCORE_BYTES);
}

static void lose_the_game(void)
{
    game.lives = 1;
    lose_a_ship();
    hold_until(0, PHASE_OVER);
}

static void play_again(void)
{
    hold(BUTTON_START, 1);
    hold_until(0, PHASE_MENU);
    hold(BUTTON_START, 1);
    hold_until(0, PHASE_PLAY);
}

TEST(a_game_opens_with_five_lives_and_twenty_enemies)
{
    start_play(3);
    assert_opening_layout();
    assert_int_equal(game.lives, 5);
    assert_int_equal(game.level, 1);
    assert_int_equal(score(), 0);
}

TEST(the_ship_moves_a_column_a_tick_within_the_field_and_right_wins)
{
    start_quiet_play(3);
    play_safely(BUTTON_LEFT, 3);
    assert_int_equal(game.ship_column, 12);
    play_safely(BUTTON_LEFT | BUTTON_RIGHT, 2);
    assert_int_equal(game.ship_column, 14);
    play_safely(BUTTON_LEFT, 20);
    assert_int_equal(game.ship_column, 1);
    play_safely(BUTTON_LEFT | BUTTON_RIGHT, 40);
    assert_int_equal(game.ship_column, 30);
}

TEST(the_shot_rises_from_row_18_to_row_1_in_the_column_it_left)
{
    start_quiet_play(3);
    play_safely(BUTTON_FIRE | BUTTON_RIGHT, 1);
    for (int row = 17; row >= 1; row -= 2) {
        assert_int_equal(game.shot_column, 15);
        assert_int_equal(game.shot_row, row);
        play_safely(0, 1);
    }
    assert_int_equal(game.shot_column, ABSENT);
}

TEST(held_fire_launches_every_19_passes)
{
    start_quiet_play(3);
    for (int pass = 0; pass < 190; pass += 2) {
        play_safely(BUTTON_FIRE, 1);
        assert_int_equal(game.sounds & SOUND_SHOT, pass % 19 == 0 || pass % 19 == 18);
    }
}

TEST(a_shot_kills_the_first_in_a_cell_for_five_points_and_flies_on)
{
    start_quiet_play(3);
    place_enemy(4, 15, 18, UP_LEFT);
    place_enemy(7, 15, 18, UP_LEFT);
    place_enemy(9, 15, 15, UP_LEFT);
    hold(BUTTON_FIRE, 1);
    assert_int_equal(ENEMY(4)[COLUMN], ABSENT);
    assert_int_equal(score(), 5);
    hold(0, 1);
    assert_int_equal(ENEMY(7)[COLUMN], 15);
    assert_int_equal(ENEMY(9)[COLUMN], ABSENT);
    assert_int_equal(score(), 10);
    assert_int_equal(game.enemies_left, 2);
    assert_int_equal(game.sounds, 0);
}

TEST(a_hit_is_tested_after_the_shot_moves_and_before_the_enemies_do)
{
    start_quiet_play(3);
    hold(0, 2);
    place_enemy(0, 15, 18, UP_LEFT);
    place_enemy(1, 14, 17, DOWN_RIGHT);
    hold(BUTTON_FIRE, 1);
    assert_int_equal(ENEMY(0)[COLUMN], ABSENT);
    assert_enemy(1, 15, 18, DOWN_RIGHT);
}

TEST(enemies_step_on_every_third_tick_and_change_colour)
{
    static const u8 colours[] = {6, 7, 1, 2, 3, 4, 5, 6};

    start_play(3);
    for (int tick = 1; tick <= 21; tick++) {
        hold(BUTTON_LEFT, 1);
        assert_enemy(0, (u8)(3 + tick / 3), (u8)(2 + tick / 3), DOWN_RIGHT);
        assert_int_equal(game.enemy_colour, colours[tick / 3]);
        assert_int_equal(game.sounds, tick % 3 ? 0 : SOUND_MARCH);
    }
}

TEST(an_axis_on_its_limit_reverses_and_does_not_move)
{
    start_quiet_play(3);
    place_enemy(0, 1, 9, UP_LEFT);
    place_enemy(1, 30, 9, DOWN_RIGHT);
    place_enemy(2, 9, 1, UP_RIGHT);
    place_enemy(3, 30, 19, DOWN_RIGHT);
    place_enemy(4, 1, 1, DOWN_RIGHT);
    hold(0, 3);
    assert_enemy(0, 1, 8, UP_RIGHT);
    assert_enemy(1, 30, 10, DOWN_LEFT);
    assert_enemy(2, 10, 1, DOWN_RIGHT);
    assert_enemy(3, 30, 19, UP_LEFT);
    assert_enemy(4, 2, 2, DOWN_RIGHT);
}

TEST(enemies_pass_through_each_other)
{
    start_quiet_play(3);
    place_enemy(0, 20, 9, DOWN_RIGHT);
    place_enemy(1, 22, 11, UP_LEFT);
    hold(0, 6);
    assert_enemy(0, 22, 11, DOWN_RIGHT);
    assert_enemy(1, 20, 9, UP_LEFT);
}

TEST(every_200th_tick_deals_headings_to_the_living_from_a_running_counter)
{
    start_quiet_play(3);
    play_safely(0, 199);
    for (int i = 0; i < 10; i += 2)
        place_enemy(i, 25, 9, DOWN_LEFT);
    hold(0, 1);
    for (int i = 0; i < 5; i++)
        assert_enemy(i * 2, 25, 9, (u8)(i % 4));
    assert_int_equal(ENEMY(19)[HEADING], 1);

    play_safely(0, 199);
    assert_int_equal(game.next_heading, 2);
    hold(0, 1);
    assert_int_equal(ENEMY(19)[HEADING], 2);
    clear_level();
    hold_until(0, PHASE_PLAY);
    assert_int_equal(game.next_heading, 3);
    lose_the_game();
    play_again();
    assert_int_equal(game.next_heading, 0);
}

TEST(the_clocks_run_outside_play_and_missed_events_do_not_queue)
{
    open_menu();
    hold(0, 400);
    hold(BUTTON_START, 1);
    int ticks = 401 + hold_until(0, PHASE_PLAY);
    assert_int_equal(game.march_ticks, ticks % 3);
    assert_int_equal(game.turn_ticks, ticks % 200);
    assert_opening_layout();
    hold(0, 1);
    assert_enemy(0, 2, 1, UP_LEFT);
    assert_enemy(1, 10, 1, UP_RIGHT);
    hold(0, 1);
    assert_enemy(0, 2, 1, UP_LEFT);
}

TEST(difficulty_sets_the_floor_the_bombs_and_the_refill)
{
    static const struct {
        u8 floor, bombs, lives;
    } settings[] = {{18, 1, 2}, {18, 5, 2}, {19, 1, 2}, {19, 5, 5}, {19, 5, 2}};

    for (u8 i = 0; i < 5; i++) {
        start_quiet_play(i + 1);
        for (u8 enemy = 0; enemy < 7; enemy++)
            place_enemy(enemy, 14, 10 - enemy, DOWN_RIGHT);
        place_enemy(7, 25, 18, DOWN_RIGHT);
        hold(0, 3);
        assert_int_equal(ENEMY(7)[ROW], settings[i].floor);
        assert_int_equal(game.bomb_count, settings[i].bombs);
        // In list order, each from its enemy's new cell and already a row down.
        for (int bomb = 0; bomb < settings[i].bombs; bomb++) {
            assert_int_equal(game.bombs[bomb * BOMB_SIZE + COLUMN], 15);
            assert_int_equal(game.bombs[bomb * BOMB_SIZE + ROW], 12 - bomb);
        }
        game.lives = 2;
        clear_level();
        hold_until(0, PHASE_PAUSE);
        assert_int_equal(game.lives, settings[i].lives);
        assert_opening_layout();
    }
}

TEST(the_refill_also_takes_spare_lives_away)
{
    start_play(4);
    game.lives = 6;
    clear_level();
    hold_until(0, PHASE_PAUSE);
    assert_int_equal(game.lives, 5);
}

TEST(a_bomb_falls_a_row_a_step_through_anything_and_goes_after_row_19)
{
    start_quiet_play(3);
    place_bomb(15, 16);
    place_enemy(0, 16, 16, DOWN_LEFT);
    hold(BUTTON_FIRE | BUTTON_RIGHT, 1);
    hold(BUTTON_RIGHT, 2);
    assert_enemy(0, 15, 17, DOWN_LEFT);
    assert_int_equal(game.shot_column, 15);
    for (int row = 17; row <= 19; row++) {
        assert_int_equal(game.bombs[ROW], row);
        assert_int_equal(game.bomb_count, 1);
        play_safely(0, 3);
    }
    assert_int_equal(game.bomb_count, 0);
    assert_int_equal(game.lives, 5);
}

TEST(a_ramming_enemy_dies_for_no_points_and_is_tested_before_a_bomb)
{
    start_quiet_play(5);
    place_enemy(0, 16, 19, UP_LEFT);
    place_enemy(1, 16, 19, UP_LEFT);
    place_bomb(16, 19);
    hold(BUTTON_RIGHT, 1);
    assert_int_equal(game.phase, PHASE_EXPLOSION);
    assert_int_equal(ENEMY(0)[COLUMN], ABSENT);
    assert_int_equal(game.enemies_left, 2);
    assert_int_equal(game.bomb_count, 1);
    assert_int_equal(game.lives, 4);
    assert_int_equal(score(), 0);
}

TEST(a_bomb_costs_a_life_and_play_stands_still_for_the_explosion)
{
    start_quiet_play(3);
    hold(BUTTON_RIGHT, 2);
    lose_a_ship();
    assert_int_equal(game.lives, 4);
    assert_int_equal(game.bomb_count, 0);

    const struct game before = game;
    for (int tick = 1; game.phase == PHASE_EXPLOSION; tick++) {
        hold(BUTTON_LEFT | BUTTON_FIRE, 1);
        assert_int_equal(game.sounds, tick == 16 ? SOUND_EXPLOSION : 0);
        assert_memory_equal(game.enemies, before.enemies, ENEMIES_SIZE);
        // The sound lasts 153 ms.
        assert_true(game.phase == PHASE_EXPLOSION || tick >= 16 + 8);
    }
    assert_int_equal(game.ship_column, 17);
    place_bomb(17, 18);
    assert_int_equal(hold_until(0, PHASE_EXPLOSION), 1);
}

TEST(ramming_the_last_enemy_ends_the_level_unless_it_ends_the_game)
{
    for (u8 lives = 1; lives <= 2; lives++) {
        start_play(3);
        remove_enemies();
        place_enemy(0, 15, 19, UP_LEFT);
        game.lives = lives;
        hold_until(0, PHASE_FADE);
        assert_int_equal(game.after_fade, lives == 1 ? PHASE_OVER : PHASE_PAUSE);
    }
}

TEST(the_score_carries_and_every_500_points_bring_one_life)
{
    start_quiet_play(3);
    for (uint32_t points = 5; points <= 3000; points += 5) {
        score_a_kill();
        assert_int_equal(score(), points);
        assert_int_equal(game.lives, 5 + points / 500);
    }
}

TEST(the_high_score_is_compared_from_its_top_digit_and_outlives_a_game)
{
    static const uint32_t cases[][3] = {
        // high score handed in, score reached, high score then
        {1000, 990, 1000},  {990, 1000, 1000}, {2560, 2550, 2560},
        {2550, 2560, 2560}, {0, 5, 5},         {10000, 3000, 9999},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct boot start = {.settings = {3}, .start = 1};

        bcd_set(start.high_score, HIGH_SCORE_BYTES, cases[i][0]);
        thump_module.reset(&start);
        bcd_set(game.score, SCORE_BYTES, cases[i][1] - 5);
        score_a_kill();
        lose_the_game();
        play_again();
        assert_int_equal(bcd_value(game.high_score, SCORE_BYTES), cases[i][2]);
        assert_int_equal(score(), 0);
    }
}

TEST(a_fade_and_a_pause_part_the_levels_and_the_shot_stays_in_flight)
{
    start_play(3);
    clear_level();
    assert_in_range(hold_until(0, PHASE_PAUSE), 53, 57);
    assert_int_equal(hold_until(BUTTON_LEFT, PHASE_PLAY), 25);
    assert_int_equal(game.level, 2);
    assert_opening_layout();
    assert_int_equal(game.shot_column, 15);
    assert_int_equal(game.shot_row, 18);
}

TEST(clearing_level_30_wins_and_only_start_leaves_the_ending)
{
    start_play(3);
    for (int level = 1; level <= 30; level++) {
        clear_level();
        assert_int_equal(game.level, level);
        assert_int_equal(game.after_fade, level == 30 ? PHASE_WON : PHASE_PAUSE);
    }
    hold_until(0, PHASE_WON);
    hold(0xFFF & ~BUTTON_START, 300);
    assert_int_equal(game.phase, PHASE_WON);
    play_again();
    assert_int_equal(game.level, 1);
    assert_opening_layout();
}

TEST(the_menu_cycles_the_difficulty_from_3_once_a_press)
{
    static const u16 presses[][2] = {{BUTTON_5, 4},    {BUTTON_5, 5},    {BUTTON_5, 1},
                                     {BUTTON_LEFT, 5}, {BUTTON_LEFT, 4}, {BUTTON_RIGHT, 5}};

    open_menu();
    for (size_t i = 0; i < COUNT_OF(presses); i++) {
        hold(presses[i][0], 4);
        hold(0, 1);
        assert_int_equal(game.difficulty, presses[i][1]);
    }
    hold_until(BUTTON_FIRE, PHASE_PLAY);
    assert_int_equal(game.level, 1);
}

TEST(difficulty_and_mute_last_from_game_to_game)
{
    start_quiet_play(5);
    hold(BUTTON_ALT, 3);
    lose_the_game();
    play_again();
    assert_int_equal(game.difficulty, 5);
    assert_int_equal(game.is_muted, 1);
    assert_int_equal(game.lives, 5);
}

TEST(a_start_that_is_still_held_does_not_skip_the_menu)
{
    start_play(3);
    lose_the_game();
    hold(BUTTON_START, 200);
    assert_int_equal(game.phase, PHASE_MENU);
}
