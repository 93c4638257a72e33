#include "base/asset.h"
#include "machines/trs80/trs80.h"
#include "stage/port.h"

#include <stddef.h>
#include <string.h>

SAVED struct trs80_patch trs80_patch;

SAVED static struct {
    u8 background[TRS80_SCREEN_SIZE];
    u8 sprites[TRS80_SCREEN_SIZE];
} layers;

void bus_blank_layers(void)
{
    memset(&layers, 0, sizeof layers);
}

static void show(unsigned at)
{
    u8 behind = layers.background[at], blocks = layers.sprites[at];

    if (blocks && behind & TRS80_LAYER_TEXT)
        behind = 0;
    trs80_screen[at] = behind ^ blocks ^ TRS80_BLOCKS;
}

void bus_put_background(const u8 *characters)
{
    const struct trs80_patch patch = trs80_patch;

    for (unsigned row = 0; row < patch.height; row++) {
        const u8 *from = characters + row * (patch.width + patch.skip);

        for (unsigned at = patch.at + row * TRS80_COLUMNS, end = at + patch.width; at < end; at++) {
            layers.background[at] = *from++;
            show(at);
        }
    }
}

// Holds a side of `*length` from `*start` to `room`, and returns how much went from its beginning.
static int clip(int *start, int *length, int room)
{
    int cut = *start < 0 ? -*start : 0;

    *start += cut;
    *length = *length - cut < room - *start ? *length - cut : room - *start;
    return cut;
}

void bus_place_sprite(const struct placed *placed)
{
    static const u8 block_rows[STAGE_CELL] = {0, 0, 1, 1, 1, 2, 2, 2};
    int corner = 2 * block_rows[placed->top & 7] + (placed->left >> 1 & 1);
    const u8 *copy = asset_data + placed->picture + TRS80_ART_COPIES + corner * TRS80_COPY_SIZE;
    int column = placed->left >> 2, width = copy[TRS80_COPY_COLUMNS];
    int row = placed->top >> 3, height = copy[TRS80_COPY_ROWS];
    int art = copy[TRS80_COPY_START] | copy[TRS80_COPY_START + 1] << 8;

    art += clip(&row, &height, TRS80_ROWS) * width;
    art += clip(&column, &width, TRS80_COLUMNS);
    trs80_patch = (struct trs80_patch){width > 0 && height > 0 ? (u8)height : 0, (u8)width,
                                       TRS80_AT(column, row), (u16)art,
                                       (u8)(copy[TRS80_COPY_COLUMNS] - width)};
}

static void invert(struct trs80_patch patch)
{
    for (unsigned row = 0; row < patch.height; row++) {
        const u8 *from = asset_data + patch.art + row * (patch.width + patch.skip);

        for (unsigned at = patch.at + row * TRS80_COLUMNS, end = at + patch.width; at < end; at++) {
            layers.sprites[at] ^= *from++;
            show(at);
        }
    }
}

void bus_move_sprite(struct trs80_patch *shown)
{
    if (memcmp(shown, &trs80_patch, offsetof(struct trs80_patch, skip)) == 0)
        return;
    invert(*shown);
    invert(trs80_patch);
    *shown = trs80_patch;
}
