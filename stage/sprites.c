// Sprites are only noted as the view places them, and those that changed are drawn at its end.
#include "stage/sprites.h"

#include "base/asset.h"
#include "stage/port.h"
#include "stage/sound.h"

struct sprite {
    i16 x, y;
    u8 art;
    u8 is_stale;
    // The cells that it covers on the screen, from the first to just past the last.
    u8 first_column, end_column, first_row, end_row;
};

SAVED struct placed stage_placed[STAGE_SPRITES];

SAVED static struct {
    struct sprite sprites[STAGE_SPRITES];
    struct placed next;
    u8 used; // one more than the highest number placed
    u8 any_stale;
} stage;

void stage_start(void)
{
    port_start();
}

void stage_clear(void)
{
    struct sprite *sprite = stage.sprites;
    struct placed *placed = stage_placed;

    for (; stage.used; stage.used--, sprite++, placed++) {
        sprite->art = 0;
        sprite->is_stale = 0;
        sprite->end_row = 0;
        placed->picture = 0;
    }
    port_clear();
}

void stage_sprite(u8 number, u8 art, i16 x, i16 y)
{
    struct sprite *sprite;

    if (number >= STAGE_SPRITES)
        return;
    sprite = stage.sprites + number;
    if (sprite->art == art && (!art || (sprite->x == x && sprite->y == y)))
        return;
    sprite->x = x;
    sprite->y = y;
    sprite->art = art;
    sprite->is_stale = 1;
    stage.any_stale = 1;
    if (number >= stage.used)
        stage.used = (u8)(number + 1);
}

void stage_lift_sprites(u8 column, u8 row, u8 columns, u8 rows)
{
    struct sprite *sprite = stage.sprites;
    u8 end_column = (u8)(column + columns);
    u8 end_row = (u8)(row + rows);
    u8 number;

    for (number = 0; number < stage.used; number++, sprite++)
        if (row < sprite->end_row && end_row > sprite->first_row && column < sprite->end_column &&
            end_column > sprite->first_column) {
            stage.next.picture = 0;
            port_sprite(stage_placed + number, &stage.next);
            stage_placed[number].picture = 0;
            sprite->end_row = 0;
            sprite->is_stale = 1;
            stage.any_stale = 1;
        }
}

// The cell that holds an eighth, held to the screen and one past it.
static u8 cell_at(i16 eighths, u8 cells)
{
    if (eighths < 0)
        return 0;
    eighths >>= 3;
    return eighths < cells ? (u8)eighths : cells;
}

// Works out stage.next, and the cells under it.
static void place(struct sprite *sprite)
{
    u16 picture;
    u8 size;

    stage.next.picture = 0;
    sprite->end_row = 0;
    if (!sprite->art)
        return;
    picture = asset_start(sprite->art);
    size = asset_byte(picture);
    stage.next.left = (i16)(sprite->x - (size >> 1));
    sprite->first_column = cell_at(stage.next.left, stage_columns);
    sprite->end_column = cell_at((i16)(stage.next.left + size + 7), stage_columns);
    if (!picture || sprite->first_column >= sprite->end_column)
        return;
    size = asset_byte((u16)(picture + 1));
    stage.next.top = (i16)(sprite->y - (size >> 1));
    sprite->first_row = cell_at(stage.next.top, stage_rows);
    size = cell_at((i16)(stage.next.top + size + 7), stage_rows);
    if (sprite->first_row >= size)
        return;
    sprite->end_row = size;
    stage.next.picture = picture;
}

static void draw_stale(void)
{
    struct sprite *sprite = stage.sprites;
    struct placed *placed = stage_placed;
    u8 left;

    for (left = stage.used; left; left--, sprite++, placed++)
        if (sprite->is_stale) {
            sprite->is_stale = 0;
            place(sprite);
            port_sprite(placed, &stage.next);
            placed->left = stage.next.left;
            placed->top = stage.next.top;
            placed->picture = stage.next.picture;
        }
}

void stage_show(void)
{
    if (stage.any_stale)
        draw_stale();
    stage.any_stale = 0;
    port_show();
    stage_sound_step();
}
