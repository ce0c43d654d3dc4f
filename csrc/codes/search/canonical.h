/* One name for all the sets that differ only in the names of their positions and symbols, so that
 * they share an entry of the cache.
 *
 * Positions and symbols are put in an order that depends only on how often each symbol stands at
 * each position. The key is the whole set as that renaming leaves it. So equal keys always mean
 * equal costs, and a tie that is broken unluckily loses no more than a hit. */
#ifndef ZAIDIMAS_CODES_SEARCH_CANONICAL_H
#define ZAIDIMAS_CODES_SEARCH_CANONICAL_H

#include "codes/search/cache.h"

/* The image of a code has symbol[i][code[position[i]]] at position i. */
typedef struct {
    uint8_t position[MAX_LENGTH];
    uint8_t symbol[MAX_LENGTH][MAX_SYMBOLS];
} Renaming;

/* One thread's tools. `marks` is NULL if the problem's sets cannot be renamed. */
typedef struct {
    const Rules *rules;
    const Scorer *scorers; /* by Member */
    uint64_t *marks;       /* a bit for each code, in so many words; then a bit for each of those */
    size_t words;
    uint16_t *image;
    uint64_t serial; /* of the last key; the first has 1 */
    CacheKey key;
    Renaming renaming;
} Renamer;

Renamer renamer_new(const Problem *problem, const Scorer *scorers, Budget *budget);

/* Makes the set's key the renamer's last one. */
void renamer_make_key(Renamer *renamer, Secrets secrets, int guesses);

/* A guess at the last key's set as a guess at its image, and back. */
Code renamer_apply(const Renamer *renamer, Code guess);
Code renamer_undo(const Renamer *renamer, Code image);

#endif
