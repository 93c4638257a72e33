#include "chips/sound/thump_sound.h"
#include "machines/gameboy/model/model.h"

#include <string.h>

SAVED u8 gameboy_video[2 * GB_BANK], gameboy_shades[3], gameboy_colours[128];
SAVED struct gameboy_frame gameboy_frame;
SAVED static u8 colour_index;
SAVED static struct thump_gb chip;

void model_reset(const struct boot *start)
{
    (void)start;
    thump_gb_init(&chip, &(struct thump_gb_config){.sample_hz = SAMPLE_RATE,
                                                   .model = gameboy_is_colour ? THUMP_GB_COLOR
                                                                              : THUMP_GB_DMG});
}

void model_sound(int16_t *samples, size_t count)
{
    thump_gb_render(&chip, samples, count);
}

void bus_out(u8 reg, u8 value)
{
    if (reg <= GB_LAST_SOUND) {
        model_log("sound", reg, value);
        thump_gb_write(&chip, THUMP_NOW, reg, value);
    } else if (reg < GB_COLOURS) {
        gameboy_shades[reg - GB_SHADES] = value;
    } else if (reg & 1) {
        gameboy_colours[(reg & 2) * 32 + colour_index] = value;
    } else {
        colour_index = value;
    }
}

void bus_write(u16 at, const u8 *from, u8 count)
{
    memcpy(gameboy_video + at, from, count);
}

void bus_write_column(u16 at, const u8 *from, u8 count)
{
    for (size_t i = 0; i < count; i++)
        gameboy_video[at + 32 * i] = from[i];
}

void bus_write_two_planes(u16 at, const u8 *from)
{
    for (size_t row = 0; row < 8; row++)
        memcpy(gameboy_video + at + 2 * row, from + 4 * row, 2);
}

void bus_read(u16 at, u8 *to, u8 count)
{
    memcpy(to, gameboy_video + at, count);
}
