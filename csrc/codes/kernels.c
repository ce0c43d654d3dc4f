#include "codes/kernels.h"

#include "base/cpu.h"

extern const Kernels kernels_portable;
#ifdef __x86_64__
extern const Kernels kernels_avx2;
extern const Kernels kernels_avx512;
#endif

const Kernels *kernels_for_this_cpu(void) {
    switch (cpu_simd()) {
#ifdef __x86_64__
    case SIMD_AVX512:
        return &kernels_avx512;
    case SIMD_AVX2:
        return &kernels_avx2;
#endif
    default:
        return &kernels_portable;
    }
}
