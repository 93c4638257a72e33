#include "machines/zx/bus.h"

#include <stdint.h>
#include <string.h>

enum { PAGE = 256, THIRD = 8 * PAGE, PAPER_AND_FLASH = 0xB8 };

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

#define EACH_CELL(box) \
    for (unsigned first = (box)->row * 32U + (box)->column, columns = (box)->columns, \
                  end = first + (box)->rows * 32U; \
         first < end; first += ZX_COLUMNS) \
        for (unsigned cell = first; cell < first + columns; cell++)

void bus_show_box(const struct zx_box *box)
{
    EACH_CELL (box) {
        u8 *lines = zx_memory + (cell / PAGE * THIRD + cell % PAGE);

#pragma GCC unroll 8
        for (int line = 0; line < THIRD; line += PAGE)
            lines[line] = lines[line + ZX_SHADOW];
        zx_memory[ZX_ATTRIBUTES + cell] = zx_memory[ZX_SHADOW + ZX_ATTRIBUTES + cell];
    }
}

void bus_keep_colours(const struct zx_box *box)
{
    EACH_CELL (box)
        zx_memory[ZX_KEPT + cell] = zx_memory[ZX_SHADOW + ZX_ATTRIBUTES + cell];
}

void bus_restore_colours(const struct zx_box *box)
{
    EACH_CELL (box)
        zx_memory[ZX_SHADOW + ZX_ATTRIBUTES + cell] = zx_memory[ZX_KEPT + cell];
}

void bus_ink_box(u8 ink, const struct zx_box *box)
{
    u8 *attributes = zx_memory + ZX_SHADOW + ZX_ATTRIBUTES;

    EACH_CELL (box)
        attributes[cell] = (attributes[cell] & PAPER_AND_FLASH) | ink;
}

static unsigned line_below(unsigned at)
{
    at += PAGE;
    if (at % THIRD >= PAGE)
        return at;
    return at + ZX_COLUMNS - (at % PAGE < PAGE - ZX_COLUMNS ? THIRD : PAGE);
}

void bus_xor_strips(const struct zx_strips *given, const u8 *pictures)
{
    const struct zx_strips strips = *given;
    const unsigned stride = strips.height + strips.gap;

    for (unsigned line = 0, at = strips.at; line < strips.height; line++, at = line_below(at)) {
        const u8 *from = pictures + strips.lines + line;
        u8 *to = zx_memory + at, carried = 0;

        for (unsigned left = strips.count; left; left--, from += stride) {
            u8 rotated = (u8)(*from * 0x101U >> strips.rotation);

            *to++ ^= carried | (rotated & strips.mask);
            carried = rotated & strips.next_mask;
        }
        *to ^= carried;
    }
}
