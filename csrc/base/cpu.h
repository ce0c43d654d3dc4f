/* What the processor offers, found at run time. */
#ifndef ZAIDIMAS_BASE_CPU_H
#define ZAIDIMAS_BASE_CPU_H

typedef enum { SIMD_PORTABLE, SIMD_AVX2, SIMD_AVX512 } Simd;

/* The widest vector instructions that the processor has. The environment
 * variable ZAIDIMAS_SIMD, set to a name below, caps the choice. */
Simd cpu_simd(void);

/* "portable", "avx2" or "avx512". */
const char *cpu_simd_name(Simd simd);

#endif
