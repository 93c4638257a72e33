// A cell is two characters, or 4x3 blocks. Working values are static, which sdcc reaches fastest.
#include "base/asset.h"
#include "machines/trs80/trs80.h"
#include "stage/port.h"

const u8 stage_columns = TRS80_COLUMNS / 2;
const u8 stage_rows = TRS80_ROWS;

// Twice the size of a struct placed, so that finding a sprite's slot needs no division.
union slot {
    struct trs80_patch shown;
    struct placed room[2];
};

SAVED static union slot slots[STAGE_SPRITES];
SAVED static u8 has_hidden;

void port_start(void)
{
    port_clear();
}

void port_clear(void)
{
    for (union slot *slot = slots; slot != slots + STAGE_SPRITES; slot++)
        slot->shown.height = 0;
    bus_blank_layers();
    trs80_clear();
}

void port_text(u8 column, u8 row, u8 colour, const char *text, u8 count)
{
    // The second character of each cell stays blank.
    static u8 line[TRS80_COLUMNS];
    static u8 *to;

    (void)colour;
    trs80_patch.at = TRS80_AT((u8)(column << 1), row);
    trs80_patch.width = (u8)(count << 1);
    trs80_patch.height = 1;
    for (to = line; count; count--, to += 2) {
        u8 index = (u8)(*text++ - ' ');

        *to = index ? (u8)trs80_characters[index] | TRS80_LAYER_TEXT : 0;
    }
    bus_put_background(line);
}

void port_tile(u8 column, u8 row, u16 picture, u8 columns, u8 rows)
{
    trs80_patch.at = TRS80_AT((u8)(column << 1), row);
    trs80_patch.width = (u8)(columns << 1);
    trs80_patch.height = rows;
    picture += TRS80_ART_COPIES;
    trs80_patch.skip = (u8)(asset_data[picture + TRS80_COPY_COLUMNS] - trs80_patch.width);
    bus_put_background(asset_data + asset_word((u16)(picture + TRS80_COPY_START)));
}

void port_sprite(const struct placed *from, const struct placed *to)
{
    // The layers need no sprite lifted from new text, so one that comes back within the step stays.
    if (!to->picture) {
        has_hidden = 1;
        return;
    }
    bus_place_sprite(to);
    bus_move_sprite(
        (struct trs80_patch *)((u8 *)slots + 2 * ((const u8 *)from - (const u8 *)stage_placed)));
}

void port_show(void)
{
    static const struct placed *placed;

    if (!has_hidden)
        return;
    has_hidden = 0;
    trs80_patch.height = 0;
    placed = stage_placed;
    for (union slot *slot = slots; slot != slots + STAGE_SPRITES; slot++, placed++)
        if (slot->shown.height && !placed->picture)
            bus_move_sprite(&slot->shown);
}
