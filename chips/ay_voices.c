// A voice is drawn in one of two ways. A plain tone of fixed volume is a row of evenly spaced
// steps. Voices with noise or a moving envelope are "dense": their levels are summed tick by tick
// in vectors, and each change of the sum is one step. The choice depends on the chip's state alone,
// never on where a block begins.
#include "ay_voices.h"

#include "loops.h"

#include <string.h>

enum { STEPS = 32, USES_ENVELOPE = 16, LEVEL_UNIT = 10000 };
enum { HOLD = 1, ALTERNATE = 2, ATTACK = 4, CONTINUE = 8 };

// Measured output levels, as published with Peter Sovietov's ayumi. The AY has half as many.
static const uint16_t AY_LEVELS[STEPS / 2] = {0,    100,  145,  211,  307,  455,  645,  1074,
                                              1266, 2050, 2922, 3728, 4925, 6353, 8056, 10000};
static const uint16_t YM_LEVELS[STEPS] = {
    0,   0,    47,   77,   110,  140,  170,  200,  244,  297,  351,  404,  485,  583,  681,  778,
    925, 1111, 1297, 1485, 1767, 2116, 2464, 2811, 3337, 4004, 4674, 5344, 6352, 7580, 8799, 10000};

// A tone whose half period is shorter than this is wholly in the synthesiser's stop band.
static const uint64_t SHORTEST_HALF_PERIOD = ((uint64_t)1 << POSITION_BITS) * 5 / 6;

static int16_t level_of(const struct thump_ay *ay, unsigned step, int gain)
{
    int level = ay->model == THUMP_AY_YM2149 ? YM_LEVELS[step] : AY_LEVELS[step / 2];
    return (int16_t)((level * gain + LEVEL_UNIT / 2) / LEVEL_UNIT);
}

static bool repeats(unsigned shape)
{
    return (shape & (CONTINUE | HOLD)) == CONTINUE;
}

static unsigned envelope_step(unsigned shape, uint64_t firings)
{
    bool rising = shape & ATTACK, alternates = shape & ALTERNATE;

    if (firings >= STEPS && !repeats(shape))
        return (shape & CONTINUE) && rising != alternates ? STEPS - 1 : 0;
    rising ^= alternates && firings / STEPS % 2;
    return (unsigned)(rising ? firings % STEPS : STEPS - 1 - firings % STEPS);
}

// The tick from which the envelope stands still.
static uint64_t envelope_end(const struct thump_ay *ay)
{
    const struct thump_ay_counter *envelope = &ay->envelope;

    if (repeats(ay->registers[AY_ENVELOPE_SHAPE]))
        return UINT64_MAX;
    if (envelope->count >= STEPS)
        return 0;
    return envelope->start + (STEPS - envelope->count) * envelope->period;
}

unsigned thump_ay_voice_step(const struct thump_ay *ay, unsigned voice, uint64_t tick)
{
    unsigned volume = ay->registers[AY_VOLUMES + voice];

    if (volume & USES_ENVELOPE)
        return envelope_step(ay->registers[AY_ENVELOPE_SHAPE], ay_firings(&ay->envelope, tick));
    return 2 * volume + 1;
}

// What one voice gives to one side from some tick on.
struct part {
    int gain;
    int16_t level;
    bool tone, noise, envelope;
};

static inline struct part part_of(const struct thump_ay *ay, const struct thump_ay_side *side,
                                  unsigned voice, uint64_t tick)
{
    struct part part = {.gain = ay->muted >> voice & 1 ? 0 : side->gain[voice]};
    unsigned off = ay->registers[AY_MIXER] >> voice;

    part.level = level_of(ay, thump_ay_voice_step(ay, voice, tick), part.gain);
    part.envelope =
        part.gain && ay->registers[AY_VOLUMES + voice] & USES_ENVELOPE && tick < envelope_end(ay);
    if (part.level == 0 && !part.envelope)
        return part;
    part.tone = !(off & 1);
    part.noise = !(off & 8);
    if (part.tone && !part.noise &&
        ay->tones[voice].period * CLOCKS_A_TICK * side->steps.pace < SHORTEST_HALF_PERIOD) {
        part.tone = false;
        part.gain /= 2;
        part.level /= 2;
    }
    return part;
}

static bool is_dense(const struct part *part)
{
    return part->noise || part->envelope;
}

// A stretch of ticks on one side, in which each voice keeps to one way of being drawn.
struct stretch {
    const struct thump_ay *ay;
    struct thump_ay_side *side;
    struct thump_canvas *canvas;
    uint64_t from, to;
    struct part parts[THUMP_AY_VOICES];
};

static uint32_t clocks_into_canvas(const struct stretch *stretch, uint64_t tick)
{
    return (uint32_t)(tick * CLOCKS_A_TICK - stretch->side->steps.clock);
}

static void move_level(const struct stretch *stretch, int16_t *level, int16_t target)
{
    if (target != *level)
        thump_steps_add(stretch->canvas, clocks_into_canvas(stretch, stretch->from),
                        target - *level);
    *level = target;
}

static void draw_plain(const struct stretch *stretch, unsigned voice)
{
    const struct part *part = &stretch->parts[voice];
    const struct thump_ay_counter *tone = &stretch->ay->tones[voice];
    int16_t *level = &stretch->side->plain_level[voice];

    if (is_dense(part) || !part->tone) {
        move_level(stretch, level, is_dense(part) ? 0 : part->level);
        return;
    }
    bool high = ay_firings(tone, stretch->from) % 2;
    uint32_t period = (uint32_t)tone->period, age = ay_ticks_since_firing(tone, stretch->from);
    uint32_t edges = ((uint32_t)(stretch->to - stretch->from) - 1 + age) / period;

    move_level(stretch, level, high ? part->level : 0);
    thump_steps_add_square(stretch->canvas,
                           clocks_into_canvas(stretch, stretch->from + period - age),
                           high ? -part->level : part->level, period * CLOCKS_A_TICK, edges);
    *level = high != edges % 2 ? part->level : 0;
}

// The envelope's level at each tick: one cycle step by step, and copies of it after that.
static void trace_envelope(const struct thump_ay *ay, int gain, uint64_t from, unsigned ticks,
                           int16_t *levels)
{
    enum { BURST = 8 };
    const unsigned period = (unsigned)ay->envelope.period, cycle = 2 * STEPS * period;
    const unsigned traced = ticks < cycle ? ticks : cycle;
    uint64_t firings = ay_firings(&ay->envelope, from);
    unsigned next = period - ay_ticks_since_firing(&ay->envelope, from);

    for (unsigned tick = 0; tick < traced; tick = next, next += period) {
        unsigned step = envelope_step(ay->registers[AY_ENVELOPE_SHAPE], firings++);
        int16_t level = level_of(ay, step, gain);
        for (int16_t *burst = levels + tick; tick < next && tick < traced; tick += BURST)
            for (int i = 0; i < BURST; i++)
                *burst++ = level;
    }
    for (unsigned done = traced; done < ticks; done *= 2)
        memcpy(levels + done, levels, (done < ticks - done ? done : ticks - done) * sizeof *levels);
}

static void draw_dense(const struct stretch *stretch, uint64_t from, unsigned ticks)
{
    const struct thump_ay *ay = stretch->ay;
    struct thump_canvas *canvas = stretch->canvas;
    _Alignas(32) int16_t envelopes[THUMP_AY_VOICES][DENSE_TICKS + DENSE_SPARE];
    int traced_gain = -1, traced = -1;
    struct dense_run run = {
        .position = canvas->position + clocks_into_canvas(stretch, from) * canvas->pace,
        .pace = CLOCKS_A_TICK * canvas->pace,
        .ticks = ticks,
        .noise_period = (unsigned)ay->noise.period,
        .noise_phase = ay_ticks_since_firing(&ay->noise, from),
        .noise_index = (unsigned)(ay_firings(&ay->noise, from) % NOISE_LENGTH),
    };

    for (unsigned voice = 0; voice < THUMP_AY_VOICES; voice++) {
        const struct part *part = &stretch->parts[voice];
        const struct thump_ay_counter *tone = &ay->tones[voice];
        if (!is_dense(part))
            continue;
        if (part->envelope && part->gain != traced_gain) {
            traced_gain = part->gain;
            trace_envelope(ay, part->gain, from, ticks, envelopes[++traced]);
        }
        run.voices[run.voice_count++] = (struct dense_voice){
            .levels = part->envelope ? envelopes[traced] : NULL,
            .level = part->level,
            .tone_off = !part->tone,
            .noise_off = !part->noise,
            .tone_period = (unsigned)tone->period,
            .tone_phase = (unsigned)(ay_firings(tone, from) % 2 * tone->period) +
                          ay_ticks_since_firing(tone, from),
        };
    }
    canvas->marked = true;
    stretch->side->dense_level =
        thump_loops()->add_dense(canvas->deltas, &run, stretch->side->dense_level);
}

static void draw_stretch(struct stretch *stretch)
{
    bool dense = false;

    for (unsigned voice = 0; voice < THUMP_AY_VOICES; voice++) {
        stretch->parts[voice] = part_of(stretch->ay, stretch->side, voice, stretch->from);
        dense |= is_dense(&stretch->parts[voice]);
        draw_plain(stretch, voice);
    }
    if (!dense) {
        move_level(stretch, &stretch->side->dense_level, 0);
        return;
    }
    for (uint64_t tick = stretch->from; tick < stretch->to; tick += DENSE_TICKS) {
        uint64_t left = stretch->to - tick;
        draw_dense(stretch, tick, left < DENSE_TICKS ? (unsigned)left : DENSE_TICKS);
    }
}

void thump_ay_draw_voices(const struct thump_ay *ay, struct thump_ay_side *side,
                          struct thump_canvas *canvas, uint64_t from, uint64_t to)
{
    struct stretch stretch = {.ay = ay, .side = side, .canvas = canvas, .from = from};
    uint64_t still = envelope_end(ay);

    for (; stretch.from < to; stretch.from = stretch.to) {
        stretch.to = stretch.from < still && still < to ? still : to;
        draw_stretch(&stretch);
    }
}

void thump_ay_adopt_levels(const struct thump_ay *ay, struct thump_ay_side *side, uint64_t tick)
{
    uint64_t noise_index = ay_firings(&ay->noise, tick) % NOISE_LENGTH;
    bool noise_high = thump_tables.noise[noise_index / 8] >> noise_index % 8 & 1;

    side->dense_level = 0;
    for (unsigned voice = 0; voice < THUMP_AY_VOICES; voice++) {
        struct part part = part_of(ay, side, voice, tick);
        bool tone_high = ay_firings(&ay->tones[voice], tick) % 2;
        int level = (tone_high || !part.tone) && (noise_high || !part.noise) ? part.level : 0;
        side->plain_level[voice] = (int16_t)(is_dense(&part) ? 0 : level);
        side->dense_level = (int16_t)(side->dense_level + (is_dense(&part) ? level : 0));
    }
}
