#include "machines/zx/zx.h"
#include "stage/port.h"

const u8 port_voices = 3;

void port_sound(void)
{
    zx_sound_voices();
}
