// The source of the loops in loops.h. Define LOOPS_NAME and VECTOR_BYTES, then include it once.
// Steps are summed as integers, so that their order does not matter.
#include "loops.h"
#include "vector.h"

#include <string.h>

// A fused multiply-add would round differently from one processor to another.
#ifdef __clang__
#pragma STDC FP_CONTRACT OFF
#endif

enum { STEP_VECTORS = THUMP_STEP_SAMPLES / LANES, GROUP_VECTORS = GROUP / LANES };

// ---- Steps

VECTOR_INLINE size_t group_of(uint64_t position)
{
    return (size_t)(position >> POSITION_BITS) & ~(size_t)(GROUP - 1);
}

// Adds a step to the THUMP_STEP_SAMPLES sums that start at its group.
VECTOR_INLINE void add_step(stored_ints *sums, uint64_t position, int delta)
{
    uint32_t time = (uint32_t)(position >> (POSITION_BITS - PHASE_BITS - 16));
    size_t phase = (time >> 16) % PHASES, delay = (time >> (16 + PHASE_BITS)) % GROUP;
    const stored_shorts *row =
        (const stored_shorts *)(thump_tables.kernel + GROUP + phase * THUMP_STEP_SAMPLES - delay);
    // A tap's value is weighed by the delta, and its slope by the part of it between two phases.
    uint32_t weights = ((uint32_t)delta * (time & 0xffff) & 0xffff0000) | (uint16_t)delta;
    shorts spread = (shorts)((ints){0} + (int32_t)weights);

    UNROLLED
    for (int i = 0; i < STEP_VECTORS; i++)
        sums[i] += DOT(row[i], spread);
}

VECTOR_CODE static void add_square(int32_t *deltas, uint64_t position, uint64_t spacing, int delta,
                                   uint32_t edges)
{
    for (; edges > 0; edges--, position += spacing, delta = -delta)
        add_step((stored_ints *)(deltas + group_of(position)), position, delta);
}

// ---- AY voices, tick by tick

VECTOR_INLINE shorts all(unsigned value)
{
    return (shorts){0} + (int16_t)value;
}

// Sets each tick to all ones while the noise is high.
VECTOR_INLINE void make_noise_gate(int16_t *gate, const struct dense_run *run)
{
    enum { LONGEST_PERIOD = 62 };
    const unsigned period = run->noise_period, ticks = run->ticks;
    const unsigned whole_bits = SHORT_LANES / period, odd_ticks = SHORT_LANES % period;
    unsigned index = run->noise_index, phase = run->noise_phase;
    int16_t selectors[LONGEST_PERIOD + 2 * SHORT_LANES]; // the bit of the window for each tick

    for (unsigned tick = 0, bit = 1; tick < period + SHORT_LANES; tick += period, bit *= 2)
        for (unsigned i = tick; i < tick + period && i < period + SHORT_LANES; i += SHORT_LANES)
            *(stored_shorts *)(selectors + i) = all(bit);
    for (unsigned tick = 0; tick < ticks; tick += SHORT_LANES) {
        shorts selector = *(const stored_shorts *)(selectors + phase);
        uint32_t window;
        memcpy(&window, thump_tables.noise + index / 8, sizeof window);
        *(stored_shorts *)(gate + tick) = (all(window >> index % 8) & selector) == selector;
        phase += odd_ticks;
        index += whole_bits + (phase >= period);
        phase -= phase >= period ? period : 0;
    }
}

// Each lane's place in the tone's cycle, for the first ticks of the run.
VECTOR_INLINE shorts first_phases(unsigned phase, unsigned cycle)
{
    static const int16_t ascending[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    shorts phases = *(const stored_shorts *)ascending + all(phase);

    for (unsigned highest = phase + SHORT_LANES - 1; highest >= cycle; highest -= cycle)
        phases -= (phases >= all(cycle)) & all(cycle);
    return phases;
}

VECTOR_INLINE void add_voice(int16_t *levels, const struct dense_voice *voice,
                             const int16_t *noise_gate, unsigned ticks)
{
    const unsigned cycle = 2 * voice->tone_period;
    const shorts last_low = all(voice->tone_off ? ~0u : voice->tone_period - 1);
    const shorts advance = all(SHORT_LANES % cycle - cycle), steady = (shorts){0} + voice->level;
    const int16_t *envelope = voice->levels, *gate = voice->noise_off ? NULL : noise_gate;
    shorts phases = first_phases(voice->tone_phase, cycle);

    for (unsigned tick = 0; tick < ticks; tick += SHORT_LANES) {
        shorts level = steady;
        if (envelope)
            level = *(const stored_shorts *)(envelope + tick);
        if (gate)
            level &= *(const stored_shorts *)(gate + tick);
        *(stored_shorts *)(levels + tick) += level & (phases > last_low);
        phases += advance;
        phases += (phases >> 15) & all(cycle);
    }
}

// A bit for each of 64 ticks whose level differs from the one before.
VECTOR_INLINE uint64_t changes_from(const int16_t *levels)
{
    const stored_shorts *now = (const stored_shorts *)levels;
    const stored_shorts *before = (const stored_shorts *)(levels - 1);
    uint64_t same = 0;

    UNROLLED
    for (int i = 0; i < 64 / SHORT_LANES; i += 2)
        same |= (uint64_t)TRUE_BITS(now[i] == before[i], now[i + 1] == before[i + 1])
                << (i * SHORT_LANES);
    return ~same;
}

// Adds the steps of one group at a time, summing them in registers.
VECTOR_INLINE void add_changes(int32_t *deltas, const int16_t *levels, const struct dense_run *run)
{
    const uint64_t pace = run->pace, group_length = (uint64_t)GROUP << POSITION_BITS;
    const int16_t *end = levels + run->ticks;
    const uint64_t fewest = group_length / pace;
    uint64_t position = run->position;

    while (levels < end) {
        uint64_t room = group_length - position % group_length;
        uint64_t ticks = fewest + (fewest * pace < room);
        if (ticks * pace >= room + pace) // only when starting within a group
            ticks = (room + pace - 1) / pace;
        ticks = ticks < 63 ? ticks : 63;
        ticks = ticks < (uint64_t)(end - levels) ? ticks : (uint64_t)(end - levels);

        uint64_t changes = changes_from(levels) & (((uint64_t)1 << ticks) - 1);
        stored_ints *stored = (stored_ints *)(deltas + group_of(position));
        stored_ints sums[STEP_VECTORS] = {0};
        for (; changes; changes &= changes - 1) {
            const ptrdiff_t tick = __builtin_ctzll(changes);
            add_step(sums, position + (uint64_t)tick * pace, levels[tick] - levels[tick - 1]);
        }
        UNROLLED
        for (int i = 0; i < STEP_VECTORS; i++)
            stored[i] += sums[i];
        levels += ticks;
        position += ticks * pace;
    }
}

VECTOR_CODE static int16_t add_dense(int32_t *deltas, const struct dense_run *run, int16_t level)
{
    _Alignas(VECTOR_BYTES) int16_t noise_gate[DENSE_TICKS], storage[DENSE_TICKS + DENSE_SPARE];
    int16_t *levels = storage + SHORT_LANES;

    levels[-1] = level;
    memset(levels, 0, (run->ticks + 64) * sizeof *levels);
    make_noise_gate(noise_gate, run);
    for (unsigned i = 0; i < run->voice_count; i++)
        add_voice(levels, &run->voices[i], noise_gate, run->ticks);
    add_changes(deltas, levels, run);
    return levels[run->ticks - 1];
}

// ---- Samples

struct integrator {
    floats level;            // in every lane
    floats by_1, by_2, by_8; // what is retained over so many samples
    floats from_middle[GROUP_VECTORS], from_start[GROUP_VECTORS]; // and up to each of a group
};

VECTOR_INLINE void start_integrator(struct integrator *sum, float level, float retention)
{
    const floats zero = {0};
    float powers[GROUP / 2 + GROUP] = {0}, *from_start = powers + GROUP / 2, power = 1;

    UNROLLED
    for (int i = 0; i < GROUP; i++)
        from_start[i] = power *= retention;
    sum->level = zero + level;
    sum->by_1 = zero + from_start[0];
    sum->by_2 = zero + from_start[1];
    sum->by_8 = zero + from_start[7];
    UNROLLED
    for (int i = 0; i < GROUP_VECTORS; i++) {
        sum->from_middle[i] = ((const stored_floats *)powers)[i];
        sum->from_start[i] = ((const stored_floats *)from_start)[i];
    }
}

// Sums within each half of the group, then across the halves, then adds what came before.
VECTOR_INLINE void integrate_group(struct integrator *sum, const int32_t *deltas, ints *samples)
{
    // Adding this leaves a float's value, scaled down and rounded, in its lowest bits.
    const floats rounder = (floats){0} + 0x1.8p23f * (1 << KERNEL_BITS);
    floats parts[GROUP_VECTORS];

    UNROLLED
    for (int i = 0; i < GROUP_VECTORS; i++) {
        parts[i] = __builtin_convertvector((ints)((const stored_ints *)deltas)[i], floats);
        parts[i] += SLIDE(parts[i], 1) * sum->by_1;
        parts[i] += SLIDE(parts[i], 2) * sum->by_2;
    }
    parts[GROUP_VECTORS - 1] += SPREAD(parts[0], 3) * sum->from_middle[GROUP_VECTORS - 1];
    UNROLLED
    for (int i = 0; i < GROUP_VECTORS; i++)
        samples[i] = (ints)(parts[i] + sum->level * sum->from_start[i] + rounder) - (ints)rounder;
    sum->level = sum->level * sum->by_8 + SPREAD(parts[GROUP_VECTORS - 1], LANES - 1);
}

VECTOR_CODE static float integrate(const int32_t *deltas, int16_t *samples, size_t count,
                                   float level, float retention)
{
    struct integrator sum;
    floats before, between;
    size_t done = 0;

    start_integrator(&sum, level, retention);
    do {
        ints wide[2 * GROUP_VECTORS];
        before = sum.level;
        integrate_group(&sum, deltas + done, wide);
        between = sum.level;
        integrate_group(&sum, deltas + done + GROUP, wide + GROUP_VECTORS);
        UNROLLED
        for (int i = 0; i < GROUP_VECTORS; i++)
            ((stored_shorts *)(samples + done))[i] = NARROW(wide[2 * i], wide[2 * i + 1]);
        done += 2 * (size_t)GROUP;
    } while (done <= count);
    return count / GROUP % 2 ? between[0] : before[0];
}

VECTOR_CODE static void mix(int16_t *sum, const int16_t *samples, size_t count)
{
    size_t i = 0;

    for (; i + SHORT_LANES <= count; i += SHORT_LANES)
        *(stored_shorts *)(sum + i) =
            ADD_CLAMPED(*(stored_shorts *)(sum + i), *(const stored_shorts *)(samples + i));
    for (; i < count; i++)
        sum[i] = ADD_CLAMPED((shorts){sum[i]}, (shorts){samples[i]})[0];
}

const struct sound_loops LOOPS_NAME = {add_square, add_dense, integrate, mix};
