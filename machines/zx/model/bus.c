#include "machines/zx/model/model.h"

#include <string.h>

enum { PAGE = 256 };

SAVED u8 zx_memory[ZX_MEMORY_SIZE];
SAVED u8 zx_ports[ZX_PORTS];
SAVED u8 zx_model_ports[ZX_PORTS];
SAVED u8 zx_model_border;

u8 zx_pen;
struct zx_strip zx_strip;
static u8 rotation;

void model_press(u16 buttons)
{
    zx_keys_for(buttons, zx_model_ports);
}

void bus_wait_tick(void)
{
    memcpy(zx_ports, zx_model_ports, ZX_PORTS);
}

void bus_border(u8 colour)
{
    if (zx_model_border != (colour & 7))
        model_log("border", colour & 7, 0);
    zx_model_border = colour & 7;
}

void bus_tone(u16 hl, u16 de)
{
    model_log("tone", hl, de);
    zx_model_tone(4U * hl + 118, de + 1U);
}

void bus_put_cell(u16 at, const u8 *lines)
{
#pragma GCC unroll 8
    for (int line = 0; line < 8; line++)
        zx_memory[at + line * PAGE] = lines[line];
}

void bus_stamp_cell(u16 cell, const u8 *lines)
{
    zx_memory[ZX_ATTRIBUTES + cell] = zx_pen;
    bus_put_cell((u16)(cell / PAGE * 8 * PAGE + cell % PAGE), lines);
}

void bus_blank_cell(u16 at)
{
    bus_put_cell(at, (const u8[8]){0});
}

void bus_fill_page(u8 page, u8 value)
{
    memset(zx_memory + page * PAGE, value, PAGE);
}

void bus_slide_page(u8 page)
{
    const uint64_t even = 0x007F007F007F007F, odd = 0xFE00FE00FE00FE00;

    for (u8 *at = zx_memory + page * PAGE, *end = at + PAGE; at < end; at += sizeof(uint64_t)) {
        uint64_t bytes; // little-endian, so the even bytes are the low ones

        memcpy(&bytes, at, sizeof bytes);
        bytes = (bytes >> 1 & even) | (bytes << 1 & odd);
        memcpy(at, &bytes, sizeof bytes);
    }
}

void bus_show_cells(u8 count, u16 cell)
{
    u8 *bitmap = zx_memory + (cell / PAGE * 8 * PAGE + cell % PAGE);
    u8 *attribute = zx_memory + ZX_ATTRIBUTES + cell;

    for (; count; count--, bitmap++, attribute++) {
#pragma GCC unroll 8
        for (int line = 0; line < 8 * PAGE; line += PAGE)
            bitmap[line] = bitmap[line + ZX_SHADOW];
        *attribute = attribute[ZX_SHADOW];
    }
}

void bus_set_rotation(u8 bits)
{
    rotation = bits;
}

void bus_xor_strip(u16 at, const u8 *lines)
{
    const struct zx_strip strip = zx_strip;
    const unsigned bits = rotation;

    for (unsigned line = 0, to = at; line < strip.height; line++) {
        u8 rotated = (u8)(lines[line] * 0x101U >> bits);

        zx_memory[to] ^= rotated & strip.mask;
        zx_memory[to + 1] ^= rotated & strip.next_mask;
        to += PAGE;
        if (to % (8 * PAGE) < PAGE)
            to += to % PAGE < PAGE - ZX_COLUMNS ? ZX_COLUMNS - 8U * PAGE : 0U + ZX_COLUMNS - PAGE;
    }
}
