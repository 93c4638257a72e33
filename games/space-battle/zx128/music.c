#include "assets.h"
#include "base/asset.h"
#include "music/voices.h"
#include "view.h"

SAVED static u8 is_sounding;

void music_begin(u8 is_tune_b)
{
    voices_play(asset_start(is_tune_b ? SONG_B : SONG_A));
}

static void hand_over_voices(u8 is_heard)
{
    is_sounding = is_heard;
    for (u8 voice = 0; voice < VOICE_COUNT; voice++)
        if (is_heard)
            voices_give_back(voice);
        else
            voices_borrow(voice);
}

void music_step(u8 is_heard)
{
    if (is_heard != is_sounding)
        hand_over_voices(is_heard);
    else if (!is_heard)
        return;
    if (is_heard)
        voices_frame();
    zx_sound_voices();
}
