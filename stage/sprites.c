// Sprites are only noted as the view places them, and those that changed are drawn at its end.
#include "stage/sprites.h"

#include "base/asset.h"
#include "stage/port.h"
#include "stage/sound.h"

struct wanted {
    struct placed place;
    u16 is_stale;
};

SAVED struct placed stage_placed[STAGE_SPRITES];

SAVED static struct {
    struct wanted wanted[STAGE_SPRITES];
    u16 width, height; // of the screen, in eighths
    u8 used;           // one more than the highest number placed
    u8 any_stale;
} stage;

// Scratch. The 8-bit compilers make far better code for globals than for locals.
u8 stage_moving;
static struct placed next;
static struct placed *placed;
static struct wanted *wanted;
static u8 width, height;

static void measure(u16 picture)
{
    u16 size = asset_word(picture);

    width = (u8)size;
    height = (u8)(size >> 8);
}

void stage_start(void)
{
    stage.width = (u16)(stage_columns << 3);
    stage.height = (u16)(stage_rows << 3);
    port_start();
}

void stage_clear(void)
{
    wanted = stage.wanted;
    placed = stage_placed;
    for (; stage.used; stage.used--, wanted++, placed++) {
        wanted->place.picture = 0;
        wanted->is_stale = 0;
        placed->picture = 0;
    }
    port_clear();
}

// Turns `next` from a centre to a corner, and hides it if it is wholly off the screen.
static void place_next(void)
{
    measure(next.picture);
    next.left = (i16)(next.left - (u8)(width >> 1));
    next.top = (i16)(next.top - (u8)(height >> 1));
    width--;
    height--;
    if ((u16)(next.left + width) >= (u16)(stage.width + width) ||
        (u16)(next.top + height) >= (u16)(stage.height + height))
        next.picture = 0;
}

static void read_next(const struct placed *from)
{
    next.left = from->left;
    next.top = from->top;
    next.picture = from->picture;
}

static void copy_next(struct placed *to)
{
    to->left = next.left;
    to->top = next.top;
    to->picture = next.picture;
}

static u8 is_next(const struct placed *other)
{
    if (other->picture != next.picture)
        return 0;
    return !next.picture || (other->left == next.left && other->top == next.top);
}

void stage_sprite(u8 number, u8 art, i16 x, i16 y)
{
    if (number >= stage.used) {
        if (number >= STAGE_SPRITES)
            return;
        stage.used = (u8)(number + 1);
    }
    wanted = stage.wanted + number;
    next.left = x;
    next.top = y;
    next.picture = art ? asset_start(art) : 0;
    if (next.picture)
        place_next();
    if (is_next(&wanted->place))
        return;
    copy_next(&wanted->place);
    wanted->is_stale = 1;
    stage.any_stale = 1;
}

void stage_lift_sprites(u8 column, u8 row, u8 columns, u8 rows)
{
    static i16 left, top, right, bottom;

    left = (i16)(column << 3);
    top = (i16)(row << 3);
    right = (i16)(left + (columns << 3));
    bottom = (i16)(top + (rows << 3));
    placed = stage_placed;
    for (stage_moving = 0; stage_moving != stage.used; stage_moving++, placed++) {
        if (placed->top >= bottom || placed->left >= right || !placed->picture)
            continue;
        measure(placed->picture);
        if (placed->top + height <= top || placed->left + width <= left)
            continue;
        next.picture = 0;
        port_sprite(placed, &next);
        placed->picture = 0;
        stage.wanted[stage_moving].is_stale = 1;
        stage.any_stale = 1;
    }
}

static void draw_stale(void)
{
    wanted = stage.wanted;
    placed = stage_placed;
    for (stage_moving = 0; stage_moving != stage.used; stage_moving++, wanted++, placed++)
        if (wanted->is_stale) {
            wanted->is_stale = 0;
            port_sprite(placed, &wanted->place);
            read_next(&wanted->place);
            copy_next(placed);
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
