// Figures are written out as the original game has them, not taken from the rules' constants.
#include "player.h"

static uint32_t score(void)
{
    return bcd_value(game.score, SCORE_BYTES);
}

TEST(the_first_four_bats_are_the_originals)
{
    const u8 places[4][2] = {{111, 56}, {73, 21}, {25, 131}, {41, 88}};

    start(0);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(game.bat_x, places[i][0]);
        assert_int_equal(game.bat_y, places[i][1]);
        assert_int_equal(game.bat_scale, 16);
        shoot_from(0, 0);
    }
}

TEST(with_no_input_a_life_goes_every_192_steps)
{
    start(0);
    for (int lives = 4; lives > 0; lives--) {
        step(0, 191);
        assert_int_equal(game.lives, lives);
        assert_int_equal(game.bat_scale, 62);
        step(0, 1);
        assert_int_equal(game.events, EVENT_BITE);
        assert_int_equal(game.lives, lives - 1);
        assert_int_equal(game.speed, 32);
    }
    assert_int_equal(game.phase, PHASE_OVER);
}

TEST(the_cursor_moves_3_and_4_or_faster_5_and_8)
{
    start(0);
    step(BUTTON_RIGHT | BUTTON_UP, 1);
    assert_int_equal(game.cursor_x, 83);
    assert_int_equal(game.cursor_y, 92);
    step(BUTTON_LEFT | BUTTON_DOWN | BUTTON_ALT, 1);
    assert_int_equal(game.cursor_x, 78);
    assert_int_equal(game.cursor_y, 100);
}

TEST(the_cursors_limits_are_tested_before_each_move)
{
    // From where, and to where. Opposite directions are taken one after the other.
    static const u8 moves[][5] = {
        {BUTTON_LEFT | BUTTON_UP, 8, 16, 5, 12},
        {BUTTON_LEFT | BUTTON_UP, 7, 15, 7, 15},
        {BUTTON_RIGHT | BUTTON_DOWN, 151, 187, 154, 191},
        {BUTTON_RIGHT | BUTTON_DOWN, 152, 188, 152, 188},
        {BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN, 7, 192, 10, 188},
    };

    start(0);
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        game.cursor_x = moves[i][1];
        game.cursor_y = moves[i][2];
        step(moves[i][0], 1);
        assert_int_equal(game.cursor_x, moves[i][3]);
        assert_int_equal(game.cursor_y, moves[i][4]);
    }
}

TEST(a_hit_is_within_4_and_12_units_and_open_below)
{
    for (int right = -5; right <= 5; right++)
        for (int down = -13; down <= 13; down++) {
            bool hits = right > -4 && right <= 4 && down > -12 && down <= 12;

            start(0);
            shoot_from(right, down);
            assert_int_equal(score(), hits ? 5 : 0);
            assert_int_equal(game.events, hits ? EVENT_FIRE | EVENT_KILL : EVENT_FIRE);
        }
}

TEST(each_kill_adds_to_the_speed_up_to_255_and_bats_stay_in_range)
{
    start(0);
    for (unsigned kills = 1; kills <= 2500; kills++) {
        shoot_from(0, 0);
        assert_int_equal(game.speed, kills < 223 ? 32 + kills : 255);
        assert_int_equal(score(), 5 * kills);
        assert_in_range(game.bat_x, 16, 143);
        assert_in_range(game.bat_y, 16, 183);
    }
}

TEST(a_score_equal_to_the_best_is_a_record)
{
    for (uint32_t best = 5; best <= 15; best += 5) {
        start(best);
        shoot_from(0, 0);
        shoot_from(0, 0);
        lose();
        assert_int_equal(game.is_record, best <= 10);
        assert_int_equal(bcd_value(game.high_score, SCORE_BYTES), best < 10 ? 10 : best);
    }
}

TEST(the_ending_and_the_title_each_need_a_fresh_press)
{
    start(0);
    shoot_from(0, 0);
    lose();
    u8 growth = game.growth;
    step(BUTTON_FIRE, 100);
    assert_int_equal(game.phase, PHASE_OVER);
    step(0, 1);
    step(BUTTON_FIRE, 100);
    assert_int_equal(game.phase, PHASE_TITLE);
    step(0, 1);
    step(BUTTON_START, 1);
    assert_int_equal(game.phase, PHASE_PLAY);
    assert_int_equal(score(), 0);
    assert_int_equal(game.lives, 4);
    assert_int_equal(game.speed, 32);
    assert_int_equal(game.growth, growth);
}

TEST(the_ending_ignores_presses_for_20_steps)
{
    start(0);
    lose();
    for (int i = 0; i < 10; i++) {
        step(BUTTON_FIRE, 1);
        step(0, 1);
    }
    assert_int_equal(game.phase, PHASE_OVER);
    step(BUTTON_FIRE, 1);
    assert_int_equal(game.phase, PHASE_TITLE);
}

TEST(a_shot_is_in_time_in_the_step_of_the_bite)
{
    start(0);
    step(0, 191);
    shoot_from(0, 0);
    assert_int_equal(game.lives, 4);
    assert_int_equal(game.bat_scale, 18);
}
