// What the view asks of the stage. The linker sends those calls here.
#include "assets.h"
#include "player.h"

#include <stdio.h>

enum { BAT_SPRITE = 1 };

static char words[100];
static u8 sound, bat;

void on_clear(void) __asm__("__wrap_stage_clear");
void on_sound(u8 byte) __asm__("__wrap_stage_sound");
void on_sprite(u8 number, u8 art, i16 x, i16 y) __asm__("__wrap_stage_sprite");
void on_text(u8 row, u8 colour, const char *text) __asm__("__wrap_stage_text_centred");

void on_clear(void)
{
    words[0] = 0;
    bat = 0;
}

void on_sound(u8 byte)
{
    sound = byte;
}

void on_sprite(u8 number, u8 art, i16 x, i16 y)
{
    (void)x;
    (void)y;
    if (number == BAT_SPRITE)
        bat = art;
}

void on_text(u8 row, u8 colour, const char *text)
{
    size_t length = strlen(words);

    (void)row;
    (void)colour;
    snprintf(words + length, sizeof words - length, "%s/", text);
}

static void assert_sounds_for_two_steps(u8 byte)
{
    for (int i = 0; i < 2; i++, step(0, 1))
        assert_int_equal(sound, byte);
    assert_int_equal(sound, 0);
}

TEST(each_event_has_the_originals_sound_byte)
{
    start(0);
    shoot_from(10, 0);
    assert_sounds_for_two_steps(0xC1);
    shoot_from(0, 0);
    assert_sounds_for_two_steps(0xD0);
    lose();
    assert_sounds_for_two_steps(0x78);
}

TEST(the_bat_has_three_sizes_and_flaps_at_each_growth)
{
    static const u8 pictures[3][2] = {{ART_BAT_SMALL_SPREAD, ART_BAT_SMALL_RAISED},
                                      {ART_BAT_MEDIUM_SPREAD, ART_BAT_MEDIUM_RAISED},
                                      {ART_BAT_LARGE_SPREAD, ART_BAT_LARGE_RAISED}};

    start(0);
    for (int i = 0; i < 192; i++, step(0, 1))
        assert_int_equal(bat, pictures[i / 64][i / 8 % 2]);
}

TEST(the_title_has_the_high_score_and_a_large_bat_that_flaps_every_four_steps)
{
    thump_module.reset(&(struct boot){0});
    assert_contains(words, "HIGH SCORE");
    for (int i = 0; i < 600; i++, step(0, 1))
        assert_int_equal(bat, i / 4 % 2 ? ART_BAT_LARGE_RAISED : ART_BAT_LARGE_SPREAD);
}

TEST(the_ending_praises_a_record_and_taunts_anything_less)
{
    start(0);
    lose();
    assert_contains(words, "GAME  OVER/A NEW HIGH SCORE/");
    start(5);
    lose();
    assert_contains(words, "GAME  OVER/THAT SUCKED. SHOOT!/");
    assert_int_equal(bat, 0);
}
