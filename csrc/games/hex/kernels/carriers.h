/* Tests of many carriers at once. The files of this folder are compiled once for each instruction
 * set, and give the same results on all of them. Only this file has intrinsics. */
#ifndef ZAIDIMAS_GAMES_HEX_KERNELS_CARRIERS_H
#define ZAIDIMAS_GAMES_HEX_KERNELS_CARRIERS_H

#include "games/cells.h"

#if defined(FOR_AVX512)
#include <immintrin.h>
#define KERNEL(name) name##_avx512
#elif defined(FOR_AVX2)
#include <immintrin.h>
#define KERNEL(name) name##_avx2
#else
#define KERNEL(name) name##_portable
#endif

/* An array of carriers has a multiple of this many places. */
enum { CARRIERS_AT_ONCE = 8 };

/* Some places of such an array, a bit for each. */
typedef uint64_t Places;

/* Those of some places, all below `size`, whose carrier has none of `cells` once it is XORed with
 * `flip`. */
static inline Places places_clear_of(const Cells *carriers, int size, Places places, Cells flip,
                                     Cells cells) {
    Places found = 0;
#if defined(FOR_AVX512)
    for (int i = 0; i < size; i += 8) {
        __m512i some = _mm512_loadu_si512(carriers + i) ^ _mm512_set1_epi64((long long)flip);
        found |= (Places)_mm512_testn_epi64_mask(some, _mm512_set1_epi64((long long)cells)) << i;
    }
#elif defined(FOR_AVX2)
    for (int i = 0; i < size; i += 4) {
        __m256i some = _mm256_loadu_si256((const void *)(carriers + i));
        some = (some ^ _mm256_set1_epi64x((long long)flip)) & _mm256_set1_epi64x((long long)cells);
        __m256i is_clear = _mm256_cmpeq_epi64(some, _mm256_setzero_si256());
        found |= (Places)_mm256_movemask_pd(_mm256_castsi256_pd(is_clear)) << i;
    }
#else
    (void)size;
    for (Places rest = places; rest != 0;) {
        int place = pop_cell(&rest);
        found |= (Places)(((carriers[place] ^ flip) & cells) == 0) << place;
    }
#endif
    return found & places;
}

static inline Places places_apart(const Cells *carriers, int size, Places places, Cells cells) {
    return places_clear_of(carriers, size, places, 0, cells);
}

static inline Places places_within(const Cells *carriers, int size, Places places, Cells whole) {
    return places_clear_of(carriers, size, places, 0, ~whole);
}

static inline Places places_holding(const Cells *carriers, int size, Places places, Cells part) {
    return places_clear_of(carriers, size, places, ALL_CELLS, part);
}

#endif
