#include "machines/zx/bus.h"

#include <stdint.h>
#include <string.h>

enum { PAGE = 256, THIRD = 8 * PAGE };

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
