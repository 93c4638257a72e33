#include "player.h"

#include "runtime/names.h"

int steps_run, steps_waited;
bool ceasefire;

static void reset(const char *setting, u8 start)
{
    struct boot given = boot_defaults(&about);
    struct problem problem = {0};

    given.start = start;
    assert_true(!setting || boot_set(&about, &given, setting, &problem));
    thump_module.reset(&given);
    steps_run = 0;
    ceasefire = false;
}

void start_play(const char *setting)
{
    reset(setting, 1);
}

void start_attract(void)
{
    reset(NULL, 0);
}

void run(int steps, u16 buttons)
{
    for (; steps > 0; steps--, steps_run++) {
        if (ceasefire)
            game.ship_grace = 2;
        thump_module.step(buttons, NULL);
    }
}

void run_while_waiting(u16 buttons)
{
    assert_in_range(steps_waited, 0, 20000);
    run(1, buttons);
}

void start_quietly(void)
{
    start_play(NULL);
    ceasefire = true;
    run_until(game.ship_state == SHIP_FLYING, 0);
}

void remove_alien(int slot)
{
    game.rack_count -= rack_is_alive(slot);
    rack_is_alive(slot) = 0;
    field_clear(rack_slot_x(slot), RACK_PITCH, rack_slot_y(slot), RACK_PITCH);
}

void remove_all_but(int first_slot, int count)
{
    for (int slot = 0; slot < RACK_SLOTS; slot++)
        if (slot < first_slot || slot >= first_slot + count)
            remove_alien(slot);
}

void place_shot(int x, int y)
{
    game.shot_state = SHOT_RISING;
    game.shot_x = (u8)x;
    game.shot_y = (u8)y;
}

void lose_a_ship(void)
{
    run_until(game.phase == PHASE_PLAY && game.ship_state == SHIP_FLYING, 0);
    ship_take_hit();
    run_until(game.ship_state != SHIP_EXPLODING, 0);
}

bool is_lit(const u8 *bitmap, int x, int y)
{
    return bitmap[x * BITMAP_COLUMN_BYTES + y / 8] >> y % 8 & 1;
}

int count_lit(const u8 *bitmap, int x, int width, int y, int height)
{
    int count = 0;

    for (int i = 0; i < width * height; i++)
        count += is_lit(bitmap, x + i % width, y + i / width);
    return count;
}

uint32_t score(void)
{
    return state_report(&thump_module).score;
}

void set_score(uint32_t points)
{
    bcd_set(score_of(game.player), SCORE_BYTES, points);
}
