/* A vector of bytes, as wide as the instruction set that this copy of the
 * kernels is compiled for. Arithmetic is the compiler's; the few operations
 * that it has no syntax for are defined here, and nowhere else is an intrinsic. */
#ifndef ZAIDIMAS_CODES_KERNELS_LANES_H
#define ZAIDIMAS_CODES_KERNELS_LANES_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#if defined(FOR_AVX512)
#include <immintrin.h>
#define KERNEL(name) name##_avx512
#define X86(operation) _mm512_##operation
#define X86_TABLE _mm512_broadcast_i32x4
typedef __m512i Register;
enum { LANES = 64 };
#elif defined(FOR_AVX2)
#include <immintrin.h>
#define KERNEL(name) name##_avx2
#define X86(operation) _mm256_##operation
#define X86_TABLE _mm256_broadcastsi128_si256
typedef __m256i Register;
enum { LANES = 32 };
#else
#if defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif
#define KERNEL(name) name##_portable
enum { LANES = 16 };
#endif

/* Inlined even where the compiler would not, so that constant arguments unroll loops. */
#define INLINE static inline __attribute__((always_inline))

typedef uint8_t Lanes __attribute__((vector_size(LANES)));

/* The same bytes in twos, for shifts: few processors can shift single bytes. */
typedef uint16_t Pairs __attribute__((vector_size(LANES)));

INLINE Lanes lanes_load(const uint8_t *bytes) {
    Lanes lanes;
    memcpy(&lanes, bytes, sizeof lanes);
    return lanes;
}

/* Loads from a row that is read left to right, beside more rows than the processor can follow. */
INLINE Lanes lanes_stream(const uint8_t *bytes) {
    __builtin_prefetch(bytes + 64);
    return lanes_load(bytes);
}

INLINE void lanes_store(uint8_t *bytes, Lanes lanes) {
    memcpy(bytes, &lanes, sizeof lanes);
}

INLINE Lanes lanes_all(unsigned value) {
    return (Lanes){0} + (uint8_t)value;
}

/* count + 1 where a and b are equal. */
INLINE Lanes lanes_count_equal(Lanes count, Lanes a, Lanes b) {
#ifdef FOR_AVX512
    return (Lanes)_mm512_mask_sub_epi8((Register)count,
                                       _mm512_cmpeq_epi8_mask((Register)a, (Register)b),
                                       (Register)count, (Register)lanes_all(0xFF));
#else
    return count - (Lanes)(a == b);
#endif
}

/* count + 1 where a is less than b. */
INLINE Lanes lanes_count_less(Lanes count, Lanes a, Lanes b) {
#ifdef FOR_AVX512
    return (Lanes)_mm512_mask_sub_epi8((Register)count,
                                       _mm512_cmplt_epu8_mask((Register)a, (Register)b),
                                       (Register)count, (Register)lanes_all(0xFF));
#else
    return count - (Lanes)(a < b);
#endif
}

/* The bits that are set in two or three. */
INLINE Lanes lanes_majority(Lanes a, Lanes b, Lanes c) {
#ifdef FOR_AVX512
    return (Lanes)_mm512_ternarylogic_epi32((Register)a, (Register)b, (Register)c, 0xE8);
#else
    return (b & c) | (a & (b ^ c));
#endif
}

/* The bits that are set in one or three. */
INLINE Lanes lanes_parity(Lanes a, Lanes b, Lanes c) {
#ifdef FOR_AVX512
    return (Lanes)_mm512_ternarylogic_epi32((Register)a, (Register)b, (Register)c, 0x96);
#else
    return a ^ (b ^ c);
#endif
}

/* a | (b & c) */
INLINE Lanes lanes_or_both(Lanes a, Lanes b, Lanes c) {
#ifdef FOR_AVX512
    return (Lanes)_mm512_ternarylogic_epi32((Register)a, (Register)b, (Register)c, 0xF8);
#else
    return a | (b & c);
#endif
}

INLINE bool lanes_any(Lanes lanes) {
#if defined(FOR_AVX512)
    return _mm512_test_epi8_mask((Register)lanes, (Register)lanes) != 0;
#elif defined(FOR_AVX2)
    return !_mm256_testz_si256((Register)lanes, (Register)lanes);
#else
    uint64_t halves[2];
    memcpy(halves, &lanes, sizeof halves);
    return (halves[0] | halves[1]) != 0;
#endif
}

/* Bit i where a and b are equal in lane i. */
INLINE uint64_t lanes_equal_bits(Lanes a, Lanes b) {
#if defined(FOR_AVX512)
    return _mm512_cmpeq_epi8_mask((Register)a, (Register)b);
#elif defined(FOR_AVX2)
    return (uint32_t)_mm256_movemask_epi8((Register)(a == b));
#elif defined(__SSE2__)
    return (uint16_t)_mm_movemask_epi8((__m128i)(a == b));
#elif defined(__wasm_simd128__)
    return (uint16_t)wasm_i8x16_bitmask((v128_t)(a == b));
#else
    static const Lanes BITS = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    const uint64_t sum_of_bytes = 0x0101010101010101;
    Lanes bits = (Lanes)(a == b) & BITS;
    uint64_t halves[2];
    memcpy(halves, &bits, sizeof halves);
    return halves[0] * sum_of_bytes >> 56 | halves[1] * sum_of_bytes >> 56 << 8;
#endif
}

/* The same for 64 bytes. */
INLINE uint64_t lanes_equal_in_block(const uint8_t *bytes, Lanes wanted) {
    uint64_t equal = 0;
    for (int lane = 0; lane < 64; lane += LANES) {
        equal |= lanes_equal_bits(lanes_load(bytes + lane), wanted) << lane;
    }
    return equal;
}

#ifdef X86

INLINE Lanes lanes_min(Lanes a, Lanes b) {
    return (Lanes)X86(min_epu8)((Register)a, (Register)b);
}

INLINE Lanes lanes_max(Lanes a, Lanes b) {
    return (Lanes)X86(max_epu8)((Register)a, (Register)b);
}

/* max(a - b, 0) */
INLINE Lanes lanes_excess(Lanes a, Lanes b) {
    return (Lanes)X86(subs_epu8)((Register)a, (Register)b);
}

INLINE unsigned lanes_sum(Lanes lanes) {
    Register sums = X86(sad_epu8)((Register)lanes, (Register){0});
    unsigned sum = 0;
    for (int i = 0; i < LANES / 8; i++) {
        sum += (unsigned)sums[i];
    }
    return sum;
}

/* Byte index % 16 of the table (low, high), or 0 where the index is above 127. */
INLINE Lanes lookup(uint64_t low, uint64_t high, Lanes index) {
    Register table = X86_TABLE(_mm_set_epi64x((long long)high, (long long)low));
    return (Lanes)X86(shuffle_epi8)(table, (Register)index);
}

/* Prepares answers so that lanes_bit sees first .. first + 15 as
 * 0 .. 15, and no others. Answers that are all below 16 need no preparing. */
INLINE Lanes lanes_window(Lanes answers, int first) {
    return (Lanes)X86(adds_epu8)((Register)(answers - (uint8_t)first), (Register)lanes_all(0x70));
}

#elif defined(__wasm_simd128__)

INLINE Lanes lanes_min(Lanes a, Lanes b) {
    return (Lanes)wasm_u8x16_min((v128_t)a, (v128_t)b);
}

INLINE Lanes lanes_max(Lanes a, Lanes b) {
    return (Lanes)wasm_u8x16_max((v128_t)a, (v128_t)b);
}

INLINE Lanes lanes_excess(Lanes a, Lanes b) {
    return (Lanes)wasm_u8x16_sub_sat((v128_t)a, (v128_t)b);
}

INLINE unsigned lanes_sum(Lanes lanes) {
    v128_t sums = wasm_u32x4_extadd_pairwise_u16x8(wasm_u16x8_extadd_pairwise_u8x16((v128_t)lanes));
    return (unsigned)(sums[0] + sums[1] + sums[2] + sums[3]);
}

/* Here every index above 15 gives 0. */
INLINE Lanes lookup(uint64_t low, uint64_t high, Lanes index) {
    return (Lanes)wasm_i8x16_swizzle(wasm_u64x2_make(low, high), (v128_t)index);
}

INLINE Lanes lanes_window(Lanes answers, int first) {
    return answers - (uint8_t)first;
}

#endif

#if defined(X86) || defined(__wasm_simd128__)

/* x (x + 1) / 2, for x up to 10. */
INLINE Lanes lanes_triangle(Lanes x) {
    return lookup(0x1C150F0A06030100, 0x372D24, x);
}

INLINE Lanes lanes_popcount(Lanes x) {
    const uint64_t low = 0x0302020102010100;
    const uint64_t high = 0x0403030203020201;
    return lookup(low, high, x & 15) + lookup(low, high, x >> 4);
}

/* Bit i where the window shows 8 * half + i. */
INLINE Lanes lanes_bit(Lanes window, int half) {
    const uint64_t bits = 0x8040201008040201;
    return half == 0 ? lookup(bits, 0, window) : lookup(0, bits, window);
}

#else /* The same without a table lookup, which SSE2 lacks. */

INLINE Lanes lanes_min(Lanes a, Lanes b) {
    Lanes least;
    for (int i = 0; i < LANES; i++) {
        least[i] = a[i] < b[i] ? a[i] : b[i];
    }
    return least;
}

INLINE Lanes lanes_excess(Lanes a, Lanes b) {
    return a - lanes_min(a, b);
}

INLINE Lanes lanes_max(Lanes a, Lanes b) {
    return b + lanes_excess(a, b);
}

INLINE unsigned lanes_sum(Lanes lanes) {
    unsigned sum = 0;
    for (int i = 0; i < LANES; i++) {
        sum += lanes[i];
    }
    return sum;
}

INLINE Lanes lanes_triangle(Lanes x) {
    return x * (x + 1) >> 1;
}

INLINE Lanes lanes_popcount(Lanes x) {
    x -= x >> 1 & 0x55;
    x = (x & 0x33) + (x >> 2 & 0x33);
    return (x + (x >> 4)) & 15;
}

INLINE Lanes lanes_window(Lanes answers, int first) {
    return answers - (uint8_t)first;
}

INLINE Lanes lanes_bit(Lanes window, int half) {
    Lanes bit = 1 + (window & 1);
    bit ^= (bit ^ bit << 2) & (Lanes)((window & 2) != 0);
    bit ^= (bit ^ bit << 4) & (Lanes)((window & 4) != 0);
    return bit & (Lanes)((window & 0xF8) == (uint8_t)(8 * half));
}

#endif

/* All ones where the lanes, which are below 16, have a value that is below 8. */
INLINE Lanes lanes_where(Lanes lanes, int value) {
#ifdef FOR_AVX512
    return lookup((uint64_t)0xFF << 8 * value, 0, lanes);
#else
    return (Lanes)(lanes == (uint8_t)value);
#endif
}

/* As the first answer of some planes: they hold all the answers there are. */
enum { ALL_ANSWERS = -1 };

/* Bit i where the answer is first + 8 * plane + i, for one of up to four planes. */
INLINE Lanes lanes_plane(Lanes answers, int first, int plane, int planes) {
    if (first != ALL_ANSWERS) {
        return lanes_bit(lanes_window(answers, first + plane / 2 * 16), plane % 2);
    }
    Lanes low = planes > 2 ? lanes_window(answers, 0) : answers;
    return lanes_bit(plane < 2 ? low : answers - 16, plane % 2);
}

/* 3 x, for x up to 85. WebAssembly cannot multiply bytes, and a compiler that sees a product there
 * works it out lane by lane. */
INLINE Lanes lanes_triple(Lanes x) {
#ifdef __wasm_simd128__
    return x + (Lanes)wasm_u8x16_add_sat((v128_t)x, (v128_t)x);
#else
    return x + x + x;
#endif
}

/* min(a + b, 255) */
INLINE Lanes lanes_add_capped(Lanes a, Lanes b) {
    return a + lanes_min(b, ~a);
}

INLINE unsigned lanes_greatest(Lanes lanes) {
    uint8_t bytes[LANES];
    lanes_store(bytes, lanes);
    uint8_t greatest = 0;
    for (int i = 0; i < LANES; i++) {
        greatest = bytes[i] > greatest ? bytes[i] : greatest;
    }
    return greatest;
}

#endif
