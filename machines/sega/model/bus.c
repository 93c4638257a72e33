#include "chips/sound/thump_sound.h"
#include "machines/sega/model/model.h"
#include "stage/tiles/hardware.h"

#include <string.h>

SAVED u8 sega_video[SEGA_VIDEO_SIZE], sega_colours[64];
SAVED u8 tile_map_attributes[256], sega_is_pal;
SAVED struct sega_frame sega_frame;
SAVED static u16 address;
SAVED static struct thump_sn chip;

void model_reset(const struct boot *start)
{
    (void)start;
    thump_sn_init(&chip,
                  &(struct thump_sn_config){.clock_hz = SEGA_NTSC_CLOCK, .sample_hz = SAMPLE_RATE});
}

void model_sound(int16_t *samples, size_t count)
{
    thump_sn_render(&chip, samples, count);
}

void bus_sound(u8 value)
{
    model_log("sound", 0, value);
    thump_sn_write(&chip, THUMP_NOW, value);
}

void bus_seek(u16 at)
{
    address = at;
}

// The model has no beam.
void bus_wait_for_line(u8 line)
{
    (void)line;
}

void bus_scroll_now(u8 y)
{
    (void)y;
}

static u8 *memory(void)
{
    return (address >= SEGA_COLOURS ? sega_colours : sega_video) + address % SEGA_VIDEO_SIZE;
}

void bus_write(const void *from, u16 count)
{
    memcpy(memory(), from, count);
}

void bus_read(void *to, u16 count)
{
    memcpy(to, memory(), count);
}

static void write_cells(const u8 *cells, size_t count, size_t stride)
{
    for (size_t i = 0; i < count; i++)
        memcpy(memory() + i * stride, (u8[]){cells[i], tile_map_attributes[cells[i]]}, 2);
}

void bus_write_row(const u8 *cells, u16 count)
{
    write_cells(cells, count, 2);
}

void bus_write_column(const u8 *cells, u16 count)
{
    write_cells(cells, count, 64);
}

void bus_write_sprites(u8 count)
{
    for (size_t i = 0; i <= count; i++)
        memory()[i] = tile_list[i].y;
    for (size_t i = 0; i < count; i++)
        memcpy(memory() + SEGA_SPRITE_PAIRS + 2 * i, (u8[]){tile_list[i].x, tile_list[i].tile}, 2);
}
