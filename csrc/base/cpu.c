#include "base/cpu.h"

#include <stdlib.h>
#include <strings.h>

static Simd widest_simd(void) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl")) {
        return SIMD_AVX512;
    }
    if (__builtin_cpu_supports("avx2")) {
        return SIMD_AVX2;
    }
#endif
    return SIMD_PORTABLE;
}

const char *cpu_simd_name(Simd simd) {
    static const char *const names[] = {"portable", "avx2", "avx512"};
    return names[simd];
}

Simd cpu_simd(void) {
    Simd widest = widest_simd();
    const char *cap = getenv("ZAIDIMAS_SIMD");
    for (Simd simd = SIMD_PORTABLE; cap != NULL && simd < widest; simd++) {
        if (strcasecmp(cap, cpu_simd_name(simd)) == 0) {
            return simd;
        }
    }
    return widest;
}
