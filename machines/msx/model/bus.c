#include "chips/sound/thump_sound.h"
#include "machines/msx/model/model.h"
#include "stage/parts/ay_sound.h"

#include <string.h>

SAVED u8 msx_video[MSX_VIDEO_SIZE], msx_ring[MSX_ROWS][MSX_COLUMNS];
SAVED struct msx_tables msx_tables;
SAVED static u16 address;
SAVED static struct thump_ay ay;

// machine.mk places msx_tables.
const struct machine machine = {
    "msx",
    "MSX",
    "msx",
    true,
    8 * MSX_COLUMNS,
    8 * MSX_ROWS,
    8.0 / 7,
    {{"video memory", msx_video, MSX_VIDEO_SIZE, VIDEO_SPACE},
     {"choice of tables", (const u8 *)&msx_tables, sizeof msx_tables, MSX_RAM + sizeof msx_ring}},
    .second_player = BUTTON_START - 1};

void model_reset(const struct boot *start)
{
    (void)start;
    thump_ay_init(&ay,
                  &(struct thump_ay_config){.clock_hz = MSX_CLOCK / 2, .sample_hz = SAMPLE_RATE});
}

void model_sound(int16_t *samples, size_t count)
{
    thump_ay_render(&ay, samples, count);
}

void bus_ay(u8 reg, u8 value)
{
    if (reg == MSX_MIXER)
        value |= MSX_SAFE_PORTS;
    model_log("AY", reg, value);
    thump_ay_write(&ay, THUMP_NOW, reg, value);
}

void bus_seek(u16 at)
{
    address = at % MSX_VIDEO_SIZE;
}

void bus_write(const void *from, u16 count)
{
    memcpy(msx_video + address, from, count);
}

void bus_read(void *to, u16 count)
{
    memcpy(to, msx_video + address, count);
}

void bus_write_alternate(const void *from, u16 count)
{
    for (size_t i = 0; i < count; i++)
        msx_video[address + i] = ((const u8 *)from)[2 * i];
}

void bus_write_ring(const u8 *from)
{
    const size_t at = (size_t)(from - (const u8 *)msx_ring);

    for (size_t i = 0; i < MSX_COLUMNS; i++)
        msx_video[address++] = msx_ring[at / MSX_COLUMNS][(at + i) % MSX_COLUMNS];
}
