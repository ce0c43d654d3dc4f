/* A bit for each of some places, in an array of words. Places are 64 bits wide, since a table of
 * bits can have more than a size_t counts. */
#ifndef ZAIDIMAS_BASE_BITS_H
#define ZAIDIMAS_BASE_BITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { WORD_BITS = 64 };

static inline size_t words_for(size_t bits) {
    return (bits + WORD_BITS - 1) / WORD_BITS;
}

static inline bool has_bit(const uint64_t *words, uint64_t place) {
    return words[place / WORD_BITS] >> place % WORD_BITS & 1;
}

static inline void set_bit(uint64_t *words, uint64_t place) {
    words[place / WORD_BITS] |= (uint64_t)1 << place % WORD_BITS;
}

static inline void clear_bit(uint64_t *words, uint64_t place) {
    words[place / WORD_BITS] &= ~((uint64_t)1 << place % WORD_BITS);
}

static inline void flip_bit(uint64_t *words, uint64_t place) {
    words[place / WORD_BITS] ^= (uint64_t)1 << place % WORD_BITS;
}

#endif
