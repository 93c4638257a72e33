#include "machines/swan/swan.h"

enum {
    HALF_WAVE_WORDS = 4,
    LONGEST_NOISE_FROM_START = 0x18,
    ALL_CHANNELS_WITH_NOISE = 0x8F,
    // The speaker's 8 bits hold four loud channels only when their sum is shifted down by 3.
    SPEAKER_AND_HEADPHONES = 0x0F
};

SAVED static struct channel {
    u16 period, volume;
} channels[SWAN_CHANNELS];

void swan_start_sound(void)
{
    u8 i;

    // RAM starts as zeros, so this makes each wave a square.
    for (i = 0; i < SWAN_CHANNELS; i++) {
        bus_fill((u16)(SWAN_WAVES + (i << 4)), 0xFFFF, HALF_WAVE_WORDS);
        bus_out((u8)(SWAN_PORT_VOLUMES + i), 0);
        bus_out_word((u8)(SWAN_PORT_PITCHES + i * 2), 0);
    }
    bus_out(SWAN_PORT_WAVES, SWAN_WAVES >> 6);
    bus_out(SWAN_PORT_NOISE, LONGEST_NOISE_FROM_START);
    bus_out(SWAN_PORT_CHANNELS, ALL_CHANNELS_WITH_NOISE);
    bus_out(SWAN_PORT_OUTPUT, SPEAKER_AND_HEADPHONES);
}

void swan_sound(u8 channel, u16 period, u8 volume)
{
    register struct channel *last = channels + channel;

    if (volume && period != last->period) {
        last->period = period;
        bus_out_word((u8)(SWAN_PORT_PITCHES + channel * 2), (u16)(2048 - period));
    }
    if (volume != last->volume) {
        last->volume = volume;
        bus_out((u8)(SWAN_PORT_VOLUMES + channel), (u8)(volume << 4 | volume));
    }
}
