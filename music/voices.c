#include "music/voices.h"

#include "base/asset.h"

SAVED struct voices voices;

static void silence(struct voice_sound *sound)
{
    sound->mix = 0;
    sound->volume = 0;
    sound->level = 0;
}

static u16 song_offset(u16 song, u16 at)
{
    u16 offset = asset_word(at);

    return offset ? (u16)(song + offset) : 0;
}

static void start_track(struct voices_track *track, u16 song, u8 voice)
{
    u16 entry = (u16)(song + 2 + (voice << 2));

    track->song = song;
    track->shapes = song_offset(song, song);
    track->next = song_offset(song, entry);
    track->loop = song_offset(song, (u16)(entry + 2));
    track->left = 0;
}

static void start_note(struct voices_track *track, u8 note, u16 shape)
{
    track->left = asset_word(shape);
    track->volumes = song_offset(track->song, (u16)(shape + 2));
    track->bends = song_offset(track->song, (u16)(shape + 4));
    if (note >= VOICES_NOISE) {
        track->mix = VOICE_NOISE;
        track->noise = note & VOICES_NOISE_MASK;
        track->pitch = (u16)(track->noise << 4);
    } else {
        track->mix = VOICE_TONE;
        track->noise = asset_byte((u16)(shape + 6));
        track->pitch = (u16)(note << 4);
    }
}

// Leaves `left` at 0 when the track has ended.
static void read_note(struct voices_track *track)
{
    u8 note;
    u16 number;

    while (track->next && !track->left) {
        note = asset_byte(track->next);
        if (note == VOICES_END) {
            track->next = track->loop;
            continue;
        }
        number = asset_byte((u16)(track->next + 1));
        track->next += 2;
        if (note == VOICES_PAGE) {
            track->shapes = (u16)(song_offset(track->song, track->song) + (number << 11));
        } else if (note == VOICES_REST) {
            track->left = number;
            track->mix = 0;
        } else {
            start_note(track, note, (u16)(track->shapes + (number << 3)));
        }
    }
}

static void sound_note(struct voices_track *track, struct voice_sound *sound)
{
    u8 entry = asset_byte((u16)(track->volumes + track->left));

    sound->pitch = track->pitch;
    sound->noise = track->noise;
    if (track->bends) {
        sound->pitch += asset_word(track->bends);
        track->bends += 2;
        if (track->mix == VOICE_NOISE)
            sound->noise = (u8)(sound->pitch >> 4);
    }
    sound->mix = entry & VOICES_ADD_NOISE ? track->mix | VOICE_NOISE : track->mix;
    sound->level = entry & (VOICES_ENVELOPE | VOICES_VOLUME_MASK);
    sound->volume = entry & VOICES_ENVELOPE ? 0 : entry & VOICES_VOLUME_MASK;
}

static void play_track(struct voices_track *track, struct voice_sound *sound)
{
    if (!track->left) {
        read_note(track);
        if (!track->left) {
            silence(sound);
            return;
        }
        if (track->mix)
            sound->began = 1;
    }
    track->left--;
    if (track->mix)
        sound_note(track, sound);
    else
        silence(sound);
}

static void play_effect(void)
{
    play_track(&voices.effect, voices.sound + voices.effect_voice);
    if (!voices.effect.next)
        voices_give_back(voices.effect_voice);
}

static void play_frame(void)
{
    struct voice_sound unheard;

    if (voices.effect.next)
        play_effect();
    play_track(voices.tracks, voices.sound[0].is_borrowed ? &unheard : voices.sound);
    play_track(voices.tracks + 1, voices.sound[1].is_borrowed ? &unheard : voices.sound + 1);
    play_track(voices.tracks + 2, voices.sound[2].is_borrowed ? &unheard : voices.sound + 2);
}

static void forget_beginnings(void)
{
    voices.sound[0].began = 0;
    voices.sound[1].began = 0;
    voices.sound[2].began = 0;
}

void voices_play(u16 song)
{
    u8 voice;

    for (voice = 0; voice < VOICE_COUNT; voice++)
        start_track(voices.tracks + voice, song, voice);
    voices.clock = 0;
}

void voices_stop(void)
{
    u8 voice;

    for (voice = 0; voice < VOICE_COUNT; voice++) {
        voices.tracks[voice].next = 0;
        voices.tracks[voice].left = 0;
        if (!voices.sound[voice].is_borrowed)
            silence(voices.sound + voice);
    }
}

void voices_frame(void)
{
    forget_beginnings();
    play_frame();
}

u8 voices_step(u8 steps_per_second)
{
    u8 frames = 0;

    forget_beginnings();
    for (voices.clock += VOICES_RATE; voices.clock >= steps_per_second; frames++) {
        voices.clock -= steps_per_second;
        play_frame();
    }
    return frames;
}

void voices_borrow(u8 voice)
{
    voices_give_back(voice);
    voices.sound[voice].is_borrowed = 1;
}

void voices_give_back(u8 voice)
{
    if (voice == voices.effect_voice)
        voices.effect.next = 0;
    voices.sound[voice].is_borrowed = 0;
    silence(voices.sound + voice);
}

void voices_effect(u8 voice, u16 song)
{
    if (voices.effect.next)
        voices_give_back(voices.effect_voice);
    start_track(&voices.effect, song, 0);
    voices.effect.loop = 0;
    voices.effect_voice = voice;
    voices.sound[voice].is_borrowed = 1;
}
