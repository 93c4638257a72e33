// The SN76489, from SMS Power's description of the chip.
#include "chip.h"
#include "voice.h"

#include <string.h>

enum { SOUND_PORT, STEREO_PORT };
enum { NOISE = THUMP_SN_VOICES - 1, SILENT = 15, CLOCKS_A_COUNT = 16, TI_ZERO_PERIOD = 0x400 };
enum { LATCHES = 0x80, IS_WHITE = 4, RATE_BITS = 3, FOLLOWS_TONE = 3 };

// 2 dB a step, in 2^-15 of the loudest.
static const uint16_t LEVELS[SILENT + 1] = {32768, 26029, 20675, 16423, 13045, 10362, 8231, 6538,
                                            5193,  4125,  3277,  2603,  2068,  1642,  1304, 0};

// A voice has two registers: its period, or the noise's control, and then its attenuation.
static unsigned attenuation_of(const struct thump_sn *sn, size_t voice)
{
    return sn->registers[2 * voice + 1];
}

static uint32_t tone_period(const struct thump_sn *sn, size_t voice)
{
    const uint32_t period = sn->registers[2 * voice];

    return CLOCKS_A_COUNT * (period ? period : sn->model == THUMP_SN_TI ? TI_ZERO_PERIOD : 1);
}

static void set_noise(const struct thump_sn *sn, struct voice_setting *setting)
{
    const unsigned control = sn->registers[2 * (size_t)NOISE], rate = control & RATE_BITS;
    const bool is_ti = sn->model == THUMP_SN_TI;

    setting->is_noise = true;
    setting->period = rate == FOLLOWS_TONE ? 2 * tone_period(sn, NOISE - 1) : 512U << rate;
    if (control & IS_WHITE) {
        setting->values = is_ti ? thump_tables.ti_noise : thump_tables.sega_noise;
        setting->length = is_ti ? LONG_NOISE_LENGTH : SEGA_NOISE_LENGTH;
    } else {
        setting->values = is_ti ? thump_tables.ti_buzz : thump_tables.sega_buzz;
        setting->length = is_ti ? TI_BUZZ_LENGTH : SEGA_BUZZ_LENGTH;
    }
}

static void play_voice(struct thump_sn *sn, struct thump_canvas *canvases, size_t voice,
                       uint64_t clock)
{
    static const uint8_t square[] = {0, 1};

    if (sn->voices[voice].played == clock)
        return;
    const unsigned sides = sn->chip.muted >> voice & 1 ? 0 : (unsigned)sn->panning >> voice;
    const int level =
        (int)(LEVELS[attenuation_of(sn, voice)] * sn->chip.swing / THUMP_SN_VOICES >> 15);
    struct voice_setting setting = {.values = square, .length = sizeof square, .scale = 1};

    if (voice == NOISE)
        set_noise(sn, &setting);
    else
        setting.period = tone_period(sn, voice);
    chip_pan(&sn->chip, sides & 0x10 ? level : 0, sides & 1 ? level : 0, setting.gains);
    thump_voice_play(&sn->voices[voice], &setting, sn->chip.sides, canvases, clock);
}

static void play(struct thump_chip *chip, struct thump_canvas *canvases, uint64_t clock)
{
    for (size_t voice = 0; voice < THUMP_SN_VOICES; voice++)
        play_voice((struct thump_sn *)chip, canvases, voice, clock);
}

static void obey(struct thump_chip *chip, struct thump_canvas *canvases, uint64_t clock,
                 unsigned port, unsigned value)
{
    struct thump_sn *sn = (struct thump_sn *)chip;

    if (port == STEREO_PORT) {
        play(chip, canvases, clock);
        sn->panning = (uint8_t)value;
        return;
    }
    if (value & LATCHES)
        sn->latched = value >> 4 & 7;
    const unsigned reg = sn->latched, voice = reg / 2, old = sn->registers[reg];
    const bool is_period = reg % 2 == 0 && voice != NOISE;
    const unsigned next = is_period && !(value & LATCHES) ? (value & 0x3f) << 4 | (old & 0xf)
                                                          : (old & 0x3f0) | (value & 0xf);

    if (next == old && reg != 2 * NOISE)
        return;
    play_voice(sn, canvases, voice, clock);
    if (is_period && voice == NOISE - 1)
        play_voice(sn, canvases, NOISE, clock);
    sn->registers[reg] = (uint16_t)next;
    if (reg == 2 * NOISE)
        sn->voices[NOISE].place = sn->voices[NOISE].value = 0;
}

static const struct chip_kind SN76489 = {obey, play};

bool thump_sn_init(struct thump_sn *sn, const struct thump_sn_config *config)
{
    memset(sn, 0, sizeof *sn);
    sn->model = (uint8_t)config->model;
    sn->panning = 0xff;
    for (size_t voice = 0; voice < THUMP_SN_VOICES; voice++)
        sn->registers[2 * voice + 1] = SILENT;
    return (unsigned)config->model <= THUMP_SN_TI &&
           thump_chip_init(&sn->chip, config->clock_hz ? config->clock_hz : 3579545,
                           config->sample_hz, config->swing, config->stereo);
}

bool thump_sn_write(struct thump_sn *sn, uint64_t clock, unsigned value)
{
    return chip_write(&sn->chip, &SN76489, clock, SOUND_PORT, value);
}

bool thump_sn_pan(struct thump_sn *sn, uint64_t clock, unsigned value)
{
    return chip_write(&sn->chip, &SN76489, clock, STEREO_PORT, value);
}

void thump_sn_render(struct thump_sn *sn, int16_t *samples, size_t count)
{
    thump_chip_render(&sn->chip, &SN76489, samples, count);
}

void thump_sn_mute(struct thump_sn *sn, unsigned voices)
{
    sn->chip.muted = (uint8_t)voices;
}

unsigned thump_sn_volume(const struct thump_sn *sn, unsigned voice)
{
    return voice < THUMP_SN_VOICES ? SILENT - attenuation_of(sn, voice) : 0;
}

uint32_t thump_sn_period(const struct thump_sn *sn, unsigned voice)
{
    return voice < NOISE ? 2 * tone_period(sn, voice) : 0;
}

uint64_t thump_sn_clock(const struct thump_sn *sn)
{
    return sn->chip.sides->clock;
}

uint64_t thump_sn_samples_until(const struct thump_sn *sn, uint64_t clock)
{
    return thump_steps_samples_until(sn->chip.sides, clock);
}
