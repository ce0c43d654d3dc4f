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
    uint64_t *marks;       /* a bit for each code */
    size_t words;
    uint16_t *image;
    Renaming renaming; /* of the last key */
} Renamer;

Renamer renamer_new(const Problem *problem, const Scorer *scorers, Budget *budget);

/* The key lasts until the next call. */
Key canonical_key(Renamer *renamer, Secrets secrets, int guesses);

/* A guess at the last key's set as a guess at its image, and back. */
Code renamer_apply(const Renamer *renamer, Code guess);
Code renamer_undo(const Renamer *renamer, Code image);

#endif
