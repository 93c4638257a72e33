// On the 128K the tunes are the AY's, and the effects stay on the beeper.
#include "music/voices.h"
#include "player.h"

static u8 volumes[VOICE_COUNT];

// Returns a bit for each voice that the AY was told to sound in these ticks.
static unsigned listen(u16 buttons, int ticks)
{
    unsigned heard = 0;

    while (ticks--) {
        play_safely(buttons, 1);
        assert_int_equal(commands_sent("tone"), game.sounds ? 4 : 0);
        for (size_t i = 0; i < thump_module.commands->count; i++) {
            const struct command *write = &thump_module.commands->list[i];

            if (strcmp(write->what, "AY") == 0 && write->first >= 8)
                volumes[write->first - 8] = (u8)write->second;
        }
        for (int voice = 0; voice < VOICE_COUNT; voice++)
            heard |= (unsigned)(volumes[voice] != 0) << voice;
    }
    return heard;
}

TEST(three_voices_play_until_muted_or_the_ship_explodes)
{
    start_play(3);
    assert_int_equal(listen(0, 20), 7);
    assert_int_equal(listen(BUTTON_ALT, 20), 0);
    listen(0, 1);
    assert_int_equal(listen(BUTTON_ALT, 20), 7);
    place_bomb(15, 19);
    game.march_ticks = 0;
    assert_int_equal(listen(0, EXPLOSION_TICKS), 0);
    assert_int_equal(listen(0, 20), 7);
}

static u16 lead_after(int ticks)
{
    listen(0, ticks);
    return voices.sound[0].pitch / PITCH_SEMITONE;
}

// Both leads open on A4. Tune B's second note is E4, while tune A holds its first.
TEST(the_tunes_alternate_by_level_and_run_into_each_other)
{
    enum { A4 = 57, E4 = 52, B_TICKS = 128 * 5, A_TICKS = 96 * 12 };

    start_play(3);
    assert_int_equal(lead_after(6), E4);
    assert_int_equal(lead_after(B_TICKS), A4);
    assert_int_equal(lead_after(A_TICKS), E4);
    clear_level();
    hold_until(0, PHASE_PLAY);
    assert_int_equal(lead_after(6), A4);
    assert_int_equal(lead_after(A_TICKS), E4);
}
