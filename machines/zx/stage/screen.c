// The stage on a Spectrum. Everything is drawn on the shadow screen, sprites by XOR, and the cells
// that changed are copied to the real one at the step's end, so nothing is ever seen erased.
// A sprite lends its ink to the cells that it touches.
#include "base/asset.h"
#include "base/font.h"
#include "machines/zx/zx.h"
#include "stage/port.h"

enum { MOST_BOXES = 48, HEIGHT = ZX_ROWS * 8, INK_AND_BRIGHT = 7 | ZX_BRIGHT };

#define shadow_attributes (zx_attributes + ZX_SHADOW)
#define background_attributes (zx_memory + ZX_SPARE)

struct box {
    u16 cell;
    u8 columns, rows;
};

const u8 stage_columns = ZX_COLUMNS;
const u8 stage_rows = ZX_ROWS;

// Globals, because sdcc makes far better code for them than for locals. None outlives a step.
static struct box changed[MOST_BOXES];
static u8 changed_count;
static u8 sprites_changed;
static u8 column, row, end_column, end_row;

static void show_changed(void)
{
    for (const struct box *box = changed; changed_count; changed_count--, box++) {
        u16 cell = box->cell;
        u8 columns = box->columns;

        for (u8 rows = box->rows; rows; rows--, cell += ZX_COLUMNS)
            bus_show_cells(columns, cell);
    }
}

static void note_change(void)
{
    if (changed_count == MOST_BOXES)
        show_changed();
    struct box *box = changed + changed_count++;
    box->cell = ZX_CELL(column, row);
    box->columns = (u8)(end_column - column);
    box->rows = (u8)(end_row - row);
}

static void copy_attributes(u8 *to, const u8 *from)
{
    u16 cell = ZX_CELL(column, row);
    u8 columns = (u8)(end_column - column);

    to += cell;
    from += cell;
    for (u8 rows = (u8)(end_row - row); rows; rows--) {
        u8 left = columns;

        do
            *to++ = *from++;
        while (--left);
        to += (u8)(ZX_COLUMNS - columns);
        from += (u8)(ZX_COLUMNS - columns);
    }
}

static void clear_shadow(void)
{
    for (u8 page = ZX_SHADOW >> 8; page < (ZX_SPARE + ZX_CELLS) >> 8; page++)
        bus_fill_page(page, page < (ZX_SHADOW + ZX_ATTRIBUTES) >> 8 ? 0 : ZX_WHITE);
    changed_count = 0;
}

void port_start(void)
{
    clear_shadow();
}

void port_clear(void)
{
    zx_clear(ZX_WHITE);
    clear_shadow();
}

static void keep_as_background(u8 left, u8 top, u8 columns, u8 rows)
{
    column = left;
    row = top;
    end_column = (u8)(left + columns);
    end_row = (u8)(top + rows);
    copy_attributes(background_attributes, shadow_attributes);
    note_change();
}

void port_text(u8 left, u8 top, u8 colour, const char *text, u8 count)
{
    u16 cell = ZX_CELL(left, top);
    u16 at = ZX_CELL_AT(cell) + ZX_SHADOW;
    u8 *attribute = shadow_attributes + cell;

    for (u8 i = count; i; i--) {
        *attribute++ = colour | ZX_BRIGHT;
        bus_put_cell(at++, font_rows[(u8)(*text++ - FONT_FIRST)]);
    }
    keep_as_background(left, top, count, 1);
}

void port_tile(u8 left, u8 top, u16 picture, u8 columns, u8 rows)
{
    zx_draw(ZX_SHADOW, ZX_CELL(left, top), asset_data + picture, columns, rows);
    keep_as_background(left, top, columns, rows);
}

static const u8 *art;
static i16 left, top;
static u8 first_line, end_line;

// Sets the globals for a sprite, and for the cells of the screen that it touches.
static void locate(const struct placed *sprite)
{
    left = sprite->left;
    top = sprite->top;
    art = asset_data + sprite->picture;
    u16 end = (u16)(left + art[ZX_ART_WIDTH] - 1);
    column = left < 0 ? 0 : (u8)left >> 3;
    end_column = end > 255 ? ZX_COLUMNS : (u8)(((u8)end >> 3) + 1);
    end = (u16)(top + art[ZX_ART_HEIGHT]);
    first_line = top < 0 ? 0 : (u8)top;
    end_line = end > HEIGHT ? HEIGHT : (u8)end;
    row = first_line >> 3;
    end_row = (u8)(end_line + 7) >> 3;
}

static void xor_located(void)
{
    static const u8 masks[8] = {0xFF, 0x7F, 0x3F, 0x1F, 0x0F, 0x07, 0x03, 0x01};
    static const u8 *lines;
    static u16 at;
    static u8 strips, stride;
    u8 mask = masks[(u8)left & 7];

    stride = (u8)(art[ZX_ART_ROWS] << 3);
    strips = art[ZX_ART_COLUMNS];
    lines = art + ZX_ART_LINES + (u8)(first_line - (u8)top);
    at = (u16)((u8)((row & 0x18) | (first_line & 7) | ZX_SHADOW >> 8) << 8 |
               (u8)(row << 5 | column));
    zx_strip.height = (u8)(end_line - first_line);
    bus_set_rotation((u8)left & 7);
    // Off the left edge, only the last strip spills onto the screen.
    for (i16 edge = left; edge < 0; edge += 8, strips--, lines += stride)
        if (edge > -8) {
            zx_strip.mask = (u8)~mask;
            zx_strip.next_mask = 0;
            bus_xor_strip(at, lines);
        }
    zx_strip.mask = mask;
    zx_strip.next_mask = (u8)~mask;
    for (; strips; strips--, lines += stride, at++) {
        if (((u8)at & 31) == 31) {
            zx_strip.next_mask = 0;
            strips = 1;
        }
        bus_xor_strip(at, lines);
    }
}

void port_sprite(const struct placed *from, const struct placed *to)
{
    const struct box *erased = 0;

    sprites_changed = 1;
    if (from->picture) {
        locate(from);
        xor_located();
        copy_attributes(shadow_attributes, background_attributes);
        note_change();
        erased = changed + changed_count - 1;
    }
    if (!to->picture)
        return;
    locate(to);
    xor_located();
    // A small move stays in the same cells.
    if (!erased || erased->cell != ZX_CELL(column, row) || erased->rows != end_row - row ||
        erased->columns != end_column - column)
        note_change();
}

static void lend_ink(void)
{
    u8 *attribute = shadow_attributes + ZX_CELL(column, row);
    u8 ink = art[ZX_ART_INK];
    u8 columns = (u8)(end_column - column);

    for (; row < end_row; row++) {
        u8 count = columns;

        do {
            *attribute = (u8)(*attribute & ~INK_AND_BRIGHT) | ink;
            attribute++;
        } while (--count);
        attribute += (u8)(ZX_COLUMNS - columns);
    }
}

void port_show(void)
{
    // Backwards, so that the lowest number's colour wins.
    if (sprites_changed)
        for (const struct placed *sprite = stage_placed + STAGE_SPRITES; sprite != stage_placed;)
            if ((--sprite)->picture) {
                locate(sprite);
                lend_ink();
            }
    sprites_changed = 0;
    show_changed();
}
