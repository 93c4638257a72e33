// Painting art on a one-bit picture of 224x256: 32 bytes a column, from the bottom, low bit first.
// The rules paint their field with it, and the view the screen. What falls off the side is cut.
#ifndef BITMAP_H
#define BITMAP_H

#include "assets.h"
#include "base/types.h"

enum {
    BITMAP_WIDTH = 224,
    BITMAP_COLUMN_BYTES = 32,
    BITMAP_BYTES = BITMAP_WIDTH * BITMAP_COLUMN_BYTES,
    CELL_HEIGHT = 8
};

enum brush {
    BRUSH_ADD,
    BRUSH_ERASE,
    BRUSH_REPLACE,
    BRUSH_REPLACE_TALL // Also clears the cell above.
};

// `art` is a handle from assets.h.
u8 art_width(u8 art);
const u8 *art_columns(u8 art);

#define art_of_letter(letter) ((u8)(ART_FONT + (letter) - ' '))

// For art of one cell's height. Returns whether any of its pixels was lit already. Here and below,
// y is from 0 to 240.
u8 bitmap_paint(u8 *bitmap, enum brush brush, u8 art, i16 x, i16 y);

// Up to 16 rows.
void bitmap_clear(u8 *bitmap, i16 x, u8 width, i16 y, u8 height);

#endif
