#include "base/asset.h"
#include "machines/trs80/trs80.h"

static u8 substitute(u8 character)
{
    return (u8)trs80_characters[(u8)(character - ' ')];
}

void trs80_text(u16 at, const char *text)
{
    u8 *to = trs80_screen + at;

    while (*text) {
        u8 shown = (u8)*text;

        // The others stand for themselves, and looking them up is slow.
        if (shown >= '[')
            shown = substitute(shown);
        *to++ = shown;
        text++;
    }
}

const u8 *trs80_art_blocks(u8 art)
{
    return asset_data + asset_start(art) + TRS80_ART_BLOCKS;
}

void trs80_art(u16 at, u8 art)
{
    const u8 *copy = asset_data + asset_start(art) + TRS80_ART_COPIES;
    const u8 *blocks = trs80_art_blocks(art);

    for (u8 rows = copy[TRS80_COPY_ROWS]; rows; rows--, at += TRS80_COLUMNS) {
        u8 *to = trs80_screen + at;

        for (u8 columns = copy[TRS80_COPY_COLUMNS]; columns; columns--)
            *to++ = *blocks++ | TRS80_BLOCKS;
    }
}
