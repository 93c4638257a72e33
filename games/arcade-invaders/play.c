// A frame of play, in the order of the original's two interrupts and the loop between them.
#include "parts.h"

enum { CLEARED_STEPS = 48, TURNS = 3 };

void play_renew_wave(u16 wave)
{
    rack_renew(wave);
    shields_renew();
    ship_reset(SHIP_WAIT);
}

void play_begin(void)
{
    game.turn = game.cleared_steps = game.extra_ship_steps = game.ship_out_of_action = 0;
    march_reset();
    shot_reset();
    bombs_reset();
    saucer_reset();
    shields_draw();
    field_draw_ground();
}

// Over three frames, each bomb has one turn in each half of the screen.
static void move_missiles(enum half half)
{
    shot_step(half);
    if (game.turn == (half == HALF_RIGHT ? 1 : 2))
        bomb_step(BOMB_ROLLING, half);
    if (game.turn == 2)
        bomb_step(BOMB_PLUNGER, half);
    if (game.turn == 0 && !saucer_step(half))
        bomb_step(BOMB_SQUIGGLY, half);
}

enum outcome play_step(u16 buttons)
{
    if (game.extra_ship_steps)
        game.extra_ship_steps--;
    march_step();
    rack_draw_one();
    if (ship_step(buttons))
        return PLAY_SHIP_LOST;
    move_missiles(HALF_RIGHT);
    saucer_count_down();

    if (game.rack_count)
        shot_read_trigger(buttons);
    rack_test_edge();

    move_missiles(HALF_LEFT);
    rack_select_next();
    if (game.rack_landed)
        ship_take_hit();
    game.turn = (u8)((game.turn + 1) % TURNS);

    // A bomb that is still falling can take a ship after the last alien has gone.
    u8 cleared = game.rack_count == 0 && game.ship_state != SHIP_EXPLODING;
    game.cleared_steps = cleared ? game.cleared_steps + 1 : 0;
    return game.cleared_steps > CLEARED_STEPS ? PLAY_WAVE_CLEARED : PLAY_GOES_ON;
}

u16 play_sounds(void)
{
    return game.march_sound | (game.saucer_state == SAUCER_FLYING ? SOUND_SAUCER : 0) |
           (game.shot_state != SHOT_FREE ? SOUND_SHOT : 0) |
           (game.ship_state == SHIP_EXPLODING ? SOUND_EXPLOSION : 0) |
           (game.rack_blast_steps ? SOUND_INVADER_HIT : 0) |
           (game.extra_ship_steps ? SOUND_EXTRA_SHIP : 0) |
           (game.saucer_hit_turns ? SOUND_SAUCER_HIT : 0);
}
