// The sound benchmark's music, made from a seed.
#ifndef BENCH_CHIPS_WORKLOADS_H
#define BENCH_CHIPS_WORKLOADS_H

#include <stdbool.h>
#include <stdint.h>

enum { AY_CLOCK = 1773400, Z80_CLOCK = 2 * AY_CLOCK + 100, RATE = 48000, FRAME_RATE = 50 };
enum { FRAMES = 60 * FRAME_RATE, FRAME_REGISTERS = 13, SHAPE_REGISTER = 13, TRIANGLE_SHAPE = 14 };
enum { BEEPS = 400 };

// A minute of registers 0-12, all written at every frame. The shape is written once, beforehand.
struct ay_workload {
    uint8_t frames[FRAMES][FRAME_REGISTERS];
};

// "tune" is three tones. "drums" adds noise to one of them, and "buzz" an envelope at the pitch of
// the bass. "worst" has very high tones, the fastest noise and the fastest envelope on every voice.
// False for any other name.
bool make_ay_workload(struct ay_workload *workload, const char *name, uint32_t seed);

// A square tone, as a Z80 makes it with a delay loop.
struct beep {
    uint16_t delays, cycles;
};

uint32_t beep_half_period(struct beep beep);
void make_beeps(struct beep beeps[BEEPS], uint32_t seed);

#endif
