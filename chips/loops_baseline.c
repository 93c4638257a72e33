#define LOOPS_NAME thump_loops_baseline
#define VECTOR_BYTES 16
#include "loops_body.h"

const struct sound_loops *thump_loops(void)
{
#if defined(__x86_64__) && !defined(THUMP_SOUND_NO_AVX2)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2"))
        return &thump_loops_avx2;
#endif
    return &thump_loops_baseline;
}
