// Where an image spends its time. Functions whose names begin with bus_wait are idle, those that
// begin with bus_tone make sound, and the rest is work, in interrupts too.
#ifndef VERIFY_WORK_H
#define VERIFY_WORK_H

#include "verify/sound.h"

enum { MAX_FUNCTIONS = 4096, WORK_IDLE = 0, WORK_TONES = 1, WORK_UNNAMED = 2 };

struct work {
    uint16_t function_at[0x10000];
    uint64_t spent[MAX_FUNCTIONS]; // in this step
};

extern struct work work;

// A runner calls this for every instruction, with its offset in the code.
static inline void work_add(uint16_t address, unsigned units)
{
    work.spent[work.function_at[address]] += units;
    if (address == sound_watched)
        sound_reached();
}

// Keeps `symbols`.
void work_start(const struct symbols *symbols);

// As places_describe gives it.
const char *work_function_at(uint16_t address);

// Closes a step's account. Step 0, the start-up, is not counted.
void work_end_step(uint32_t step, const char *phase, unsigned ticks_behind, uint64_t budget);

// Ends with the line "N steps agree; ...".
void work_print(const struct board *board, uint64_t budget);

// The functions that took longest in the steps that overran, as " NAME 60%, NAME 20%".
const char *work_blame(void);

#endif
