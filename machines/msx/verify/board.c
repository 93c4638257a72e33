// A 60 Hz MSX1 with 8 KB of RAM, as its BIOS starts the cartridge in slot 1: with the picture on.
#include "chips/video/vdp.h"
#include "cpus/z80/runner.h"
#include "machines/msx/model/model.h"

#include <string.h>

enum {
    LINE_CLOCKS = 228,
    FRAME_LINES = 262,
    BLANK_LINES = FRAME_LINES - 8 * MSX_ROWS - 1,
    LEAST_GAP = 29
};
enum { FRAME_INTERRUPTS = 0x20, PICTURE_ON = 0x40, FRAME_FLAG = 0x80 };
enum {
    PAGE = 0x4000,
    CARTRIDGE_SLOT = 1,
    RAM_SLOT = 3,
    BIOS_REGION = 0x2B,
    EXPANDED_SLOTS = 0xFCC1
};

static struct {
    const uint8_t *rom;
    struct vdp vdp;
    bool has_frame_ended;
    uint8_t slots, key_row, ay_register, joystick;
} msx;

static uint8_t read_bios(uint32_t address)
{
    if (address != BIOS_REGION)
        verify_fault("the image reads 0x%04X, where its cartridge is not in place", address);
    return 0x11;
}

static void choose_slots(uint8_t slots)
{
    msx.slots = slots;
    for (uint32_t at = 0; at < MSX_ROM_SIZE; at += PAGE, slots >>= 2)
        if ((slots & 3) == CARTRIDGE_SLOT)
            memory_map_rom(at, msx.rom + at, PAGE);
        else
            memory_map(at, PAGE, MEMORY_DEVICE);
    memory_map(MSX_RAM, 0x10000 - MSX_RAM, slots == RAM_SLOT ? MEMORY_RAM : MEMORY_NONE);
}

bool board_load(struct board *board, const struct module *module, const struct bytes *image,
                const struct symbols *symbols, struct problem *problem)
{
    (void)module;
    if (image->size != MSX_ROM_SIZE)
        return fail(problem, "a cartridge is %d bytes, and this is %zu", MSX_ROM_SIZE, image->size);
    if (memcmp(image->data + MSX_HEADER, "AB", 2) != 0)
        return fail(problem, "offset %d: the header does not open with AB", MSX_HEADER);
    *board = (struct board){.units = "T-states",
                            .units_a_second = MSX_CLOCK,
                            .word_alignment = 1,
                            .stack_floor = symbols_address(symbols, "program_end"),
                            .stack_top = MSX_STACK,
                            .read_device = read_bios};
    msx.rom = image->data;
    msx.vdp = (struct vdp){board_memory(VIDEO_SPACE), .registers = {0, 0xE0}};
    choose_slots(RAM_SLOT << 6 | RAM_SLOT << 4 | CARTRIDGE_SLOT << 2);
    memset(board_memory(EXPANDED_SLOTS), 0, 4);
    z80.fetch_waits = 1;
    z80_start((uint16_t)get_le(image->data + MSX_HEADER + 2, 2), MSX_STACK);
    return true;
}

static void update_interrupt(void)
{
    z80.interrupt_end =
        msx.has_frame_ended && msx.vdp.registers[1] & FRAME_INTERRUPTS ? UINT64_MAX : 0;
}

// The blank begins.
void z80_board_event(void)
{
    z80.next_event += (uint64_t)FRAME_LINES * LINE_CLOCKS;
    verify_tick();
    msx.has_frame_ended = true;
    update_interrupt();
}

static void check_gap(uint64_t gap)
{
    if (msx.vdp.registers[1] & PICTURE_ON && z80_now() / LINE_CLOCKS % FRAME_LINES >= BLANK_LINES)
        verify_video_gap(gap, LEAST_GAP);
}

uint8_t z80_board_in(uint16_t port)
{
    uint8_t value = msx.has_frame_ended ? FRAME_FLAG | 0x1F : 0x1F;

    port &= 0xFF;
    if (port == MSX_PORT_SLOTS)
        return msx.slots;
    if (port == MSX_PORT_KEYS && (!msx.key_row || (msx.key_row >= 6 && msx.key_row <= 8)))
        return (uint8_t)~verify_keys[msx.key_row ? MSX_SHIFTS + msx.key_row - 6 : MSX_DIGITS];
    if (port == MSX_PORT_AY_READ && msx.ay_register == MSX_JOYSTICK)
        return (uint8_t)~verify_keys[MSX_JOYSTICKS + msx.joystick];
    if (port == MSX_PORT_DATA) {
        check_gap(vdp_read(&msx.vdp, &value, z80_now()));
    } else if (port == MSX_PORT_CONTROL) {
        msx.has_frame_ended = false;
        vdp_end_command(&msx.vdp);
        update_interrupt();
    } else {
        verify_fault("the image reads port 0x%02X, which is not modelled", port);
    }
    return value;
}

static void write_ay(uint8_t value)
{
    if (msx.ay_register == MSX_MIXER && (value & 0xC0) != MSX_SAFE_PORTS)
        verify_fault(
            "the image writes 0x%02X to the AY's mixer, which can damage an MSX unless its "
            "top bits are 10",
            value);
    else if (msx.ay_register == MSX_JOYSTICK_CHOICE)
        msx.joystick = value >> 6 & 1;
    else
        commands_add(&verify_commands, (struct command){"AY", msx.ay_register, value});
}

void z80_board_out(uint16_t port, uint8_t value)
{
    port &= 0xFF;
    if (port == MSX_PORT_DATA)
        check_gap(vdp_write(&msx.vdp, value, z80_now()));
    else if (port == MSX_PORT_CONTROL)
        vdp_control(&msx.vdp, value, z80_now());
    else if (port == MSX_PORT_AY_REGISTER)
        msx.ay_register = value;
    else if (port == MSX_PORT_AY_WRITE)
        write_ay(value);
    else if (port == MSX_PORT_SLOTS)
        choose_slots(value);
    else if (port == MSX_PORT_KEY_ROW)
        msx.key_row = value & 15;
    else
        verify_fault("the image writes to port 0x%02X, which is not modelled", port);
    update_interrupt();
}
