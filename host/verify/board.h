// What a machine family's verify/ folder supplies: the real machine, as far as an image can tell.
// With the files here and its processor's runner it becomes the program verify-FAMILY. That is
// apart from `thump` because libz80ex is under the GPL.
#ifndef VERIFY_BOARD_H
#define VERIFY_BOARD_H

#include "base/keys.h"
#include "pack/symbols.h"
#include "runtime/module.h"

// A step may hold a long tone, but none lasts this many seconds.
enum { PATIENCE = 20 };

struct board {
    const char *units;       // of time and work: "T-states" or "instructions"
    uint32_t units_a_second; // what the real machine manages
    unsigned word_alignment; // of a 16-bit field in the target's structs
    uint32_t data_origin;    // where board_memory finds offset 0 of the C program's data
    // The stack pointer starts at the second of these, and harms what lies below the first.
    uint32_t stack_floor, stack_top;

    // The rest is optional.
    // The buttons whose keys are still down when the image starts, having started it.
    u16 launch_buttons;
    // Where the program's variables lie, if they can reach into a region of the model.
    uint32_t variables_start, variables_end;
    // For the pages that are mapped as MEMORY_DEVICE. A write to ROM also goes to the second.
    uint8_t (*read_device)(uint32_t address);
    void (*write_device)(uint32_t address, uint8_t value);
    // Called once every step has agreed, so that a changed byte first shows what it does.
    bool (*check_sums)(const struct bytes *image, struct problem *problem);
};

// Maps the memory (verify/memory.h), loads the image as the machine would, and starts the runner.
// The board may keep `module` and `symbols`. A failure names the offset and the cause, but not the
// file.
bool board_load(struct board *board, const struct module *module, const struct bytes *image,
                const struct symbols *symbols, struct problem *problem);

// The processor's runner supplies these two.

// Runs at least one instruction, and on until the next would be the one at `address` of the
// symbols. It stops at a fault, and not getting there within PATIENCE is one.
void board_run_to(uint32_t address);

// In the board's units, since it was loaded.
uint64_t board_time(void);

// The rest is supplied to the board and the runner.

// As board_load filled it.
extern struct board verify_board;

// Memory at a physical address, or at one in VIDEO_SPACE.
uint8_t *board_memory(uint32_t address);

// The image does what the machine would not allow: the run stops, with the first such message.
PRINTF_LIKE(1) void verify_fault(const char *format, ...);
extern bool verify_has_faulted;

// For a use of video memory while the picture is drawn, `gap` units after the last.
void verify_video_gap(uint64_t gap, unsigned least);

// The step under way, from 1; 0 during start-up.
uint32_t verify_step(void);

// The board calls this as each tick comes, before it raises the interrupt. It fails if the image
// missed the last, and sets verify_keys.
void verify_tick(void);

// The keys that are down, in the rows of base/keys.h, for the board's ports to show.
extern u8 verify_keys[KEY_ROWS];

// What the image has commanded in this step; add to it as the model's bus does with model_log.
extern struct commands verify_commands;

#endif
