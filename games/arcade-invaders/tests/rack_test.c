// The aliens and their march. Step numbers are those of the original program.
#include "player.h"

static void assert_reference_reaches(int x, int y, int step)
{
    run_until(game.rack_x == x && game.rack_y == y, 0);
    assert_int_equal(steps_run, step);
}

static void wait_for_beat(void)
{
    run(1, 0);
    run_until(game.sounds_begun & 0xF * SOUND_FLEET, 0);
}

TEST(the_first_wave_keeps_the_time_of_the_original)
{
    start_play(NULL);
    assert_reference_reaches(26, 120, 55);
    run_until(game.ship_state == SHIP_FLYING, 0);
    assert_int_equal(steps_run, 128);
    run_until(game.bomb_steps[BOMB_ROLLING], 0);
    assert_int_equal(steps_run, 176);
    assert_int_equal(game.bomb_x[BOMB_ROLLING], 37);
    assert_reference_reaches(38, 112, 495);
}

TEST(left_in_peace_the_aliens_land)
{
    start_quietly();
    assert_reference_reaches(8, 104, 1430);
    run_until(game.saucer_state == SAUCER_FLYING, 0);
    assert_int_equal(steps_run, 2032);
    run_until(game.ship_state == SHIP_EXPLODING, 0);
    assert_int_equal(steps_run, 9845);
    run(60, 0);
    assert_int_equal(game.phase, PHASE_OVER);
    assert_int_equal(game.ships[0], 0);
}

TEST(the_first_sweep_reveals_one_alien_a_step)
{
    start_play(NULL);
    for (int slot = 0; slot < RACK_SLOTS - 1; slot++) {
        assert_int_equal(count_lit(game.field, rack_slot_x(slot), 16, rack_slot_y(slot), 8), 0);
        run(1, 0);
        assert_true(count_lit(game.field, rack_slot_x(slot), 16, rack_slot_y(slot), 8));
    }
}

TEST(the_art_lights_the_columns_of_the_original)
{
    static const struct {
        int art, width, first, last;
    } cells[] = {{ART_ALIEN, 16, 2, 13},     {ART_ALIEN + 1, 16, 2, 13}, {ART_ALIEN + 2, 16, 3, 13},
                 {ART_ALIEN + 3, 16, 3, 13}, {ART_ALIEN + 4, 16, 4, 11}, {ART_ALIEN + 5, 16, 4, 11},
                 {ART_SAUCER, 24, 4, 19},    {ART_SHIP, 16, 2, 14},      {ART_SHOT, 1, 0, 0},
                 {ART_SHOT_BURST, 8, 0, 7},  {ART_BOMB_BURST, 6, 0, 5},  {ART_BOMB, 3, 0, 2}};

    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        assert_int_equal(art_width((u8)cells[i].art), cells[i].width);
        for (int x = 0; x < cells[i].width; x++)
            assert_int_equal(art_columns((u8)cells[i].art)[x] != 0,
                             x >= cells[i].first && x <= cells[i].last);
    }
}

TEST(dead_columns_do_not_turn_the_rack)
{
    start_play(NULL);
    ceasefire = true;
    for (int slot = RACK_COLUMNS - 1; slot < RACK_SLOTS; slot += RACK_COLUMNS)
        remove_alien(slot);
    run_until(game.rack_y == 112, 0);
    assert_int_equal(game.rack_x, 38 + 16);
}

TEST(killing_the_edge_column_at_a_turn_gives_one_drop)
{
    for (int step = 430; step < 560; step++) {
        start_quietly();
        run(step - steps_run, 0);
        for (int slot = RACK_COLUMNS - 1; slot < RACK_SLOTS; slot += RACK_COLUMNS) {
            remove_alien(slot);
            field_clear_columns((i16)(rack_slot_x(slot) + 2), 16);
        }
        run(1100 - steps_run, 0);
        assert_int_equal(game.rack_y, 112);
    }
}

TEST(a_lone_alien_strides_three_to_the_right_only)
{
    start_play(NULL);
    remove_all_but(RACK_SLOTS - 1, 1);
    run_until(game.rack_y == 112, 0);
    assert_int_equal(game.rack_stride, -2);
    run_until(game.rack_y == 104, 0);
    assert_int_equal(game.rack_stride, 3);
}

TEST(a_lone_wide_alien_leaves_a_trail)
{
    start_play(NULL);
    remove_all_but(0, 1);
    run_until(game.rack_stride == 3 && game.rack_x > 100, 0);
    assert_true(count_lit(game.field, 20, 60, game.rack_y, 8) >= 20);
}

TEST(each_wave_starts_at_its_height)
{
    static const int heights[] = {120, 96, 80, 72, 72, 72, 64, 64, 64, 96, 80};

    start_play(NULL);
    for (size_t wave = 0; wave < COUNT_OF(heights); wave++) {
        assert_int_equal(game.rack_y, heights[wave]);
        assert_int_equal(game.rack_x, 24);
        assert_int_equal(state_report(&thump_module).level, wave + 1);
        remove_all_but(0, 0);
        run_until(game.phase != PHASE_PLAY, 0);
        assert_in_range(steps_waited, 48, 49);
        run_until(game.phase == PHASE_PLAY, 0);
        assert_int_equal(steps_waited, 12);
    }
}

TEST(the_march_begins_with_its_second_tone)
{
    static const int steps[] = {64, 116, 168, 220}, tones[] = {2, 3, 4, 1};

    start_play(NULL);
    for (int beat = 0; beat < 4; beat++) {
        wait_for_beat();
        assert_int_equal(steps_run, steps[beat]);
        assert_int_equal(game.sounds, SOUND_FLEET << (tones[beat] - 1));
        run_until(game.sounds == 0, 0);
        assert_int_equal(steps_waited, 4);
    }
}

TEST(the_march_follows_its_table_one_beat_late)
{
    static const int least[] = {50, 43, 36, 28, 22, 17, 13, 10, 8, 7, 6, 5, 4, 3, 2, 1};
    static const int delays[] = {52, 46, 39, 34, 28, 24, 21, 19, 16, 14, 13, 12, 11, 9, 7, 5};

    for (int count = RACK_SLOTS, pace = 0; count > 0; count--) {
        pace += count < least[pace];
        start_play(NULL);
        ceasefire = true;
        remove_all_but(RACK_SLOTS - count, count);
        wait_for_beat();
        wait_for_beat();
        assert_int_equal(steps_run, 64 + 52);
        wait_for_beat();
        assert_int_equal(steps_run, 64 + 52 + delays[pace]);
    }
}

TEST(the_rack_and_the_march_wait_for_the_next_ship)
{
    start_quietly();
    ship_take_hit();
    run(5, 0);
    const struct game before = game;
    run_until(game.ship_state == SHIP_WAITING, 0);
    assert_int_equal(steps_waited, 55);
    run(127, 0);
    assert_int_equal(game.rack_cursor, before.rack_cursor);
    assert_int_equal(game.march_timer, before.march_timer);
    run(1, 0);
    assert_int_equal(game.ship_state, SHIP_FLYING);
    assert_int_equal(game.ships[0], 2);
    assert_int_equal(game.rack_cursor, before.rack_cursor + 1);
}

TEST(an_alien_wipes_the_shield_that_it_is_drawn_on)
{
    start_quietly();
    assert_true(count_lit(game.field, 32, SHIELD_WIDTH, SHIELD_Y + 8, 8));
    remove_all_but(0, RACK_COLUMNS);
    run_until(game.rack_y == 40, 0);
    run(RACK_COLUMNS, 0);
    assert_int_equal(count_lit(game.field, 0, BITMAP_WIDTH, SHIELD_Y, 16), 0);
}

TEST(the_march_is_silent_once_the_last_alien_has_gone)
{
    start_quietly();
    run_until(game.march_timer == 10, 0);
    remove_all_but(0, 0);
    while (game.phase == PHASE_PLAY) {
        run(1, 0);
        assert_int_equal(game.sounds, 0);
    }
}
