#include "games/hex/kernels.h"

#include "base/cpu.h"

ConnectionSearch deduce_connections_portable, deduce_connections_avx2, deduce_connections_avx512;
CurrentMeter measure_current_portable, measure_current_avx2, measure_current_avx512;

HexKernels hex_kernels(void) {
    switch (cpu_simd()) {
#ifdef __x86_64__
    case SIMD_AVX512:
        return (HexKernels){deduce_connections_avx512, measure_current_avx512};
    case SIMD_AVX2:
        return (HexKernels){deduce_connections_avx2, measure_current_avx2};
#endif
    default:
        return (HexKernels){deduce_connections_portable, measure_current_portable};
    }
}
