#include "base/asset.h"
#include "base/font.h"
#include "machines/swan/swan.h"

#define CELL_AT(column, row) ((u16)(SWAN_MAP + (row)*SWAN_MAP_PITCH + (column)*2))

// The table that is being written.
SAVED static struct {
    u16 start, next;
} sprites;

void swan_start_screen(void)
{
    u16 shared = asset_start(0);
    u16 patterns = (u16)(shared + SWAN_SHARED_PATTERNS);
    u16 words = asset_word((u16)(shared + SWAN_SHARED_WORDS));

    swan_load_palettes((u16)(patterns + words * 2));
    bus_copy(asset_word((u16)(shared + SWAN_SHARED_ADDRESS)), patterns, words);
    swan_clear();
    sprites.start = sprites.next = SWAN_SPRITES;
    swan_show_sprites();
    bus_out(SWAN_PORT_FIRST_SPRITE, 0);
    bus_out(SWAN_PORT_MAP, SWAN_MAP >> 11);
    bus_out_word(SWAN_PORT_SCROLL, 0);
    bus_out(SWAN_PORT_BACKDROP, 0);
    bus_out(SWAN_PORT_LAYERS, SWAN_LAYER_MAP | SWAN_LAYER_SPRITES);
    bus_out(SWAN_PORT_LCD, 1);
}

void swan_clear(void)
{
    bus_fill(SWAN_MAP, SWAN_BLANK, SWAN_ROWS * SWAN_MAP_PITCH >> 1);
}

void swan_text(u8 column, u8 row, u8 palette, const char *text, u8 count)
{
    bus_put_text(CELL_AT(column, row),
                 (u16)((palette << SWAN_PALETTE_SHIFT) + SWAN_BLANK - FONT_FIRST), text, count);
}

void swan_picture(u8 column, u8 row, u16 picture, u8 columns, u8 rows)
{
    u16 at = CELL_AT(column, row);
    u16 pitch = (u16)((asset_byte(picture) + 7) >> 3 << 1);

    for (picture += SWAN_ART_CELLS; rows; rows--, at += SWAN_MAP_PITCH, picture += pitch)
        bus_copy(at, picture, columns);
}

void swan_add_sprite(u16 picture, i16 left, i16 top)
{
    if (sprites.next != sprites.start + SWAN_SPRITES_SIZE)
        sprites.next = bus_put_sprites(sprites.next, picture, left, top);
}

void swan_show_sprites(void)
{
    u8 count = (u8)((sprites.next - sprites.start) >> 2);

    bus_out(SWAN_PORT_SPRITE_TABLE, (u8)(sprites.start >> 9));
    bus_out(SWAN_PORT_SPRITE_COUNT, count);
    sprites.start ^= SWAN_SPRITES_SIZE;
    sprites.next = sprites.start;
}
