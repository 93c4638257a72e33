// chips_files vgm|ay WORKLOAD SEED: writes a workload that loops for ever to standard output.
// libgme plays no AY from a VGM, so it gets an .ay file: Z80 code that makes the same writes.
#include "bench/chips_workloads.h"
#include "support/bytes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void add_vgm_write(struct bytes *file, unsigned reg, unsigned value)
{
    bytes_add_le(file, 0xA0 | reg << 8 | value << 16, 3);
}

static void add_vgm(struct bytes *file, const struct ay_workload *workload)
{
    enum { END = 0x04, VERSION = 0x08, LENGTH = 0x18, LOOP = 0x1C, LOOP_LENGTH = 0x20 };
    enum { DATA = 0x34, CLOCK = 0x74, HEADER_SIZE = 0x80, TICKS = FRAMES * (44100 / FRAME_RATE) };
    const uint8_t header[HEADER_SIZE] = "Vgm ";

    bytes_add(file, header, sizeof header);
    add_vgm_write(file, SHAPE_REGISTER, TRIANGLE_SHAPE);
    put_le(file->data + LOOP, (uint32_t)file->size - LOOP, 4);
    for (size_t frame = 0; frame < FRAMES; frame++) {
        for (unsigned reg = 0; reg < FRAME_REGISTERS; reg++)
            add_vgm_write(file, reg, workload->frames[frame][reg]);
        bytes_add_le(file, 0x63, 1); // wait a frame
    }
    bytes_add_le(file, 0x66, 1);
    put_le(file->data + END, (uint32_t)file->size - END, 4);
    put_le(file->data + VERSION, 0x151, 4);
    put_le(file->data + LENGTH, TICKS, 4);
    put_le(file->data + LOOP_LENGTH, TICKS, 4);
    put_le(file->data + DATA, HEADER_SIZE - DATA, 4);
    put_le(file->data + CLOCK, AY_CLOCK, 4);
}

// One block of Z80 memory: code at INIT, code at FRAME for each interrupt, and then a table.
enum { INIT = 0x4000, FRAME = 0x4040, TABLE = 0x4080, STACK = 0xFF00 };
#define WORD(value) (value) & 0xFF, (value) >> 8

static void add_ay_player(struct bytes *memory, const struct ay_workload *workload)
{
    enum { TABLE_END = TABLE + sizeof workload->frames };
    // clang-format off
    const uint8_t init[FRAME - INIT] = {
        0x01, WORD(0xFFFD),       // ld bc,select
        0x3E, SHAPE_REGISTER,     // ld a,n
        0xED, 0x79,               // out (c),a
        0x06, 0xBF,               // ld b,data
        0x3E, TRIANGLE_SHAPE,     // ld a,n
        0xED, 0x79,               // out (c),a
        0xC9,                     // ret
    };
    const uint8_t frame[TABLE - FRAME] = {
        0x21, WORD(TABLE),        // ld hl,next, which the last lines change
        0xAF,                     // xor a
        0x01, WORD(0xFFFD),       // again: ld bc,select
        0xED, 0x79,               // out (c),a
        0x06, 0xC0,               // ld b,data+1
        0xED, 0xA3,               // outi
        0x3C,                     // inc a
        0xFE, FRAME_REGISTERS,    // cp n
        0x20, 0xF2,               // jr nz,again
        0x11, WORD(TABLE_END),    // ld de,end
        0xED, 0x52,               // sbc hl,de
        0x19,                     // add hl,de
        0x20, 0x03,               // jr nz,keep
        0x21, WORD(TABLE),        // ld hl,table
        0x22, WORD(FRAME + 1),    // keep: ld (next),hl
        0xC9,                     // ret
    };
    // clang-format on

    bytes_add(memory, init, sizeof init);
    bytes_add(memory, frame, sizeof frame);
    bytes_add(memory, workload->frames, sizeof workload->frames);
}

static void add_beeper_player(struct bytes *memory, uint32_t seed)
{
    // clang-format off
    const uint8_t code[TABLE - INIT] = {
        0xF3,                     // start: di
        0x31, WORD(TABLE),        // ld sp,table
        0xE1, 0xD1,               // note: pop hl (delays), pop de (flips)
        0x7C, 0xB5, 0x28, 0xF6,   // to start if hl is 0
        0x08, 0xEE, 0x10,         // flip: ex af,af', xor speaker
        0xD3, 0xFE, 0x08,         // out (port),a, ex af,af'
        0x44, 0x4D,               // ld bc,hl
        0x0B, 0x78, 0xB1,         // delay: dec bc, and test it
        0x20, 0xFB,               // jr nz,delay
        0x1B, 0x7A, 0xB3,         // dec de, and test it
        0x20, 0xEE,               // jr nz,flip
        0x18, 0xE6,               // jr note
    };
    // clang-format on
    struct beep beeps[BEEPS];

    make_beeps(beeps, seed);
    bytes_add(memory, code, sizeof code);
    for (size_t i = 0; i < BEEPS; i++) {
        bytes_add_le(memory, beeps[i].delays, 2);
        bytes_add_le(memory, 2U * beeps[i].cycles, 2);
    }
    bytes_add_le(memory, 0, 4);
}

// The header is big-endian words, in which a pointer counts from its own place.
static void add_ay_file(struct bytes *file, const struct bytes *memory)
{
    enum { SONGS = 20, SONG = 24, ENTRIES = 38, BLOCKS = 44, NO_TEXT = 50, MEMORY = 52 };
    // clang-format off
    const size_t words[] = {
        0, 0, NO_TEXT - 12, NO_TEXT - 14, 0, SONGS - 18, // versions, author, remark, one song
        NO_TEXT - 20, SONG - 22,
        0x0001, 0x0203, 0, 0, 0, ENTRIES - 34, BLOCKS - 36, // voice order, no length, fade or fill
        STACK, INIT, FRAME,
        INIT, memory->size, MEMORY - 48, 0,
    };
    // clang-format on

    bytes_add(file, "ZXAYEMUL", 8);
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        bytes_add_le(file, __builtin_bswap16((uint16_t)words[i]), 2);
    bytes_add(file, memory->data, memory->size);
}

int main(int count, char **arguments)
{
    static struct ay_workload workload;
    struct bytes file = {0}, memory = {0};
    const uint32_t seed = count == 4 ? (uint32_t)strtoul(arguments[3], NULL, 10) : 0;
    const bool is_beeper = count == 4 && strcmp(arguments[2], "beeper") == 0;

    if (count != 4 || !(is_beeper || make_ay_workload(&workload, arguments[2], seed))) {
        fputs("usage: chips_files vgm|ay tune|drums|buzz|worst|beeper SEED\n", stderr);
        return 2;
    }
    if (is_beeper)
        add_beeper_player(&memory, seed);
    else
        add_ay_player(&memory, &workload);
    if (strcmp(arguments[1], "vgm") == 0)
        add_vgm(&file, &workload);
    else
        add_ay_file(&file, &memory);
    bool written = fwrite(file.data, file.size, 1, stdout) == 1;
    bytes_free(&file);
    bytes_free(&memory);
    return !written;
}
