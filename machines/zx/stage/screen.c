// The stage on a Spectrum. Everything is drawn on the shadow screen, sprites by XOR, and the cells
// that changed are copied to the real one at the step's end, so nothing is ever seen erased.
// A sprite lends its ink to the cells that it touches.
#include "base/asset.h"
#include "base/font.h"
#include "machines/zx/zx.h"
#include "stage/port.h"

enum { MOST_BOXES = 48, HEIGHT = ZX_ROWS * 8 };

// All that it takes to XOR a sprite away again.
struct drawn {
    struct zx_box box;
    u8 ink; // 0 when it is not shown
    u8 is_cut_left, is_cut_right;
    struct zx_strips strips;
};

const u8 stage_columns = ZX_COLUMNS;
const u8 stage_rows = ZX_ROWS;

SAVED static struct {
    struct drawn drawn[STAGE_SPRITES];
    u8 used; // one more than the highest sprite drawn
} sprites;

// Scratch, of which none outlives a step. sdcc makes far better code for globals than for locals.
static struct zx_box changed[MOST_BOXES];
static struct zx_box *changed_end = changed;
static struct zx_box box;
static struct drawn next;
static struct drawn *drawn;
static struct placed wanted;
static u8 has_drawn;

static void show_changed(void)
{
    while (changed_end != changed)
        bus_show_box(--changed_end);
}

static void note_box(void)
{
    if (changed_end == changed + MOST_BOXES)
        show_changed();
    *changed_end = box;
    changed_end++;
}

void port_start(void)
{
    for (u8 page = ZX_SHADOW >> 8; page < (ZX_KEPT + ZX_CELLS) >> 8; page++)
        bus_fill_page(page, page < (ZX_SHADOW + ZX_ATTRIBUTES) >> 8 ? 0 : ZX_WHITE);
    changed_end = changed;
}

void port_clear(void)
{
    while (sprites.used)
        sprites.drawn[--sprites.used].ink = 0;
    zx_clear(ZX_WHITE);
    port_start();
}

void port_text(u8 column, u8 row, u8 colour, const char *text, u8 count)
{
    static const char *unwritten;
    static u8 *attribute;
    static u16 at;
    static u8 left;

    box.column = column;
    box.row = row;
    box.columns = left = count;
    box.rows = 1;
    at = ZX_CELL(box.column, box.row);
    attribute = zx_attributes + ZX_SHADOW + at;
    at = ZX_CELL_AT(at) + ZX_SHADOW;
    for (unwritten = text; left; left--, at++, unwritten++, attribute++) {
        *attribute = colour | ZX_BRIGHT;
        bus_put_cell(at, font_rows[(u8)(*unwritten - FONT_FIRST)]);
    }
    bus_keep_colours(&box);
    note_box();
}

void port_tile(u8 column, u8 row, u16 picture, u8 columns, u8 rows)
{
    box.column = column;
    box.row = row;
    box.columns = columns;
    box.rows = rows;
    zx_draw(ZX_SHADOW, ZX_CELL(box.column, box.row), asset_data + picture, box.columns, box.rows);
    bus_keep_colours(&box);
    note_box();
}

static void cut_top_and_bottom(u8 height)
{
    static u8 line;

    line = (u8)wanted.top;
    if (wanted.top < 0) {
        height += line;
        next.strips.lines += (u8)-line;
        line = 0;
    }
    if (height > (u8)(HEIGHT - line))
        height = (u8)(HEIGHT - line);
    next.strips.height = height;
    next.box.row = line >> 3;
    next.box.rows = (u8)((line & 7) + height + 7) >> 3;
    next.strips.at = (u16)((u8)((next.box.row & 0x18) | (line & 7) | ZX_SHADOW >> 8) << 8 |
                           (u8)(next.box.row << 5));
}

static void cut_sides(u8 stride)
{
    next.is_cut_left = wanted.left < 0;
    next.box.column = (u8)wanted.left >> 3;
    if (next.is_cut_left) {
        // The last strip that is off the screen stays, for what it spills.
        for (; wanted.left < -8; wanted.left += 8, next.strips.count--, next.box.columns--)
            next.strips.lines += stride;
        next.box.column = 0;
        next.box.columns--;
    }
    u8 room = (u8)(ZX_COLUMNS - next.box.column);
    next.is_cut_right = (u8)(next.strips.count - next.is_cut_left) >= room;
    if (next.is_cut_right) {
        next.strips.count = room + next.is_cut_left;
        next.box.columns = room;
    }
    next.strips.at |= next.box.column;
}

// Works out `next` from `wanted`.
static void lay_out(void)
{
    static const u8 masks[8] = {0xFF, 0x7F, 0x3F, 0x1F, 0x0F, 0x07, 0x03, 0x01};
    static struct header {
        u8 bytes[ZX_ART_LINES];
    } art;

    art = *(const struct header *)(asset_data + wanted.picture);
    u8 stride = (u8)(art.bytes[ZX_ART_ROWS] << 3);
    next.ink = art.bytes[ZX_ART_INK];
    next.strips.lines = wanted.picture + ZX_ART_LINES;
    next.strips.count = art.bytes[ZX_ART_COLUMNS];
    next.strips.rotation = (u8)wanted.left & 7;
    next.strips.mask = masks[next.strips.rotation];
    next.strips.next_mask = (u8)~next.strips.mask;
    next.box.columns =
        (u8)((u8)((u8)(art.bytes[ZX_ART_WIDTH] - 1) & 7) + next.strips.rotation) >> 3;
    next.box.columns += next.strips.count;
    cut_top_and_bottom(art.bytes[ZX_ART_HEIGHT]);
    next.strips.gap = stride - next.strips.height;
    cut_sides(stride);
}

// At an edge of the screen, a strip has only one of its halves.
static void xor_cut_sprite(void)
{
    static struct zx_strips part;
    u8 stride = drawn->strips.height + drawn->strips.gap;
    u8 whole = (u8)(drawn->strips.count - drawn->is_cut_left - drawn->is_cut_right);

    part = drawn->strips;
    part.count = 1;
    if (drawn->is_cut_left) {
        part.mask = part.next_mask;
        part.next_mask = 0;
        bus_xor_strips(&part, asset_data);
        part.lines += stride;
        part.next_mask = part.mask;
        part.mask = (u8)~part.mask;
    }
    for (; whole; whole--, part.at++, part.lines += stride)
        bus_xor_strips(&part, asset_data);
    part.next_mask = 0;
    if (drawn->is_cut_right)
        bus_xor_strips(&part, asset_data);
}

static void xor_drawn(void)
{
    if (drawn->is_cut_left | drawn->is_cut_right)
        xor_cut_sprite();
    else
        bus_xor_strips(&drawn->strips, asset_data);
}

// After a small move, one box that holds both places is quicker to show than two.
static u8 widen_box_to_next(void)
{
    static u8 right, down;

    right = (u8)(next.box.column - box.column);
    down = (u8)(next.box.row - box.row);
    if ((u8)(right + 1) > 2 || (u8)(down + 1) > 2)
        return 0;
    if (right == 0xFF) {
        box.column--;
        box.columns++;
        right = 0;
    }
    if (down == 0xFF) {
        box.row--;
        box.rows++;
        down = 0;
    }
    right += next.box.columns;
    if (right > box.columns)
        box.columns = right;
    down += next.box.rows;
    if (down > box.rows)
        box.rows = down;
    return 1;
}

static void erase(void)
{
    xor_drawn();
    box = drawn->box;
    bus_restore_colours(&box);
    drawn->ink = 0;
}

static void draw(void)
{
    lay_out();
    *drawn = next;
    xor_drawn();
}

void port_sprite(const struct placed *from, const struct placed *to)
{
    (void)from;
    wanted = *to;
    drawn = sprites.drawn + stage_moving;
    if (stage_moving >= sprites.used)
        sprites.used = stage_moving + 1;
    has_drawn = 1;
    if (drawn->ink) {
        erase();
        if (wanted.picture)
            draw();
        u8 is_whole = !wanted.picture || widen_box_to_next();
        note_box();
        if (is_whole)
            return;
    } else if (wanted.picture) {
        draw();
    } else {
        return;
    }
    box = next.box;
    note_box();
}

void port_show(void)
{
    // Backwards, so that the lowest number's colour wins.
    if (has_drawn)
        for (drawn = sprites.drawn + sprites.used; drawn != sprites.drawn;)
            if ((--drawn)->ink)
                bus_ink_box(drawn->ink, &drawn->box);
    has_drawn = 0;
    show_changed();
}
