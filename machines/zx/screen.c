#include "base/asset.h"
#include "base/font.h"
#include "machines/zx/zx.h"

void zx_paint(u8 attribute)
{
    for (u8 page = ZX_ATTRIBUTES >> 8; page < ZX_SCREEN_SIZE >> 8; page++)
        bus_fill_page(page, attribute);
}

void zx_clear(u8 attribute)
{
    // Black on black hides the wipe.
    zx_paint(ZX_BLACK);
    for (u8 page = 0; page < ZX_ATTRIBUTES >> 8; page++)
        bus_fill_page(page, 0);
    zx_paint(attribute);
}

void zx_slide_third(u8 third)
{
    for (u8 line = 0; line < 8; line++)
        bus_slide_page((u8)(third << 3 | line));
}

void zx_put(u16 cell, const u8 *lines)
{
    bus_put_cell(ZX_CELL_AT(cell), lines);
}

void zx_blank(u16 cell)
{
    bus_blank_cell(ZX_CELL_AT(cell));
}

u16 zx_text(u16 cell, u8 attribute, const char *text)
{
    zx_pen = attribute;
    for (; *text; cell++)
        zx_stamp(cell, font_rows[(u8)(*text++ - FONT_FIRST)]);
    return cell;
}

const u8 *zx_art_lines(u8 art)
{
    return asset_data + asset_start(art) + ZX_ART_LINES;
}

void zx_art_cell(u16 cell, u8 art)
{
    const u8 *lines = zx_art_lines(art);

    zx_pen = lines[8];
    zx_stamp(cell, lines);
}

void zx_draw(u16 screen, u16 cell, const u8 *picture, u8 columns, u8 rows)
{
    // Static, because sdcc makes far better code for these than for locals.
    static const u8 *lines, *colours;
    static u16 below, offset;
    static u8 rows_left, rows_left_out;

    offset = screen;
    lines = picture + ZX_ART_LINES;
    colours = lines + (u16)(picture[ZX_ART_COLUMNS] * picture[ZX_ART_ROWS]) * 8;
    rows_left_out = (u8)(picture[ZX_ART_ROWS] - rows);
    for (; columns; columns--) {
        below = cell++;
        for (rows_left = rows; rows_left; rows_left--) {
            zx_attributes[below + offset] = *colours;
            bus_put_cell(ZX_CELL_AT(below) + offset, lines);
            below += ZX_COLUMNS;
            lines += 8;
            colours++;
        }
        colours += rows_left_out;
        lines += rows_left_out * 8;
    }
}

void zx_art(u16 cell, u8 art)
{
    const u8 *picture = asset_data + asset_start(art);

    zx_draw(0, cell, picture, picture[ZX_ART_COLUMNS], picture[ZX_ART_ROWS]);
}
