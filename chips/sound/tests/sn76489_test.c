#include "chips/sound/tests/rival.h"

#include <math.h>

enum { CLOCK = 3579545, STEREO_PORT = 1 };

static int16_t samples[MEASURED_SAMPLES];

// As SMS Power describes the chip.
struct naive_sn {
    bool is_ti;
    uint32_t sample_hz;
    unsigned periods[4], attenuations[4], latch, panning, shifter;
    int counters[4], levels[16];
    bool outputs[3];
};

static void naive_write(void *naive, unsigned port, unsigned value)
{
    struct naive_sn *sn = naive;

    if (port == STEREO_PORT) {
        sn->panning = value;
        return;
    }
    sn->latch = value & 0x80 ? value : sn->latch;
    const unsigned voice = sn->latch >> 5 & 3;
    if (sn->latch & 0x10) {
        sn->attenuations[voice] = value & 15;
    } else if (voice == 3) {
        sn->periods[3] = value & 7;
        sn->shifter = sn->is_ti ? 0x4000 : 0x8000;
    } else if (value & 0x80) {
        sn->periods[voice] = sn->periods[voice] / 16 * 16 + value % 16;
    } else {
        sn->periods[voice] = value % 64 * 16 + sn->periods[voice] % 16;
    }
}

static int naive_period(const struct naive_sn *sn, size_t voice)
{
    return sn->periods[voice] ? (int)sn->periods[voice] : sn->is_ti ? 1024 : 1;
}

static void naive_shift(struct naive_sn *sn)
{
    const unsigned rate = sn->periods[3] & 3, taps = sn->periods[3] & 4 ? sn->is_ti ? 3 : 9 : 1;

    sn->counters[3] = 2 * (rate == 3 ? naive_period(sn, 2) : 0x10 << rate);
    sn->shifter = sn->shifter >> 1 | (unsigned)__builtin_parity(sn->shifter & taps)
                                         << (15 - sn->is_ti);
}

static void naive_tick(void *naive, int levels[2])
{
    struct naive_sn *sn = naive;

    levels[0] = levels[1] = 0;
    for (size_t voice = 0; voice < 4; voice++) {
        int level = sn->levels[sn->attenuations[voice]];
        const bool fires = --sn->counters[voice] <= 0;

        if (fires && voice == 3) {
            naive_shift(sn);
        } else if (fires) {
            sn->counters[voice] = naive_period(sn, voice);
            sn->outputs[voice] ^= true;
        }
        if (voice < 3 && CLOCK / 32.0 / naive_period(sn, voice) > 0.6 * sn->sample_hz)
            level /= 2;
        else if (!(voice == 3 ? sn->shifter & 1 : sn->outputs[voice]))
            level = 0;
        levels[0] += sn->panning >> voice & 0x10 ? level : 0;
        levels[1] += sn->panning >> voice & 1 ? level : 0;
    }
}

static void render(void *sn, int16_t *to, size_t count)
{
    thump_sn_render(sn, to, count);
}

TEST(random_writes_sound_as_on_a_naive_chip)
{
    for (uint64_t seed = 0; seed < 60; seed++) {
        struct thump_sn sn;
        struct naive_sn naive = {
            .is_ti = seed % 2, .attenuations = {15, 15, 15, 15}, .panning = 0xff};
        struct rivals rivals = {.clock_hz = CLOCK,
                                .chip = &sn,
                                .size = sizeof sn,
                                .render = render,
                                .naive = &naive,
                                .clocks_a_tick = 16,
                                .write = naive_write,
                                .tick = naive_tick};
        uint64_t random = seed;

        choose_times(&rivals, seed);
        naive.sample_hz = rivals.sample_hz;
        naive.shifter = naive.is_ti ? 0x4000 : 0x8000;
        for (int i = 0; i < 15; i++)
            naive.levels[i] = (int)(THUMP_FULL_SWING / 4.0 * pow(10, -i / 10.0));
        assert_true(
            thump_sn_init(&sn, &(struct thump_sn_config){CLOCK, rivals.sample_hz,
                                                         naive.is_ti ? THUMP_SN_TI : THUMP_SN_SEGA,
                                                         rivals.stereo}));
        for (struct timed_write *write = rivals.writes; write < rivals.writes + LOG_WRITES;
             write++) {
            write->reg = unit_random(&random, 30) == 0;
            write->value = unit_random(&random, unit_random(&random, 4) ? 256 : 2);
            assert_true(
                (write->reg ? thump_sn_pan : thump_sn_write)(&sn, write->clock, write->value));
        }
        assert_rivals_agree(&rivals, seed);
    }
}

static void start(struct thump_sn *sn, enum thump_sn_model model, const char *bytes)
{
    assert_true(thump_sn_init(sn, &(struct thump_sn_config){.model = model}));
    for (; *bytes; bytes++)
        assert_true(thump_sn_write(sn, THUMP_NOW, (uint8_t)*bytes));
}

TEST(a_tone_is_in_tune_and_its_spurs_are_below_90_db)
{
    static const unsigned periods[] = {1023, 254, 32, 12};
    struct thump_sn sn;

    for (size_t i = 0; i < sizeof periods / sizeof *periods; i++) {
        start(&sn, THUMP_SN_SEGA, "\x90");
        thump_sn_write(&sn, THUMP_NOW, 0x80 | periods[i] % 16);
        thump_sn_write(&sn, THUMP_NOW, periods[i] / 16);
        thump_sn_render(&sn, samples, MEASURED_SAMPLES);
        struct square_quality quality = measure_square(samples, CLOCK / 32.0 / periods[i]);
        print_message("period %u: worst spur %.1f dB\n", periods[i], quality.worst_spur);
        assert_near(quality.cents_off, 0, 0.05);
        assert_true(quality.worst_spur < -90);
    }
}

// At a clock that makes each shift last one sample, the samples repeat with the noise.
TEST(white_noise_repeats_after_57337_shifts_for_sega_and_32767_for_ti)
{
    static const size_t lengths[] = {[THUMP_SN_SEGA] = 57337, [THUMP_SN_TI] = 32767};
    struct thump_sn sn;

    for (unsigned model = 0; model < 2; model++) {
        assert_true(thump_sn_init(&sn, &(struct thump_sn_config){512 * 8192, 8192, model}));
        thump_sn_write(&sn, THUMP_NOW, 0xe4);
        thump_sn_write(&sn, THUMP_NOW, 0xf0);
        thump_sn_render(&sn, samples, 70000);
        assert_in_range(largest_difference(samples + 2000, samples + 2000 + lengths[model], 9000),
                        0, 1);
        assert_true(largest_difference(samples + 2000, samples + 2000 + lengths[!model], 9000) >
                    3000);
    }
}

TEST(muting_silences_a_voice_and_leaves_its_meter)
{
    struct thump_sn sn;

    start(&sn, THUMP_SN_SEGA, "\xa0\x10\xb3");
    thump_sn_mute(&sn, 2);
    thump_sn_render(&sn, samples, 1000);
    assert_int_equal(peak(samples, 1000), 0);
    assert_int_equal(thump_sn_volume(&sn, 1), 12);
    assert_int_equal(thump_sn_volume(&sn, 0), 0);
    thump_sn_mute(&sn, 13);
    thump_sn_render(&sn, samples, 1000);
    assert_true(peak(samples, 1000) > 1000);
}

TEST(a_second_of_samples_is_a_second_of_clocks)
{
    struct thump_sn sn;

    assert_true(thump_sn_init(&sn, &(struct thump_sn_config){.clock_hz = CLOCK}));
    assert_int_equal(thump_sn_samples_until(&sn, CLOCK), 48000);
    thump_sn_render(&sn, NULL, 48000);
    assert_int_equal(thump_sn_clock(&sn), CLOCK);
}

TEST(a_setting_out_of_range_is_refused)
{
    struct thump_sn sn;

    assert_false(thump_sn_init(&sn, &(struct thump_sn_config){.model = THUMP_SN_TI + 1}));
    assert_false(thump_sn_init(&sn, &(struct thump_sn_config){.swing = THUMP_FULL_SWING + 1}));
    assert_false(thump_sn_init(&sn, &(struct thump_sn_config){.clock_hz = THUMP_MIN_HZ - 1}));
}
