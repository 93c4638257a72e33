// What a machine family's verify/ folder supplies: the real machine, as far as an image can tell.
// With the files here it becomes the program verify-FAMILY. That is apart from `thump` because
// libz80ex is under the GPL.
#ifndef VERIFY_BOARD_H
#define VERIFY_BOARD_H

#include "pack/symbols.h"
#include "runtime/module.h"

struct board {
    const char *units;       // of work: "T-states" or "instructions"
    uint32_t units_a_second; // what the real machine manages
    unsigned word_alignment; // of a 16-bit field in the target's structs
    uint32_t data_origin;    // where board_memory finds offset 0 of the C program's data
    // Optional: where the program's variables lie, if they can reach into a region of the model.
    uint32_t variables_start, variables_end;
};

// Loads the image as the machine would, ready for its first instruction. The board may keep
// `module` and `symbols`. A failure names the offset and the cause, but not the file.
bool board_load(struct board *board, const struct module *module, const struct bytes *image,
                const struct symbols *symbols, struct problem *problem);

// Runs at least one instruction, and on until the next would be the one at `address` of the
// symbols. Fails if the image does what the machine would not allow, or never gets there.
bool board_run_to(uint32_t address, struct problem *problem);

// Memory at an address of the model's regions, or at data_origin and on.
uint8_t *board_memory(uint32_t address);

// How many of the machine's ticks have passed since the one at which the last step was due.
unsigned board_ticks_behind(void);

// The rest is supplied to the board.

// The step under way, from 1; 0 during start-up.
uint32_t verify_step(void);

// For board_ticks_behind, once `ticks` have come.
unsigned verify_ticks_behind(uint32_t ticks, uint32_t tick_rate, uint32_t step_rate);

// The buttons to hold for a step, which may be ahead of the one under way.
u16 verify_buttons(uint32_t step);

// What the image has commanded in this step; add to it as the model's bus does with model_log.
extern struct commands verify_commands;

#endif
