#include "base/asset.h"
#include "machines/zx/zx.h"
#include "music/beeper.h"

void zx_effect(u8 tones)
{
    u16 next = asset_start(tones);

    while ((next = beeper_effect_tone(next)) != 0)
        zx_tone(beeper.tone.hl, beeper.tone.de);
}
