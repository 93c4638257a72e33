#include "machines/zx/zx.h"
#include "stage/parts/cpu_sound.h"
#include "stage/port.h"

// A cycle is 8 HL + 236 T-states, and the period's unit is 8.
enum { OVERHEAD = 30 };

const u8 port_voices = 1;

void port_tone(u16 period, u16 cycles)
{
    zx_tone(period > OVERHEAD ? period - OVERHEAD : 0, cycles - 1);
}

void port_sound(void)
{
    stage_cpu_sound();
}
