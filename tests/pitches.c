// Usage: pitches FILE.wav [CYCLES]
// Prints "SECONDS HZ CYCLES" for each steady square tone of at least CYCLES (3) whole cycles, timed
// by its rising edges. It suits one voice at a time, up to about 5 kHz.
#include <math.h>
#include <sndfile.h>
#include <stdio.h>
#include <stdlib.h>

enum { EDGE_WIDTH = 3 };

struct tone {
    double first, last;
    long cycles;
};

static long least_cycles = 3;

static void print_tone(struct tone tone, double rate)
{
    if (tone.cycles >= least_cycles)
        printf("%.3f %.2f %ld\n", tone.first / rate,
               rate * (double)tone.cycles / (tone.last - tone.first), tone.cycles);
}

static struct tone add_edge(struct tone tone, double edge, double rate)
{
    double period = tone.cycles ? (tone.last - tone.first) / (double)tone.cycles : 0;

    // An interrupt may stretch one cycle by an eighth of a millisecond.
    if (fabs(edge - tone.last - period) <= period * 0.025 + rate / 8000)
        return (struct tone){tone.first, edge, tone.cycles + 1};
    print_tone(tone, rate);
    return (struct tone){tone.last, edge, 1};
}

static void print_tones(const float *rises, sf_count_t count, double rate)
{
    struct tone tone = {0};
    double steepest = 0, weight = 0, moment = 0;

    for (sf_count_t i = 0; i < count; i++)
        steepest = fmax(steepest, rises[i]);
    for (sf_count_t i = 0; i < count; i++) {
        double excess = rises[i] - steepest * 0.35;

        if (excess > 0) {
            weight += excess;
            moment += excess * (double)i;
        } else if (weight > 0) {
            tone = add_edge(tone, moment / weight, rate);
            weight = moment = 0;
        }
    }
    print_tone(tone, rate);
}

int main(int argc, char **argv)
{
    SF_INFO info = {0};
    SNDFILE *file = argc > 1 ? sf_open(argv[1], SFM_READ, &info) : NULL;

    if (!file) {
        fprintf(stderr, "pitches: %s\n", sf_strerror(NULL));
        return EXIT_FAILURE;
    }
    if (argc > 2)
        least_cycles = strtol(argv[2], NULL, 10);
    float *samples = calloc((size_t)(info.frames + 1) * (size_t)info.channels, sizeof *samples);
    sf_count_t count = sf_readf_float(file, samples, info.frames) - EDGE_WIDTH;
    for (sf_count_t i = 0; i < count; i++)
        samples[i] = samples[(i + EDGE_WIDTH) * info.channels] - samples[i * info.channels];
    print_tones(samples, count, info.samplerate);
    free(samples);
    return sf_close(file);
}
