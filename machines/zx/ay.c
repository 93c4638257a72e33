#include "machines/zx/zx.h"
#include "music/ay_registers.h"

SAVED static struct ay_registers registers;

void zx_sound_voices(void)
{
    static const struct tuning tuning = TUNING_ZX128_AY;
    u16 changed = ay_registers_update(&registers, &tuning);

    for (u8 reg = 0; changed; reg++, changed >>= 1)
        if (changed & 1)
            bus_ay(reg, registers.values[reg]);
}
