#include "chips/sound/tests/rival.h"

enum { CLOCK = 4194304 };
enum { NR10 = 0x10, NR11, NR12, NR13, NR14, NR21 = 0x16, NR22, NR23, NR24, NR30, NR31, NR32, NR33 };
enum { NR34 = 0x1e, NR41 = 0x20, NR42, NR43, NR44, NR50, NR51, NR52, WAVE_RAM = 0x30 };

static int16_t samples[MEASURED_SAMPLES];

// As Pan Docs describes the chip, two clocks at a time.
struct naive_gb {
    bool is_color;
    uint32_t sample_hz;
    uint8_t io[0x40];
    struct naive_voice {
        int timer, position, output, length, volume, envelope_timer;
        bool on, envelope_on;
    } voices[4];
    int divider, step, shadow, sweep_timer;
    bool sweep_on, negated;
    unsigned shifter;
};

static uint8_t *nr(struct naive_gb *gb, int voice, int number)
{
    return &gb->io[NR10 + 5 * voice + number];
}

static int pitch(struct naive_gb *gb, int voice)
{
    return *nr(gb, voice, 3) + *nr(gb, voice, 4) % 8 * 256;
}

static int reload(struct naive_gb *gb, int voice)
{
    static const int divisors[] = {8, 16, 32, 48, 64, 80, 96, 112};

    return voice == 3 ? divisors[gb->io[NR43] % 8] << gb->io[NR43] / 16
                      : (2048 - pitch(gb, voice)) * (voice == 2 ? 2 : 4);
}

static bool dac_on(struct naive_gb *gb, int voice)
{
    return voice == 2 ? gb->io[NR30] >= 0x80 : *nr(gb, voice, 2) >= 8;
}

static int or_eight(int pace)
{
    return pace % 8 ? pace % 8 : 8;
}

static int calculate_sweep(struct naive_gb *gb)
{
    const bool negate = gb->io[NR10] & 8;
    const int next = gb->shadow + (negate ? -1 : 1) * (gb->shadow >> gb->io[NR10] % 8);

    gb->negated |= negate;
    if (next > 2047)
        gb->voices[0].on = false;
    return next;
}

static void naive_control(struct naive_gb *gb, int number, unsigned old, unsigned value)
{
    struct naive_voice *voice = &gb->voices[number];
    const bool early = value & 0x40 && gb->step % 2 == 1;

    if (early && !(old & 0x40) && voice->length > 0 && --voice->length == 0)
        voice->on = false;
    if (value < 0x80)
        return;
    voice->on = voice->envelope_on = true;
    if (voice->length == 0)
        voice->length = (number == 2 ? 256 : 64) - early;
    voice->timer = reload(gb, number);
    voice->volume = *nr(gb, number, 2) / 16;
    voice->envelope_timer = or_eight(*nr(gb, number, 2)) + (gb->step == 7);
    if (number == 2)
        voice->position = 0;
    if (number == 3)
        voice->output = (int)(gb->shifter = 0);
    if (number == 0) {
        gb->shadow = pitch(gb, 0);
        gb->sweep_timer = or_eight(gb->io[NR10] / 16);
        gb->sweep_on = gb->io[NR10] % 8 || gb->io[NR10] / 16 % 8;
        gb->negated = false;
        if (gb->io[NR10] % 8)
            calculate_sweep(gb);
    }
}

static void naive_voice_write(struct naive_gb *gb, unsigned address, unsigned value)
{
    const int number = ((int)address - NR10) / 5, reg = ((int)address - NR10) % 5;
    struct naive_voice *voice = &gb->voices[number];
    const unsigned old = gb->io[address];

    if (reg == 1 && (gb->io[NR52] || !gb->is_color))
        voice->length = (int)(number == 2 ? 256 - value : 64 - value % 64);
    if (!gb->io[NR52])
        return;
    gb->io[address] = (uint8_t)value;
    if (reg == 2 && voice->on) {
        voice->volume += old % 8 == 0 && voice->envelope_on ? 1 : old & 8 ? 0 : 2;
        voice->volume = ((old ^ value) & 8 ? 32 - voice->volume : voice->volume) % 16;
    }
    if (address == NR43 && voice->timer > reload(gb, 3))
        voice->timer = reload(gb, 3);
    if (reg == 4)
        naive_control(gb, number, old, value);
    if (!dac_on(gb, number) || (address == NR10 && gb->negated && !(value & 8)))
        voice->on = false;
}

static void naive_write(void *naive, unsigned address, unsigned value)
{
    struct naive_gb *gb = naive;

    if (address < NR50) {
        naive_voice_write(gb, address, value);
    } else if (address >= WAVE_RAM && gb->voices[2].on) {
        if (gb->is_color)
            gb->io[WAVE_RAM + gb->voices[2].position / 2] = (uint8_t)value;
    } else if (address >= WAVE_RAM || (address < NR52 && gb->io[NR52])) {
        gb->io[address] = (uint8_t)value;
    } else if (address == NR52 && (value & 0x80) != gb->io[NR52]) {
        memset(gb->io, 0, NR52);
        gb->io[NR52] = value & 0x80;
        gb->step = gb->sweep_on = gb->negated = false;
        for (int i = 0; i < 4; i++)
            gb->voices[i] = (struct naive_voice){.length = gb->is_color ? 0 : gb->voices[i].length};
    }
}

static void naive_sequencer(struct naive_gb *gb)
{
    for (int i = 0; i < 4; i++) {
        struct naive_voice *voice = &gb->voices[i];
        const int envelope = *nr(gb, i, 2), next = voice->volume + (envelope & 8 ? 1 : -1);

        if (gb->step % 2 == 0 && *nr(gb, i, 4) & 0x40 && voice->length > 0 && --voice->length == 0)
            voice->on = false;
        if (gb->step == 7 && voice->envelope_on && --voice->envelope_timer == 0) {
            voice->envelope_timer = or_eight(envelope);
            if (envelope % 8 && (voice->envelope_on = next >= 0 && next <= 15))
                voice->volume = next;
        }
    }
    if ((gb->step == 2 || gb->step == 6) && gb->sweep_on && --gb->sweep_timer == 0) {
        gb->sweep_timer = or_eight(gb->io[NR10] / 16);
        const int next = gb->io[NR10] / 16 % 8 ? calculate_sweep(gb) : 2048;
        if (next < 2048 && gb->io[NR10] % 8) {
            gb->shadow = next;
            gb->io[NR13] = (uint8_t)next;
            gb->io[NR14] = (uint8_t)(gb->io[NR14] / 8 * 8 + next / 256);
            calculate_sweep(gb);
        }
    }
    gb->step = (gb->step + 1) % 8;
}

static int value_at(struct naive_gb *gb, int voice, int position)
{
    static const char duties[][9] = {"00000001", "10000001", "10000111", "01111110"};

    return voice == 2 ? gb->io[WAVE_RAM + position / 2] >> (position % 2 ? 0 : 4) & 15
                      : duties[*nr(gb, voice, 1) / 64][position] == '1';
}

static int digital(struct naive_gb *gb, int voice, int output)
{
    static const int shifts[] = {4, 0, 1, 2};

    return voice == 2 ? output >> shifts[gb->io[NR32] / 32 % 4] : output * gb->voices[voice].volume;
}

// In 32nds, so that a mean is a whole number.
static int naive_generator(struct naive_gb *gb, int number)
{
    struct naive_voice *voice = &gb->voices[number];
    const int length = number == 2 ? 32 : 8;
    int sum = 0;

    if (voice->timer == 0 && number < 3) {
        voice->position = (voice->position + 1) % length;
        voice->output = value_at(gb, number, voice->position);
        voice->timer = reload(gb, number);
    } else if (voice->timer == 0 && gb->io[NR43] < 0xe0) {
        const unsigned fed = gb->io[NR43] & 8 ? 0x8080 : 0x8000,
                       bit = ~(gb->shifter ^ gb->shifter >> 1) & 1;
        gb->shifter = ((gb->shifter & ~fed) | bit * fed) >> 1;
        voice->output = gb->shifter & 1;
        voice->timer = reload(gb, 3);
    }
    voice->timer -= voice->timer ? 2 : 0;
    if (number == 3 || CLOCK <= 0.6 * gb->sample_hz * length * reload(gb, number))
        return 32 * digital(gb, number, voice->output);
    for (int i = 0; i < length; i++)
        sum += digital(gb, number, value_at(gb, number, i));
    return sum * 32 / length;
}

static void naive_tick(void *naive, int levels[2])
{
    struct naive_gb *gb = naive;

    if (gb->divider++ % 4096 == 0)
        naive_sequencer(gb);
    levels[0] = levels[1] = 0;
    for (int voice = 0; voice < 4; voice++) {
        const int analogue = 2 * (gb->voices[voice].on ? naive_generator(gb, voice) : 0) - 15 * 32;

        for (int side = 0, shift = 4; side < 2 && dac_on(gb, voice); side++, shift = 0)
            if (gb->io[NR51] >> shift >> voice & 1)
                levels[side] +=
                    analogue * (((gb->io[NR50] >> shift & 7) + 1) * THUMP_FULL_SWING / 960) / 32;
    }
}

// Mostly notes that can be heard, with every other write among them.
static void choose_write(struct timed_write *write, size_t index, uint64_t *seed, unsigned width)
{
    static const uint8_t opening[][2] = {{NR52, 0x80}, {NR50, 0x77}, {NR51, 0xff}, {NR12, 0xf1}};
    const unsigned voice = unit_random(seed, 4), kind = unit_random(seed, 10);

    write->value = unit_random(seed, 256);
    write->reg = kind < 2   ? NR14 + 5 * voice
                 : kind < 4 ? WAVE_RAM + unit_random(seed, 16)
                            : NR10 + unit_random(seed, NR52 - NR10);
    if (write->reg == NR11 + 5 * voice)
        write->value |= voice == 2 ? 0xf0 : 0x30; // a length that ends in time
    if (write->reg == NR43)
        write->value = (write->value & (kind < 8 ? 0x37 : 0xf7)) | width;
    if (index % 120 < 4)
        *write =
            (struct timed_write){write->clock, opening[index % 120][0], opening[index % 120][1]};
    if (index == 230 || index == 116)
        *write = (struct timed_write){write->clock, NR52, write->value};
}

static void render(void *gb, int16_t *to, size_t count)
{
    thump_gb_render(gb, to, count);
}

static void compare(uint64_t seed, void (*choose)(struct rivals *, uint64_t))
{
    struct thump_gb gb;
    struct naive_gb naive = {.is_color = seed % 2};
    struct rivals rivals = {.clock_hz = CLOCK,
                            .chip = &gb,
                            .size = sizeof gb,
                            .render = render,
                            .naive = &naive,
                            .clocks_a_tick = 2,
                            .write = naive_write,
                            .tick = naive_tick};

    choose_times(&rivals, seed);
    choose(&rivals, seed);
    naive.sample_hz = rivals.sample_hz;
    assert_true(
        thump_gb_init(&gb, &(struct thump_gb_config){CLOCK, rivals.sample_hz,
                                                     naive.is_color ? THUMP_GB_COLOR : THUMP_GB_DMG,
                                                     rivals.stereo}));
    for (const struct timed_write *write = rivals.writes; write < rivals.writes + LOG_WRITES;
         write++)
        assert_true(thump_gb_write(&gb, write->clock, 0xff00 + write->reg, write->value));
    assert_rivals_agree(&rivals, seed);
}

static void choose_anything(struct rivals *rivals, uint64_t seed)
{
    const unsigned width = seed / 2 % 2 * 8;

    for (size_t i = 0; i < LOG_WRITES; i++)
        choose_write(&rivals->writes[i], i, &seed, width);
}

TEST(random_writes_sound_as_on_a_naive_chip)
{
    for (uint64_t seed = 0; seed < 40; seed++)
        compare(seed, choose_anything);
}

static void choose_noise_widths(struct rivals *rivals, uint64_t seed)
{
    static const uint8_t opening[][2] = {{NR52, 0x80}, {NR51, 0xff}, {NR42, 0xf0}, {NR44, 0x80}};

    for (size_t i = 0; i < LOG_WRITES; i++)
        rivals->writes[i] = (struct timed_write){i * 2000 + 2ULL * unit_random(&seed, 500),
                                                 i < 4    ? opening[i][0]
                                                 : i % 50 ? NR43
                                                          : NR44,
                                                 i < 4    ? opening[i][1]
                                                 : i % 50 ? unit_random(&seed, 16)
                                                          : 0x80};
}

TEST(noise_carries_on_or_locks_up_when_its_width_changes)
{
    for (uint64_t seed = 0; seed < 6; seed++)
        compare(seed, choose_noise_widths);
}

// `writes` is pairs of an address and a value.
#define start(gb, ...) \
    start_with(gb, (const uint8_t[]){NR52, 0x80, NR50, 0x77, NR51, 0xff, __VA_ARGS__, 0})
static void start_with(struct thump_gb *gb, const uint8_t *writes)
{
    assert_true(thump_gb_init(gb, &(struct thump_gb_config){0}));
    for (; *writes; writes += 2)
        assert_true(thump_gb_write(gb, THUMP_NOW, writes[0], writes[1]));
}

static void assert_clean(struct thump_gb *gb, double hz)
{
    thump_gb_render(gb, samples, MEASURED_SAMPLES);
    struct square_quality quality = measure_square(samples, hz);

    print_message("%.0f Hz: worst spur %.1f dB\n", hz, quality.worst_spur);
    assert_near(quality.cents_off, 0, 0.05);
    assert_true(quality.worst_spur < -90);
}

TEST(a_pulse_and_a_wave_are_in_tune_and_their_spurs_are_below_90_db)
{
    static const unsigned pitches[] = {1750, 2010, 2034};
    struct thump_gb gb;

    for (size_t i = 0; i < sizeof pitches / sizeof *pitches; i++) {
        const uint8_t low = (uint8_t)pitches[i], high = (uint8_t)(0x80 | pitches[i] >> 8);

        start(&gb, NR21, 0x80, NR22, 0xf0, NR23, low, NR24, high);
        assert_clean(&gb, 131072.0 / (2048 - pitches[i]));
        // A triangle, which like a square has only odd harmonics.
        start(&gb, NR30, 0x80, NR32, 0x20, NR33, low);
        for (unsigned byte = 0; byte < 16; byte++)
            thump_gb_write(&gb, THUMP_NOW, WAVE_RAM + byte,
                           byte < 8 ? 0x01 + 0x22 * byte : 0xfe - 0x22 * (byte - 8));
        thump_gb_write(&gb, THUMP_NOW, NR34, high);
        assert_clean(&gb, 65536.0 / (2048 - pitches[i]));
    }
}

static unsigned playing_after(struct thump_gb *gb, size_t milliseconds)
{
    thump_gb_render(gb, NULL, milliseconds * RATE / 1000);
    return thump_gb_read(gb, 0xff26) & 15;
}

TEST(lengths_envelopes_and_the_sweep_keep_their_times)
{
    struct thump_gb gb;

    start(&gb, NR21, 0, NR22, 0xf3, NR24, 0xc0, NR30, 0x80, NR31, 0, NR34, 0xc0);
    assert_int_equal(playing_after(&gb, 240), 6);  // 64/256 s, and 256/256 s
    assert_int_equal(thump_gb_volume(&gb, 1), 10); // a step each 3/64 s
    assert_int_equal(playing_after(&gb, 11), 4);
    assert_int_equal(playing_after(&gb, 740), 4);
    assert_int_equal(playing_after(&gb, 10), 0);
    // 512 grows by half each 2/128 s, to 768, 1152 and 1728, after which the next would overflow.
    start(&gb, NR10, 0x21, NR12, 0xf0, NR14, 0x82);
    assert_int_equal(playing_after(&gb, 38), 1);
    assert_int_equal(playing_after(&gb, 9), 0);
}

TEST(the_writes_that_trackers_use_turn_a_playing_voice_up_and_down)
{
    struct thump_gb gb;

    start(&gb, NR22, 0x58, NR24, 0x80, NR22, 0x08, NR22, 0x08);
    assert_int_equal(thump_gb_volume(&gb, 1), 7);
    start(&gb, NR22, 0x58, NR24, 0x80, NR22, 0x09, NR22, 0x11, NR22, 0x18);
    assert_int_equal(thump_gb_volume(&gb, 1), 4);
}

TEST(reads_show_what_the_processor_would_see)
{
    struct thump_gb gb;

    start(&gb, NR11, 0x85, NR12, 0xf3, NR13, 0x12, NR14, 0x87, WAVE_RAM + 3, 0x5a);
    assert_int_equal(thump_gb_read(&gb, 0xff11), 0xbf);
    assert_int_equal(thump_gb_read(&gb, 0xff12), 0xf3);
    assert_int_equal(thump_gb_read(&gb, 0xff13), 0xff);
    assert_int_equal(thump_gb_read(&gb, 0xff26), 0xf1);
    assert_int_equal(thump_gb_read(&gb, 0xff27), 0xff);
    thump_gb_write(&gb, THUMP_NOW, 0xff26, 0);
    thump_gb_write(&gb, THUMP_NOW, 0xff12, 0xf3);
    assert_int_equal(thump_gb_read(&gb, 0xff12), 0);
    assert_int_equal(thump_gb_read(&gb, 0xff26), 0x70);
    assert_int_equal(thump_gb_read(&gb, 0xff33), 0x5a);
}

TEST(a_second_of_samples_is_a_second_of_clocks)
{
    struct thump_gb gb;

    assert_true(thump_gb_init(&gb, &(struct thump_gb_config){0}));
    assert_int_equal(thump_gb_samples_until(&gb, 1 << 22), 48000);
    thump_gb_render(&gb, NULL, 48000);
    assert_int_equal(thump_gb_clock(&gb), 1 << 22);
}
