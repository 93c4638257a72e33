#include "music/ay_registers.h"

enum { ALL_OFF = 0x3F };

static u16 set(struct ay_registers *registers, u8 number, u8 value)
{
    u8 *at = registers->values + number;

    if (*at == value)
        return 0;
    *at = value;
    return (u16)(1 << number);
}

static u16 set_tone(struct ay_registers *registers, u8 voice, u16 period)
{
    u8 fine = (u8)(voice << 1);

    return set(registers, fine, (u8)period) | set(registers, (u8)(fine + 1), (u8)(period >> 8));
}

static u16 set_noise(struct ay_registers *registers, u8 voice, const struct voice_sound *sound)
{
    u8 asked = (u8)(sound->noise + 1);

    if (!sound->began && registers->noises[voice] == asked)
        return 0;
    registers->noises[voice] = asked;
    return set(registers, AY_REGISTERS_NOISE, sound->noise);
}

u16 ay_registers_update(struct ay_registers *registers, const struct tuning *tuning)
{
    const struct voice_sound *sound = voices.sound;
    u16 changed = 0;
    u8 mixer = ALL_OFF;
    u8 voice;

    for (voice = 0; voice < VOICE_COUNT; voice++, sound++) {
        if ((sound->mix & VOICE_TONE) && registers->pitches[voice] != (u16)(sound->pitch + 1)) {
            registers->pitches[voice] = (u16)(sound->pitch + 1);
            changed |= set_tone(registers, voice, pitch_period(sound->pitch, tuning));
        }
        if (sound->mix & VOICE_NOISE)
            changed |= set_noise(registers, voice, sound);
        else
            registers->noises[voice] = 0;
        mixer ^= (u8)(sound->mix << voice);
        changed |= set(registers, (u8)(AY_REGISTERS_VOLUME + voice), sound->level);
    }
    return changed | set(registers, AY_REGISTERS_MIXER, mixer);
}
