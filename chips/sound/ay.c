// The AY's registers. ay_voices.c makes the sound between writes.
#include "ay_voices.h"
#include "chip.h"

#include <string.h>

static const uint8_t REGISTER_MASKS[THUMP_AY_REGISTERS] = {
    0xff, 0x0f, 0xff, 0x0f, 0xff, 0x0f, 0x1f, 0xff, 0x1f, 0x1f, 0x1f, 0xff, 0xff, 0x0f, 0xff, 0xff};

// In thousandths, by layout, side and voice. A voice on one side is 3 dB up, to sound as loud.
static const uint16_t PANNING[][2][THUMP_AY_VOICES] = {
    [THUMP_AY_MONO] = {{1000, 1000, 1000}, {1000, 1000, 1000}},
    [THUMP_AY_ABC] = {{1414, 1000, 0}, {0, 1000, 1414}},
    [THUMP_AY_ACB] = {{1414, 0, 1000}, {0, 1414, 1000}},
};

// Measured output levels, as published with Peter Sovietov's ayumi. The AY has half as many.
enum { LEVEL_UNIT = 10000 };
static const uint16_t AY_LEVELS[AY_STEPS / 2] = {0,    100,  145,  211,  307,  455,  645,  1074,
                                                 1266, 2050, 2922, 3728, 4925, 6353, 8056, 10000};
static const uint16_t YM_LEVELS[AY_STEPS] = {
    0,   0,    47,   77,   110,  140,  170,  200,  244,  297,  351,  404,  485,  583,  681,  778,
    925, 1111, 1297, 1485, 1767, 2116, 2464, 2811, 3337, 4004, 4674, 5344, 6352, 7580, 8799, 10000};

static uint64_t tick_at_or_after(uint64_t clock)
{
    return (clock + CLOCKS_A_TICK - 1) / CLOCKS_A_TICK;
}

// The count carries on under a new period, and one that is past the period fires next tick.
static inline void set_period(struct thump_ay_counter *counter, unsigned period, uint64_t tick)
{
    if (period == counter->period)
        return;
    unsigned age = ay_ticks_since_firing(counter, tick);
    counter->count = ay_firings(counter, tick);
    counter->start = tick - (age < period ? age : period - 1);
    counter->period = period;
}

static unsigned at_least_one(unsigned period)
{
    return period ? period : 1;
}

static unsigned period_in(const uint8_t *pair)
{
    return at_least_one(pair[0] | (unsigned)pair[1] << 8);
}

// Comes after all of a tick's writes, so that half of a new period is never acted on.
static void take_up_periods(struct thump_ay *ay, uint64_t tick)
{
    for (size_t voice = 0; voice < THUMP_AY_VOICES; voice++)
        set_period(&ay->tones[voice], period_in(ay->registers + AY_TONE_PERIODS + 2 * voice), tick);
    set_period(&ay->noise, 2 * at_least_one(ay->registers[AY_NOISE_PERIOD]), tick);
    set_period(&ay->envelope, period_in(ay->registers + AY_ENVELOPE_PERIOD), tick);
}

static void play(struct thump_chip *chip, struct thump_canvas *canvases, uint64_t clock)
{
    struct thump_ay *ay = (struct thump_ay *)chip;
    const uint64_t from = ay->played, to = tick_at_or_after(clock);

    if (from == to)
        return;
    take_up_periods(ay, from);
    for (size_t side = 0; canvases && side <= chip->stereo; side++) {
        if (ay->skipped)
            thump_ay_adopt_levels(ay, &ay->sides[side], from);
        thump_ay_draw_voices(ay, &ay->sides[side], &canvases[side], from, to);
    }
    ay->skipped = !canvases;
    ay->played = to;
}

static void obey(struct thump_chip *chip, struct thump_canvas *canvases, uint64_t clock,
                 unsigned reg, unsigned value)
{
    struct thump_ay *ay = (struct thump_ay *)chip;

    if (tick_at_or_after(clock) != ay->played)
        play(chip, canvases, clock);
    ay->registers[reg] = (uint8_t)value;
    if (reg == AY_ENVELOPE_SHAPE) {
        ay->envelope.start = ay->played;
        ay->envelope.count = 0;
    }
}

static const struct chip_kind AY = {obey, play};

static void set_levels(struct thump_ay *ay, size_t voice, enum thump_ay_layout layout)
{
    for (size_t step = 0; step < AY_STEPS / ay_firings_a_level(ay); step++) {
        const int level = ay->model == THUMP_AY_YM2149 ? YM_LEVELS[step] : AY_LEVELS[step];
        int sides[2], gains[2];

        for (size_t side = 0; side < 2; side++) {
            const int gain =
                (int)ay->chip.swing * PANNING[layout][side][voice] / (1000 * THUMP_AY_VOICES);
            sides[side] = (level * gain + LEVEL_UNIT / 2) / LEVEL_UNIT;
        }
        chip_pan(&ay->chip, sides[0], sides[1], gains);
        for (size_t side = 0; side < 2; side++)
            ay->sides[side].levels[voice][step] = (int16_t)gains[side];
    }
}

bool thump_ay_init(struct thump_ay *ay, const struct thump_ay_config *config)
{
    memset(ay, 0, sizeof *ay);
    if ((unsigned)config->model > THUMP_AY_YM2149 || (unsigned)config->layout > THUMP_AY_ACB ||
        !thump_chip_init(&ay->chip, config->clock_hz ? config->clock_hz : 1773400,
                         config->sample_hz, config->swing, config->layout != THUMP_AY_MONO))
        return false;
    ay->model = (uint8_t)config->model;
    for (size_t voice = 0; voice < THUMP_AY_VOICES; voice++) {
        set_levels(ay, voice, config->layout);
        ay->tones[voice].period = 1;
    }
    ay->noise.period = 2;
    ay->envelope.period = 1;
    return true;
}

bool thump_ay_write(struct thump_ay *ay, uint64_t clock, unsigned reg, unsigned value)
{
    if (reg >= THUMP_AY_REGISTERS)
        return true;
    value &= REGISTER_MASKS[reg];
    if (value == ay->written[reg] && reg != AY_ENVELOPE_SHAPE)
        return true;
    if (!chip_write(&ay->chip, &AY, clock, reg, value))
        return false;
    ay->written[reg] = (uint8_t)value;
    return true;
}

uint8_t thump_ay_read(const struct thump_ay *ay, unsigned reg)
{
    return reg < THUMP_AY_REGISTERS ? ay->written[reg] : 0xff;
}

void thump_ay_render(struct thump_ay *ay, int16_t *samples, size_t count)
{
    thump_chip_render(&ay->chip, &AY, samples, count);
}

void thump_ay_mute(struct thump_ay *ay, unsigned voices)
{
    ay->chip.muted = (uint8_t)voices;
}

unsigned thump_ay_volume(const struct thump_ay *ay, unsigned voice)
{
    return voice < THUMP_AY_VOICES ? thump_ay_voice_step(ay, voice, ay->played) / 2 : 0;
}

uint64_t thump_ay_clock(const struct thump_ay *ay)
{
    return ay->chip.sides->clock;
}

uint64_t thump_ay_samples_until(const struct thump_ay *ay, uint64_t clock)
{
    return thump_steps_samples_until(ay->chip.sides, clock);
}
