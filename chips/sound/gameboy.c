// The Game Boy's sound, from Pan Docs. A sequencer steps lengths, the sweep and envelopes 512 times
// a second; each voice is played up to the moment at which it, or a write, changes that voice.
#include "chip.h"
#include "clocks.h"
#include "voice.h"

#include <string.h>

enum { FIRST_ADDRESS = 0x10, ADDRESSES = 0x30, SEQUENCER_CLOCKS = 8192 };
enum { SWEEPER, WAVE = 2, NOISE = 3 };
// A voice's five registers, NRx0 to NRx4, and then the shared ones, counted from $FF10.
enum { FEATURE, LENGTH, ENVELOPE, PITCH, CONTROL, VOICE_REGISTERS };
enum { MASTER_VOLUME = 0x14, PANNING = 0x15, POWER = 0x16, WAVE_RAM = 0x20 };
enum { ON = 0x80, TRIGGER = 0x80, USES_LENGTH = 0x40, RISES = 8, SWEEPS_DOWN = 8, IS_SHORT = 8 };
enum { LOUDEST = 15, HIGHEST_PITCH = 2047, STOPPING_SHIFT = 14, LOCKED = UINT16_MAX };

static unsigned register_of(const struct thump_gb *gb, size_t voice, size_t reg)
{
    return gb->registers[VOICE_REGISTERS * voice + reg];
}

static unsigned pitch_of(const struct thump_gb *gb, size_t voice)
{
    return register_of(gb, voice, PITCH) | (register_of(gb, voice, CONTROL) & 7) << 8;
}

static bool has_dac(const struct thump_gb *gb, size_t voice)
{
    return voice == WAVE ? register_of(gb, WAVE, FEATURE) & ON
                         : register_of(gb, voice, ENVELOPE) & 0xf8;
}

static uint32_t period_of(const struct thump_gb *gb, size_t voice)
{
    const unsigned divider = register_of(gb, NOISE, PITCH) & 7;

    if (voice == NOISE)
        return (divider ? 16 * divider : 8) << (register_of(gb, NOISE, PITCH) >> 4);
    return (HIGHEST_PITCH + 1 - pitch_of(gb, voice)) * (voice == WAVE ? 2 : 4);
}

// How far the wave's samples are shifted down.
static unsigned wave_shift(const struct thump_gb *gb)
{
    const unsigned level = register_of(gb, WAVE, ENVELOPE) >> 5 & 3;

    return level ? level - 1 : 4;
}

// ---- Sound

// A DAC turns 0 to 15 into -15 to 15, so it gives -15 even for a voice that is off.
static void set_generator(const struct thump_gb *gb, size_t voice, struct voice_setting *setting)
{
    static const uint8_t duties[4][8] = {{0, 0, 0, 0, 0, 0, 0, 1},
                                         {1, 0, 0, 0, 0, 0, 0, 1},
                                         {1, 0, 0, 0, 0, 1, 1, 1},
                                         {0, 1, 1, 1, 1, 1, 1, 0}};
    const unsigned noise = register_of(gb, NOISE, PITCH);

    setting->period = period_of(gb, voice);
    setting->scale = 2 * gb->channels[voice].volume;
    if (voice == WAVE) {
        setting->values = gb->wave;
        setting->length = sizeof gb->wave;
        setting->shift = wave_shift(gb);
        setting->scale = 2;
    } else if (voice == NOISE) {
        setting->is_noise = true;
        setting->values = noise & IS_SHORT ? thump_tables.gb_short_noise : thump_tables.gb_noise;
        setting->length = noise & IS_SHORT ? SHORT_NOISE_LENGTH : LONG_NOISE_LENGTH;
        if (noise >> 4 >= STOPPING_SHIFT || gb->voices[NOISE].place == LOCKED)
            setting->period = 0;
    } else {
        setting->values = duties[register_of(gb, voice, LENGTH) >> 6];
        setting->length = sizeof *duties;
    }
}

static void play_voice(struct thump_gb *gb, struct thump_canvas *canvases, size_t voice,
                       uint64_t clock)
{
    enum { SWING_IN_GAINS = THUMP_GB_VOICES * 2 * LOUDEST * 8 };

    if (gb->voices[voice].played == clock)
        return;
    const bool is_heard = has_dac(gb, voice) && !(gb->chip.muted >> voice & 1);
    const unsigned sides = is_heard ? (unsigned)gb->registers[PANNING] >> voice : 0;
    const unsigned master = gb->registers[MASTER_VOLUME];
    const unsigned left = (sides >> 4 & 1) * ((master >> 4 & 7) + 1);
    const unsigned right = (sides & 1) * ((master & 7) + 1);
    struct voice_setting setting = {.bias = -LOUDEST};

    if (gb->channels[voice].is_on)
        set_generator(gb, voice, &setting);
    chip_pan(&gb->chip, (int)(left * gb->chip.swing / SWING_IN_GAINS),
             (int)(right * gb->chip.swing / SWING_IN_GAINS), setting.gains);
    thump_voice_play(&gb->voices[voice], &setting, gb->chip.sides, canvases, clock);
}

static void play_voices(struct thump_gb *gb, struct thump_canvas *canvases, uint64_t clock)
{
    for (size_t voice = 0; voice < THUMP_GB_VOICES; voice++)
        play_voice(gb, canvases, voice, clock);
}

// ---- The sequencer

// The envelope's and the sweep's timers count a pace of 0 as 8.
static uint8_t timer_for(unsigned pace)
{
    return pace & 7 ? pace & 7 : 8;
}

// The pitch after one more step of the sweep. One that is too high turns the voice off.
static unsigned swept_pitch(struct thump_gb *gb)
{
    const unsigned sweep = register_of(gb, SWEEPER, FEATURE),
                   change = gb->sweep_pitch >> (sweep & 7);
    const unsigned pitch =
        sweep & SWEEPS_DOWN ? gb->sweep_pitch - change : gb->sweep_pitch + change;

    gb->has_swept_down |= sweep & SWEEPS_DOWN;
    gb->channels[SWEEPER].is_on &= pitch <= HIGHEST_PITCH;
    return pitch;
}

static void step_sweep(struct thump_gb *gb, struct thump_canvas *canvases, uint64_t clock)
{
    const unsigned sweep = register_of(gb, SWEEPER, FEATURE);

    if (!gb->is_sweeping || --gb->sweep_timer > 0)
        return;
    gb->sweep_timer = timer_for(sweep >> 4);
    if (!(sweep >> 4 & 7))
        return;
    play_voice(gb, canvases, SWEEPER, clock);
    const unsigned pitch = swept_pitch(gb);
    if (pitch <= HIGHEST_PITCH && sweep & 7) {
        gb->sweep_pitch = (uint16_t)pitch;
        gb->registers[PITCH] = (uint8_t)pitch;
        gb->registers[CONTROL] = (uint8_t)((gb->registers[CONTROL] & ~7U) | pitch >> 8);
        swept_pitch(gb);
    }
}

static void step_length(struct thump_gb *gb, struct thump_canvas *canvases, size_t voice,
                        uint64_t clock)
{
    struct thump_gb_channel *channel = &gb->channels[voice];

    if (register_of(gb, voice, CONTROL) & USES_LENGTH && channel->length && !--channel->length) {
        play_voice(gb, canvases, voice, clock);
        channel->is_on = false;
    }
}

static void step_envelope(struct thump_gb *gb, struct thump_canvas *canvases, size_t voice,
                          uint64_t clock)
{
    struct thump_gb_channel *channel = &gb->channels[voice];
    const unsigned envelope = register_of(gb, voice, ENVELOPE);

    if (!channel->is_fading || --channel->envelope_timer > 0)
        return;
    channel->envelope_timer = timer_for(envelope);
    if (!(envelope & 7))
        return;
    channel->is_fading = channel->volume != (envelope & RISES ? LOUDEST : 0);
    if (channel->is_fading) {
        play_voice(gb, canvases, voice, clock);
        channel->volume = (uint8_t)(channel->volume + (envelope & RISES ? 1 : -1));
    }
}

// Lengths go at even steps, the sweep at steps 2 and 6, and envelopes at step 7.
static void run_sequencer(struct thump_gb *gb, struct thump_canvas *canvases, uint64_t clock)
{
    for (; gb->step_clock < clock;
         gb->step_clock += SEQUENCER_CLOCKS, gb->step = (gb->step + 1) & 7) {
        for (size_t voice = 0; gb->step % 2 == 0 && voice < THUMP_GB_VOICES; voice++)
            step_length(gb, canvases, voice, gb->step_clock);
        if (gb->step % 4 == 2)
            step_sweep(gb, canvases, gb->step_clock);
        for (size_t voice = 0; gb->step == 7 && voice < THUMP_GB_VOICES; voice++)
            step_envelope(gb, canvases, voice, gb->step_clock);
    }
}

static void play(struct thump_chip *chip, struct thump_canvas *canvases, uint64_t clock)
{
    run_sequencer((struct thump_gb *)chip, canvases, clock);
    play_voices((struct thump_gb *)chip, canvases, clock);
}

// ---- Writes

static uint16_t full_length(size_t voice)
{
    return voice == WAVE ? 256 : 64;
}

static void load_length(struct thump_gb *gb, size_t voice, unsigned value)
{
    gb->channels[voice].length = (uint16_t)(full_length(voice) - value % full_length(voice));
}

static void start_sweep(struct thump_gb *gb)
{
    const unsigned sweep = register_of(gb, SWEEPER, FEATURE);

    gb->sweep_pitch = (uint16_t)pitch_of(gb, SWEEPER);
    gb->sweep_timer = timer_for(sweep >> 4);
    gb->is_sweeping = sweep & 0x77;
    gb->has_swept_down = false;
    if (sweep & 7)
        swept_pitch(gb);
}

// A pulse keeps its place in its cycle, and the wave keeps its last sample until it next moves.
static void trigger(struct thump_gb *gb, size_t voice, uint64_t clock)
{
    struct thump_gb_channel *channel = &gb->channels[voice];
    const unsigned envelope = register_of(gb, voice, ENVELOPE);
    const bool loses_a_step = register_of(gb, voice, CONTROL) & USES_LENGTH && gb->step % 2;

    channel->is_on = true;
    if (!channel->length)
        channel->length = full_length(voice) - loses_a_step;
    channel->is_fading = voice != WAVE;
    channel->volume = (uint8_t)(envelope >> 4);
    channel->envelope_timer = (uint8_t)(timer_for(envelope) + (gb->step == 7));
    gb->voices[voice].next = clock + period_of(gb, voice);
    if (voice >= WAVE)
        gb->voices[voice].place = 0;
    if (voice == NOISE)
        gb->voices[NOISE].value = 0;
    if (voice == SWEEPER)
        start_sweep(gb);
}

// Writing the envelope of a voice that plays nudges its volume, which trackers put to use.
static void nudge_volume(struct thump_gb_channel *channel, unsigned old, unsigned value)
{
    unsigned volume = channel->volume;

    if (!(old & 7) && channel->is_fading)
        volume += 1;
    else if (!(old & RISES))
        volume += 2;
    channel->volume = ((old ^ value) & RISES ? 16 - volume : volume) & LOUDEST;
}

// The shift register keeps its bits when its width changes. Seven ones lock it until a trigger.
static void change_noise_width(struct thump_voice *voice, bool to_short)
{
    if (voice->place == LOCKED)
        return;
    thump_tables_prepare();
    const unsigned bits =
        noise_bits(to_short ? thump_tables.gb_noise : thump_tables.gb_short_noise, voice->place) &
        SHORT_NOISE_LENGTH;

    voice->place = bits == SHORT_NOISE_LENGTH ? LOCKED : thump_tables.gb_places[to_short][bits];
}

static void write_voice(struct thump_gb *gb, struct thump_canvas *canvases, uint64_t clock,
                        unsigned reg, unsigned value)
{
    const size_t voice = reg / VOICE_REGISTERS, role = reg % VOICE_REGISTERS;
    struct thump_gb_channel *channel = &gb->channels[voice];
    const unsigned old = gb->registers[reg];

    play_voice(gb, canvases, voice, clock);
    gb->registers[reg] = (uint8_t)value;
    if (role == FEATURE && voice == SWEEPER && gb->has_swept_down && !(value & SWEEPS_DOWN)) {
        channel->is_on = false;
    } else if (role == LENGTH) {
        load_length(gb, voice, value);
    } else if (role == ENVELOPE && channel->is_on) {
        nudge_volume(channel, old, value);
    } else if (role == PITCH && voice == NOISE) {
        gb->voices[NOISE].next = earlier(gb->voices[NOISE].next, clock + period_of(gb, NOISE));
        if ((old ^ value) & IS_SHORT)
            change_noise_width(&gb->voices[NOISE], value & IS_SHORT);
    } else if (role == CONTROL) {
        if (~old & USES_LENGTH && gb->step % 2)
            step_length(gb, canvases, voice, clock);
        if (value & TRIGGER)
            trigger(gb, voice, clock);
    }
    channel->is_on &= has_dac(gb, voice);
}

// Power clears everything but the wave RAM and, on the first Game Boy, the lengths.
static void switch_power(struct thump_gb *gb, unsigned value)
{
    if (!((gb->registers[POWER] ^ value) & ON))
        return;
    memset(gb->registers, 0, sizeof gb->registers);
    gb->registers[POWER] = value & ON;
    gb->step = 0;
    gb->is_sweeping = gb->has_swept_down = false;
    for (size_t voice = 0; voice < THUMP_GB_VOICES; voice++) {
        const uint16_t length = gb->model == THUMP_GB_DMG ? gb->channels[voice].length : 0;

        gb->channels[voice] = (struct thump_gb_channel){.length = length};
        gb->voices[voice].place = gb->voices[voice].value = 0;
    }
}

// The first of the two samples that a byte of wave RAM stands for, or -1 if it is out of reach.
static int wave_index(const struct thump_gb *gb, unsigned reg)
{
    if (!gb->channels[WAVE].is_on)
        return 2 * ((int)reg - WAVE_RAM);
    return gb->model == THUMP_GB_DMG ? -1 : gb->voices[WAVE].place & ~1;
}

static void obey(struct thump_chip *chip, struct thump_canvas *canvases, uint64_t clock,
                 unsigned reg, unsigned value)
{
    struct thump_gb *gb = (struct thump_gb *)chip;

    run_sequencer(gb, canvases, clock);
    if (reg >= WAVE_RAM) {
        play_voice(gb, canvases, WAVE, clock);
        const int index = wave_index(gb, reg);
        if (index >= 0) {
            gb->wave[index] = (uint8_t)(value >> 4);
            gb->wave[index + 1] = value & LOUDEST;
        }
    } else if (reg == POWER) {
        play_voices(gb, canvases, clock);
        switch_power(gb, value);
    } else if (!gb->registers[POWER]) {
        if (gb->model == THUMP_GB_DMG && reg < MASTER_VOLUME && reg % VOICE_REGISTERS == LENGTH)
            load_length(gb, reg / VOICE_REGISTERS, value);
    } else if (reg < MASTER_VOLUME) {
        write_voice(gb, canvases, clock, reg, value);
    } else if (reg < POWER && value != gb->registers[reg]) {
        play_voices(gb, canvases, clock);
        gb->registers[reg] = (uint8_t)value;
    }
}

static const struct chip_kind GAME_BOY = {obey, play};

bool thump_gb_init(struct thump_gb *gb, const struct thump_gb_config *config)
{
    memset(gb, 0, sizeof *gb);
    gb->model = (uint8_t)config->model;
    return (unsigned)config->model <= THUMP_GB_COLOR &&
           thump_chip_init(&gb->chip, config->clock_hz ? config->clock_hz : 4194304,
                           config->sample_hz, config->swing, config->stereo);
}

bool thump_gb_write(struct thump_gb *gb, uint64_t clock, unsigned address, unsigned value)
{
    const unsigned reg = (address & 0xff) - FIRST_ADDRESS;

    return reg >= ADDRESSES || chip_write(&gb->chip, &GAME_BOY, clock, reg, value);
}

uint8_t thump_gb_read(const struct thump_gb *gb, unsigned address)
{
    static const uint8_t unreadable[POWER + 1] = {0x80, 0x3f, 0x00, 0xff, 0xbf, 0xff, 0x3f, 0x00,
                                                  0xff, 0xbf, 0x7f, 0xff, 0x9f, 0xff, 0xbf, 0xff,
                                                  0xff, 0x00, 0x00, 0xbf, 0x00, 0x00, 0x70};
    const unsigned reg = (address & 0xff) - FIRST_ADDRESS;
    const int index = reg >= WAVE_RAM && reg < ADDRESSES ? wave_index(gb, reg) : -1;
    unsigned playing = 0;

    if (reg > POWER)
        return index < 0 ? 0xff : (uint8_t)(gb->wave[index] << 4 | gb->wave[index + 1]);
    for (unsigned voice = 0; reg == POWER && voice < THUMP_GB_VOICES; voice++)
        playing |= (unsigned)gb->channels[voice].is_on << voice;
    return (uint8_t)(gb->registers[reg] | unreadable[reg] | playing);
}

void thump_gb_render(struct thump_gb *gb, int16_t *samples, size_t count)
{
    thump_chip_render(&gb->chip, &GAME_BOY, samples, count);
}

void thump_gb_mute(struct thump_gb *gb, unsigned voices)
{
    gb->chip.muted = (uint8_t)voices;
}

unsigned thump_gb_volume(const struct thump_gb *gb, unsigned voice)
{
    if (voice >= THUMP_GB_VOICES || !gb->channels[voice].is_on)
        return 0;
    return voice == WAVE ? (unsigned)LOUDEST >> wave_shift(gb) : gb->channels[voice].volume;
}

uint32_t thump_gb_period(const struct thump_gb *gb, unsigned voice)
{
    return voice < NOISE ? period_of(gb, voice) * (voice == WAVE ? 32 : 8) : 0;
}

uint64_t thump_gb_clock(const struct thump_gb *gb)
{
    return gb->chip.sides->clock;
}

uint64_t thump_gb_samples_until(const struct thump_gb *gb, uint64_t clock)
{
    return thump_steps_samples_until(gb->chip.sides, clock);
}
