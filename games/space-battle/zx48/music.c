#include "assets.h"
#include "base/asset.h"
#include "music/beeper.h"
#include "view.h"

void music_begin(u8 is_tune_b)
{
    beeper_play(asset_start(is_tune_b ? TONES_B : TONES_A));
}

void music_step(u8 is_heard)
{
    if (is_heard && beeper_tick())
        zx_tone(beeper.tone.hl, beeper.tone.de);
}
