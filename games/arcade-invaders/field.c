#include "parts.h"

enum { FIRST_SHIELD_X = 32, SHIELD_PITCH = 45 };

static void mark_changed(i16 x, u8 width)
{
    for (int strip = x < 0 ? 0 : x / FIELD_STRIP; strip * FIELD_STRIP < x + width; strip++)
        game.field_changes |= (u16)(1U << strip);
}

u8 field_paint(enum brush brush, u8 art, i16 x, i16 y)
{
    mark_changed(x, art_width(art));
    return bitmap_paint(game.field, brush, art, x, y);
}

void field_clear(i16 x, u8 width, i16 y, u8 height)
{
    mark_changed(x, width);
    bitmap_clear(game.field, x, width, y, height);
}

void field_clear_columns(i16 x, u8 width)
{
    for (i16 y = GROUND_Y; y < FIELD_TOP; y += 16)
        field_clear(x, width, y, 16);
}

void field_draw_ground(void)
{
    mark_changed(0, BITMAP_WIDTH);
    for (int x = 0; x < BITMAP_WIDTH; x++)
        game.field[x * BITMAP_COLUMN_BYTES + GROUND_Y / 8] |= 1;
}

// A player's shields are kept as their columns, two bytes each, the lower first.
static u8 *kept_shields(void)
{
    return &game.shields[game.player * SHIELD_BYTES];
}

static u8 *shield_byte_on_field(int index)
{
    int column = index / 2;
    int x = FIRST_SHIELD_X + column / SHIELD_WIDTH * SHIELD_PITCH + column % SHIELD_WIDTH;

    return &game.field[x * BITMAP_COLUMN_BYTES + SHIELD_Y / 8 + index % 2];
}

void shields_renew(void)
{
    for (int i = 0; i < SHIELD_BYTES; i++)
        kept_shields()[i] = art_columns(ART_SHIELD)[i % (2 * SHIELD_WIDTH)];
}

void shields_save(void)
{
    for (int i = 0; i < SHIELD_BYTES; i++)
        kept_shields()[i] = *shield_byte_on_field(i);
}

void shields_draw(void)
{
    mark_changed(0, BITMAP_WIDTH);
    for (int i = 0; i < SHIELD_BYTES; i++)
        *shield_byte_on_field(i) = kept_shields()[i];
}
