#include "bitmap.h"

#include "base/asset.h"

// Sixteen rows at any height lie within three bytes.
static void clear_rows(u8 *bytes, u8 shift, u16 rows)
{
    bytes[0] &= (u8) ~(rows << shift);
    bytes[1] &= (u8) ~(rows >> (8 - shift));
    if (rows >> 8 >> (8 - shift))
        bytes[2] &= (u8) ~(rows >> 8 >> (8 - shift));
}

u8 art_width(u8 art)
{
    return asset_data[asset_start(art)];
}

const u8 *art_columns(u8 art)
{
    return &asset_data[asset_start(art) + 2];
}

u8 bitmap_paint(u8 *bitmap, enum brush brush, u8 art, i16 x, i16 y)
{
    const u8 *columns = art_columns(art);
    u8 width = art_width(art), shift = y & 7;
    u16 touched = 0;

    if (brush >= BRUSH_REPLACE)
        bitmap_clear(bitmap, x, width, y, brush == BRUSH_REPLACE ? CELL_HEIGHT : 2 * CELL_HEIGHT);
    for (int at = x < 0 ? 0 : x; at < x + width && at < BITMAP_WIDTH; at++) {
        u8 *bytes = &bitmap[at * BITMAP_COLUMN_BYTES + y / 8];
        u16 old = (u16)(bytes[0] | bytes[1] << 8), pixels = (u16)(columns[at - x] << shift);
        u16 painted = brush == BRUSH_ERASE ? old & (u16)~pixels : old | pixels;

        touched |= old & pixels;
        bytes[0] = (u8)painted;
        bytes[1] = (u8)(painted >> 8);
    }
    return touched != 0;
}

void bitmap_clear(u8 *bitmap, i16 x, u8 width, i16 y, u8 height)
{
    u16 rows = (u16)(0xFFFFU >> (16 - height));

    for (int at = x < 0 ? 0 : x; at < x + width && at < BITMAP_WIDTH; at++)
        clear_rows(&bitmap[at * BITMAP_COLUMN_BYTES + y / 8], y & 7, rows);
}
