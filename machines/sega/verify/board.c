// A 60 Hz Master System or a Game Gear, as its boot ROM hands over: with the picture on.
#include "chips/video/vdp.h"
#include "cpus/z80/runner.h"
#include "machines/sega/model/model.h"
#include "machines/sega/pack/cartridge.h"

#include <string.h>

enum { LINE_CLOCKS = 228, FRAME_LINES = 262, LEAST_GAP = 26, LAST_LINE_BEFORE_JUMP = 0xDA };
enum { LINE_INTERRUPTS = 0x10, FRAME_INTERRUPTS = 0x20, PICTURE_ON = 0x40, FRAME_FLAG = 0x80 };
enum { SCROLL_X = 8, LINE_COUNTER = 10 };

static struct {
    const struct bytes *image;
    bool is_gear;
    struct vdp vdp;
    uint8_t counter;
    bool has_frame_ended, has_counter_run_out;
} sega;

static void map_bank(unsigned slot, unsigned bank)
{
    memory_map_rom(slot * CARTRIDGE_BANK,
                   sega.image->data + bank * CARTRIDGE_BANK % sega.image->size, CARTRIDGE_BANK);
}

static void write_mapper(uint32_t address, uint8_t value)
{
    if (address > SEGA_MAPPER)
        map_bank(address - SEGA_MAPPER - 1, value);
    else if (address < SEGA_MAPPER || value)
        verify_fault("the image writes to 0x%04X, which is not RAM", address);
}

bool board_load(struct board *board, const struct module *module, const struct bytes *image,
                const struct symbols *symbols, struct problem *problem)
{
    sega.is_gear = strcmp(module->machine->name, "gg") == 0;
    if (!cartridge_check(image, sega.is_gear, problem))
        return false;
    *board = (struct board){.units = "T-states",
                            .units_a_second = SEGA_NTSC_CLOCK,
                            .word_alignment = 1,
                            .stack_floor = symbols_address(symbols, "program_end"),
                            .stack_top = SEGA_STACK,
                            .write_device = write_mapper,
                            .check_sums = cartridge_check_sum};
    sega.image = image;
    sega.vdp = (struct vdp){board_memory(VIDEO_SPACE),
                            board_memory(VIDEO_SPACE + SEGA_COLOURS),
                            sega.is_gear ? 64 : 32,
                            {0x36, 0xE0},
                            .has_low_byte = true};
    for (unsigned slot = 0; slot < 3; slot++)
        map_bank(slot, slot);
    memory_map(SEGA_RAM, 0x2000, MEMORY_RAM);
    memory_map(0x10000 - MEMORY_PAGE, MEMORY_PAGE, MEMORY_ROM);
    z80_start(0, SEGA_STACK);
    return true;
}

static unsigned line_at(uint64_t time)
{
    return (unsigned)(time / LINE_CLOCKS % FRAME_LINES);
}

static void update_interrupt(void)
{
    const bool is_asked = (sega.has_frame_ended && sega.vdp.registers[1] & FRAME_INTERRUPTS) ||
                          (sega.has_counter_run_out && sega.vdp.registers[0] & LINE_INTERRUPTS);

    z80.interrupt_end = is_asked ? UINT64_MAX : 0;
}

// A line begins. The pause button has no state to read, so `start` presses it at each tick.
void z80_board_event(void)
{
    const unsigned line = line_at(z80.next_event);

    z80.next_event += LINE_CLOCKS;
    if (line > SEGA_LINES || !sega.counter--) {
        sega.counter = sega.vdp.registers[LINE_COUNTER];
        sega.has_counter_run_out |= line <= SEGA_LINES;
    }
    if (line == SEGA_LINES + 1) {
        verify_tick();
        sega.has_frame_ended = true;
        z80.has_nmi = !sega.is_gear && verify_keys[SEGA_START];
    }
    update_interrupt();
}

static bool is_drawing(void)
{
    return sega.vdp.registers[1] & PICTURE_ON && line_at(z80_now() + LINE_CLOCKS) <= SEGA_LINES;
}

static void check_gap(uint64_t gap)
{
    if (is_drawing())
        verify_video_gap(gap, LEAST_GAP);
}

uint8_t z80_board_in(uint16_t port)
{
    const unsigned line = line_at(z80_now());
    uint8_t value = sega.has_frame_ended ? FRAME_FLAG | 0x1F : 0x1F;

    port &= 0xFF;
    if (port == SEGA_PORT_LINE)
        return (uint8_t)(line > LAST_LINE_BEFORE_JUMP ? line - (FRAME_LINES - 256) : line);
    if ((port & ~1) == SEGA_PORT_PADS)
        return (uint8_t)~verify_keys[SEGA_PADS + (port & 1)];
    if (port == SEGA_PORT_START && sega.is_gear)
        return verify_keys[SEGA_START] ? 0x40 : 0xC0;
    if (port == SEGA_PORT_DATA) {
        check_gap(vdp_read(&sega.vdp, &value, z80_now()));
    } else if (port == SEGA_PORT_CONTROL) {
        sega.has_frame_ended = sega.has_counter_run_out = false;
        vdp_end_command(&sega.vdp);
        update_interrupt();
    } else {
        verify_fault("the image reads port 0x%02X, which is not modelled", port);
    }
    return value;
}

// A new scroll shows from the next line, which must begin a row of cells.
static void write_control(uint8_t value)
{
    const uint8_t scroll = sega.vdp.registers[SCROLL_X];
    const unsigned line = line_at(z80_now()) + 1;

    vdp_control(&sega.vdp, value, z80_now());
    if (sega.vdp.registers[SCROLL_X] != scroll && is_drawing() && line % 8 && line < SEGA_LINES)
        verify_fault("the image scrolls from line %u, which is inside a row of cells", line);
    update_interrupt();
}

void z80_board_out(uint16_t port, uint8_t value)
{
    port &= 0xFF;
    if (port == SEGA_PORT_DATA)
        check_gap(vdp_write(&sega.vdp, value, z80_now()));
    else if (port == SEGA_PORT_CONTROL)
        write_control(value);
    else if (port == SEGA_PORT_SOUND)
        commands_add(&verify_commands, (struct command){"sound", 0, value});
    else
        verify_fault("the image writes to port 0x%02X, which is not modelled", port);
}
