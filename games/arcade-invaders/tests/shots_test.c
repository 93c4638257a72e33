// The ship, its shot, the bombs and the saucer.
#include "player.h"

#include <stdlib.h>

static void fire(void)
{
    run(1, 0);
    run(1, BUTTON_FIRE);
}

static void place_bomb(int bomb, int x, int y)
{
    game.bomb_steps[bomb] = 1;
    game.bomb_x[bomb] = (u8)x;
    game.bomb_y[bomb] = (u8)y;
}

static void summon_saucer(void)
{
    game.saucer_state = SAUCER_DUE;
    run_until(game.saucer_state == SAUCER_FLYING, 0);
}

static void shoot_saucer(void)
{
    place_shot(game.saucer_x + 12, SAUCER_Y - 4);
    run_until(game.saucer_state == SAUCER_HIT, 0);
}

static void finish_shots(int count)
{
    for (; count > 0; count--) {
        place_shot(2, 100);
        game.shot_state = SHOT_SPENT;
        shot_step(HALF_LEFT);
    }
}

TEST(the_ship_moves_a_pixel_a_step_and_right_wins)
{
    start_quietly();
    run(5, BUTTON_LEFT);
    assert_int_equal(game.ship_x, 16);
    run(10, BUTTON_LEFT | BUTTON_RIGHT);
    assert_int_equal(game.ship_x, 26);
    run(200, BUTTON_RIGHT);
    assert_int_equal(game.ship_x, 185);
}

TEST(a_miss_rises_bursts_and_needs_a_new_press)
{
    start_quietly();
    fire();
    assert_int_equal(game.shot_x, 24);
    assert_int_equal(game.shot_y, 40);
    run_until(game.shot_state == SHOT_BURSTING, BUTTON_FIRE);
    assert_int_equal(steps_waited, (216 - 40) / 4);
    run_until(!(game.sounds & SOUND_SHOT), BUTTON_FIRE);
    assert_int_equal(steps_waited, 16);
    assert_int_equal(count_lit(game.field, 16, 16, 200, 24), 0);
    run(100, BUTTON_FIRE);
    assert_int_equal(game.shot_state, SHOT_FREE);
}

TEST(a_hit_scores_by_row_and_halts_the_rack)
{
    static const uint32_t points[] = {10, 10, 20, 20, 30};

    for (int row = 0; row < RACK_ROWS; row++) {
        int slot = row * RACK_COLUMNS + 7;

        start_quietly();
        place_shot(rack_slot_x(slot) + 7, rack_slot_y(slot) - 4);
        run_until(game.sounds & SOUND_INVADER_HIT, 0);
        assert_false(rack_is_alive(slot));
        assert_int_equal(score(), points[row]);
        u8 cursor = game.rack_cursor;
        run_until(!(game.sounds & SOUND_INVADER_HIT), 0);
        assert_int_equal(steps_waited, 16);
        assert_int_equal(game.rack_cursor, cursor);
        assert_int_equal(count_lit(game.field, game.rack_blast_x, 14, game.rack_blast_y, 8), 0);
    }
}

TEST(a_shot_passes_through_the_unlit_edge_of_a_cell)
{
    start_quietly();
    run_until(game.rack_cursor == RACK_SLOTS - 1, 0);
    game.ship_out_of_action = 1;
    game.ship_state = SHIP_WAITING;
    game.ship_steps = 100;
    place_shot(game.rack_x + 1, 100);
    run_until(game.shot_state != SHOT_RISING, 0);
    assert_int_equal(game.shot_y, 216);
}

TEST(shots_eat_through_a_shield)
{
    start_quietly();
    run(18, BUTTON_RIGHT);
    int shots = 0;
    for (; game.rack_count == RACK_SLOTS && game.shot_y < 100; shots++) {
        int before = count_lit(game.field, 32, SHIELD_WIDTH, SHIELD_Y, 16);
        fire();
        run_until(game.shot_state == SHOT_FREE, 0);
        assert_true(game.shot_y > 100 || count_lit(game.field, 32, 22, SHIELD_Y, 16) < before);
    }
    assert_in_range(shots, 2, 5);
}

TEST(a_bomb_falls_four_pixels_every_third_step_and_five_from_few_aliens)
{
    for (int aliens = 8; aliens <= 9; aliens++) {
        start_play(NULL);
        remove_all_but(RACK_SLOTS - RACK_COLUMNS, aliens);
        run_until(game.bomb_steps[BOMB_ROLLING] == 2, 0);
        int y = game.bomb_y[BOMB_ROLLING];
        run(30, 0);
        assert_int_equal(y - game.bomb_y[BOMB_ROLLING], aliens == 8 ? 50 : 40);
    }
}

TEST(a_bomb_takes_the_ship_or_bites_the_ground)
{
    for (int x = 20; x <= 60; x += 40) {
        start_quietly();
        place_bomb(BOMB_PLUNGER, x, 62);
        run_until(!game.bomb_steps[BOMB_PLUNGER], 0);
        assert_int_equal(game.ship_state, x == 20 ? SHIP_EXPLODING : SHIP_FLYING);
        assert_int_equal(count_lit(game.field, 0, BITMAP_WIDTH, GROUND_Y, 1) < 224, x == 60);
    }
}

TEST(the_listed_bombs_take_their_columns_in_order)
{
    static const int columns[][17] = {
        [BOMB_PLUNGER] = {1, 7, 1, 1, 1, 4, 11, 1, 6, 3, 1, 1, 11, 9, 2, 8, 1},
        [BOMB_SQUIGGLY] = {11, 1, 6, 3, 1, 1, 11, 9, 2, 8, 2, 11, 4, 7, 10, 11, 1}};

    start_quietly();
    game.ship_grace = 0;
    for (u8 bomb = BOMB_PLUNGER; bomb < BOMBS; bomb++) {
        for (int i = 0; i < 17; i++) {
            bomb_step(bomb, HALF_LEFT);
            assert_int_equal(game.bomb_x[bomb], game.rack_x + (columns[bomb][i] - 1) * 16 + 7);
            assert_int_equal(game.bomb_y[bomb], game.rack_y - 10);
            game.bomb_steps[bomb] = 0;
        }
    }
}

TEST(the_aliens_reload_faster_as_the_score_rises)
{
    static const uint32_t bands[][2] = {{0, 48},    {290, 48},  {300, 16},  {1090, 16},
                                        {1100, 11}, {2090, 11}, {2100, 8},  {3090, 8},
                                        {3100, 7},  {9990, 7},  {10000, 48}};

    for (size_t i = 0; i < COUNT_OF(bands); i++) {
        start_quietly();
        set_score(bands[i][0]);
        game.ship_grace = 0;
        while (!game.bomb_steps[BOMB_PLUNGER]) {
            game.bomb_steps[BOMB_ROLLING]++;
            bomb_step(BOMB_PLUNGER, HALF_LEFT);
        }
        assert_int_equal(game.bomb_steps[BOMB_ROLLING], bands[i][1] + 1);
    }
}

TEST(the_saucer_crosses_in_273_steps_from_either_side)
{
    for (int shots = 0; shots < 2; shots++) {
        start_quietly();
        finish_shots(shots);
        summon_saucer();
        assert_in_range(abs(game.saucer_x - (shots ? 192 : 9)), 0, 2);
        run_until(!(game.sounds & SOUND_SAUCER), 0);
        assert_int_equal(steps_waited, 273);
        assert_int_equal(count_lit(game.field, 0, BITMAP_WIDTH, SAUCER_Y, 8), 0);
    }
}

TEST(the_side_follows_the_count_of_shots)
{
    start_quietly();
    for (const char *side = "RLRLLLRLRLRRRLLRLLLLLRLLLRRLRRLRRLRLLLLL"; *side; side++) {
        finish_shots(1);
        assert_int_equal(game.saucer_leftward, *side == 'R');
    }
}

TEST(the_saucer_pays_by_the_count_of_shots)
{
    static const uint32_t points[] = {100, 50,  50,  100, 150, 100, 100, 50,
                                      300, 100, 100, 100, 50,  150, 100};

    for (int shot = 1; shot <= 38; shot++) {
        start_quietly();
        finish_shots(shot - 1);
        summon_saucer();
        shoot_saucer();
        run_until(game.sounds & SOUND_SAUCER_HIT, 0);
        run_until(score(), 0);
        assert_int_equal(steps_waited, 7 * 3);
        assert_int_equal(score(), points[shot % 15]);
        run_until(game.saucer_state == SAUCER_AWAY, 0);
        assert_int_equal(steps_waited, 24 * 3);
    }
}

TEST(a_hit_brings_no_new_saucer_before_the_timer)
{
    start_quietly();
    run(2100 - steps_run, 0);
    shoot_saucer();
    run_until(game.saucer_state == SAUCER_FLYING, 0);
    assert_int_equal(steps_run, 2032 + 1536);
}

TEST(the_saucer_needs_eight_aliens)
{
    for (int aliens = 7; aliens <= 8; aliens++) {
        start_quietly();
        remove_all_but(0, aliens);
        game.saucer_state = SAUCER_DUE;
        run(3, 0);
        assert_int_equal(game.saucer_state, aliens == 8 ? SAUCER_FLYING : SAUCER_DUE);
    }
}

TEST(the_saucer_waits_for_the_squiggly_bomb)
{
    start_quietly();
    place_bomb(BOMB_SQUIGGLY, 60, 100);
    summon_saucer();
    assert_int_equal(game.bomb_steps[BOMB_SQUIGGLY], 0);
    assert_true(steps_waited > 20 * 3);
}

TEST(the_rolling_bomb_skips_a_try_and_then_comes_from_above_the_ship)
{
    // The ship's muzzle, from the reference, and the column from 0.
    static const int aims[][2] = {{-2, 0},  {1, 0},    {16, 0},  {17, 1},
                                  {160, 9}, {161, 10}, {190, 10}};

    for (size_t i = 0; i < COUNT_OF(aims); i++) {
        start_quietly();
        bombs_reset();
        game.ship_grace = 0;
        game.ship_x = (u8)(game.rack_x + aims[i][0] - 8);
        bomb_step(BOMB_ROLLING, HALF_LEFT);
        assert_int_equal(game.bomb_steps[BOMB_ROLLING], 0);
        bomb_step(BOMB_ROLLING, HALF_LEFT);
        assert_int_equal(game.bomb_x[BOMB_ROLLING], game.rack_x + aims[i][1] * 16 + 7);
    }
}

TEST(an_empty_column_uses_up_its_entry_and_the_lowest_living_alien_fires)
{
    start_quietly();
    game.ship_grace = 0;
    for (int slot = 0; slot < RACK_SLOTS; slot += RACK_COLUMNS)
        remove_alien(slot);
    remove_alien(6);
    bomb_step(BOMB_PLUNGER, HALF_LEFT);
    assert_int_equal(game.bomb_steps[BOMB_PLUNGER], 0);
    bomb_step(BOMB_PLUNGER, HALF_LEFT);
    assert_int_equal(game.bomb_x[BOMB_PLUNGER], game.rack_x + 6 * 16 + 7);
    assert_int_equal(game.bomb_y[BOMB_PLUNGER], game.rack_y + 16 - 10);
}

TEST(the_plunger_retires_when_one_ends_with_a_single_alien_left)
{
    for (int aliens = 1; aliens <= 2; aliens++) {
        start_quietly();
        remove_all_but(0, aliens);
        place_bomb(BOMB_PLUNGER, 60, 28);
        run_until(!game.bomb_steps[BOMB_PLUNGER], 0);
        game.ship_grace = 0;
        bomb_step(BOMB_PLUNGER, HALF_LEFT);
        assert_int_equal(game.bomb_steps[BOMB_PLUNGER], aliens == 2);
    }
}

TEST(a_bomb_bursts_on_the_turn_after_it_ends_and_is_gone_three_turns_later)
{
    start_quietly();
    place_bomb(BOMB_PLUNGER, 60, 24);
    run_until(game.bomb_y[BOMB_PLUNGER] == 20, 0);
    run_until(count_lit(game.field, 58, 6, 18, 2), 0);
    assert_int_equal(steps_waited, 3);
    run_until(!game.bomb_steps[BOMB_PLUNGER], 0);
    assert_int_equal(steps_waited, 9);
    assert_int_equal(count_lit(game.field, 58, 6, 18, 12), 0);
}

TEST(whatever_a_bomb_touches_from_y_30_to_38_takes_the_ship)
{
    for (int y = 29; y <= 39; y++) {
        start_quietly();
        for (int x = 60; x < 63; x++)
            memset(&game.field[x * BITMAP_COLUMN_BYTES + SHIP_Y / 8], 0xFF, 2);
        place_bomb(BOMB_PLUNGER, 60, y + 4);
        run(3, 0);
        assert_true(game.bomb_burst_turns[BOMB_PLUNGER]);
        assert_int_equal(game.ship_state == SHIP_EXPLODING, y >= 30 && y <= 38);
    }
}

TEST(bombs_and_the_march_go_on_while_an_alien_explodes)
{
    start_quietly();
    place_bomb(BOMB_PLUNGER, 60, 100);
    assert_true(rack_take_hit(rack_slot_x(7) + 7, rack_slot_y(7)));
    u8 timer = game.march_timer;
    run(15, 0);
    assert_int_equal(game.bomb_y[BOMB_PLUNGER], 100 - 5 * 4);
    assert_int_equal(game.march_timer, timer - 15);
}

TEST(a_hit_belongs_to_a_slot_by_its_distance_from_the_reference)
{
    // Across, up, and the slot; -1 for none.
    static const int hits[][3] = {{1, -5, 0},    {16, 10, 0}, {17, 10, 1}, {16, 11, 11},
                                  {176, 74, 54}, {8, -6, -1}, {0, 0, -1},  {8, 75, -1}};

    for (size_t i = 0; i < COUNT_OF(hits); i++) {
        start_quietly();
        i16 x = (i16)(game.rack_x + hits[i][0]), y = (i16)(game.rack_y + hits[i][1]);
        assert_int_equal(rack_take_hit(x, y), hits[i][2] >= 0);
        assert_true(hits[i][2] < 0 || !rack_is_alive(hits[i][2]));
        assert_false(rack_take_hit(x, y));
    }
}

TEST(the_wreck_swaps_its_two_pictures_every_five_steps)
{
    start_quietly();
    ship_take_hit();
    run(4, 0);
    for (int step = 5; step < 60; step++) {
        const u8 *picture = art_columns((u8)(ART_WRECK + step / 5 % 2));

        run(1, 0);
        assert_true(game.sounds & SOUND_EXPLOSION);
        for (int x = 0; x < 16; x++)
            assert_int_equal(game.field[(16 + x) * BITMAP_COLUMN_BYTES + SHIP_Y / 8], picture[x]);
    }
    run(1, 0);
    assert_int_equal(game.sounds, 0);
}
