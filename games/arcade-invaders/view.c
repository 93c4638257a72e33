#include "view.h"

_Static_assert((int)BITMAP_WIDTH == MIDWAY_WIDTH && (int)BITMAP_COLUMN_BYTES == MIDWAY_COLUMN_BYTES,
               "the field is laid out as video memory is");
_Static_assert((int)SOUND_FLEET == MIDWAY_FLEET && (int)SOUND_SAUCER_HIT == MIDWAY_SAUCER_HIT,
               "the rules list their sounds in the order of the board");

void view_paint(u8 art, i16 x, i16 y)
{
    bitmap_paint(midway_video, BRUSH_REPLACE, art, x, y);
}

void view_print(const char *text, i16 x, i16 y)
{
    for (; *text; text++, x += LETTER_WIDTH)
        view_paint(art_of_letter(*text), x, y);
}

// The part of a column that lies between the two status areas.
struct field_column {
    u8 bytes[(FIELD_TOP - GROUND_Y) / 8];
};

static void copy_strip(int strip)
{
    for (int x = strip * FIELD_STRIP; x < (strip + 1) * FIELD_STRIP; x++) {
        int at = x * BITMAP_COLUMN_BYTES + GROUND_Y / 8;

        *(struct field_column *)&midway_video[at] = *(const struct field_column *)&game.field[at];
    }
}

void view_step(void)
{
    for (int strip = 0; strip < BITMAP_WIDTH / FIELD_STRIP; strip++)
        if (game.field_changes >> strip & 1)
            copy_strip(strip);
    status_step();
    pages_step();
    midway_sound(is_in_game() ? game.sounds | MIDWAY_AMPLIFIER : 0);
}

void view_start(void)
{
    bus_set_mix(boot.settings[SETTING_MIX]);
    status_start();
    view_step();
}
