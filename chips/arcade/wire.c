#include "chips/arcade/wire.h"

#include <math.h>
#include <stdbool.h>

enum { PHASES = 64 };

static float kernel[PHASES + 1][WIRE_TAPS];

// A sinc that is flat to 18 kHz and gone by 28 kHz, where aliases would fold below 20 kHz.
static double impulse(double samples)
{
    const double cutoff = 22000.0 / WIRE_RATE;
    double angle = 2 * M_PI * samples / WIRE_TAPS, turns = 2 * M_PI * cutoff * samples;
    if (fabs(angle) >= M_PI)
        return 0;
    return (turns == 0 ? 1 : sin(turns) / turns) *
           (0.42 + 0.5 * cos(angle) + 0.08 * cos(2 * angle));
}

// Each tap is the impulse's area over one sample, and each phase adds up to a whole step.
static void make_kernel(void)
{
    enum { POINTS = (WIRE_TAPS + 1) * PHASES };
    double area[POINTS + 1] = {0};
    for (int point = 0; point < POINTS; point++)
        area[point + 1] = area[point] + impulse((point + 0.5) / PHASES - (WIRE_TAPS + 1) / 2.0);
    for (int phase = 0; phase <= PHASES; phase++) {
        const double *edge = &area[PHASES - phase];
        double whole = edge[WIRE_TAPS * PHASES] - edge[0];
        for (int tap = 0; tap < WIRE_TAPS; tap++, edge += PHASES)
            kernel[phase][tap] = (float)((edge[PHASES] - edge[0]) / whole);
    }
}

void wire_step(float *restrict bus, double seconds, double change)
{
    static bool made;
    if (!made)
        make_kernel();
    made = true;

    double position = seconds * (WIRE_RATE * PHASES);
    int whole = (int)position;
    float late = (float)(change * (position - whole)), early = (float)change - late;
    const float *before = kernel[whole % PHASES], *after = kernel[whole % PHASES + 1];
    bus += whole / PHASES;
    for (int tap = 0; tap < WIRE_TAPS; tap++)
        bus[tap] += early * before[tap] + late * after[tap];
}
