#include "chips/sound/wavetable.h"
#include "machines/swan/model/model.h"
#include "machines/swan/swan.h"
#include "stage/tiles/hardware.h"

#include <string.h>

SAVED u8 swan_ports[256];
SAVED static struct wavetable chip;

void model_reset(const struct boot *start)
{
    (void)start;
    wavetable_init(&chip, SAMPLE_RATE);
}

void model_sound(int16_t *samples, size_t count)
{
    wavetable_render(&chip, swan_ram + swan_ports[SWAN_PORT_WAVES] * 64, samples, count);
}

void bus_out(u8 port, u8 value)
{
    model_log("port", port, value);
    swan_ports[port] = value;
    if (port >= WAVETABLE_FIRST_PORT)
        wavetable_write(&chip, port, value);
}

void bus_out_word(u8 port, u16 value)
{
    bus_out(port, (u8)value);
    bus_out((u8)(port + 1), (u8)(value >> 8));
}

static void put_word(unsigned at, unsigned value)
{
    swan_ram[at] = (u8)value;
    swan_ram[at + 1] = (u8)(value >> 8);
}

void bus_fill(u16 at, u16 value, u16 words)
{
    for (unsigned i = 0; i < words; i++)
        put_word(at + 2 * i, value);
}

void bus_write(u16 at, const void *from, u8 words)
{
    memcpy(swan_ram + at, from, 2 * (size_t)words);
}

void bus_read(u16 at, void *to, u8 words)
{
    memcpy(to, swan_ram + at, 2 * (size_t)words);
}

void bus_show_sprites(u8 count)
{
    for (size_t i = 0; i < count; i++) {
        const struct tile_entry *entry = &tile_list[i];

        memcpy(swan_ram + SWAN_SPRITES + 4 * i,
               (u8[]){entry->tile, entry->attribute, entry->y, entry->x}, 4);
    }
    bus_out(SWAN_PORT_SPRITE_COUNT, count);
}

void bus_put_map(u16 at, const u8 *cells, u8 count, u16 stride)
{
    for (; count--; cells++, at += stride)
        put_word(at, tile_setup.first_slot + *cells + 256U * tile_map_attributes[*cells]);
}
