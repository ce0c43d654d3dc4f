/* Hard mode: every guess must use the hints that earlier answers gave. */
#ifndef ZAIDIMAS_CODES_HARD_H
#define ZAIDIMAS_CODES_HARD_H

#include <string.h>

#include "codes/scoring.h"

/* What the hints so far demand of a guess: some symbols in their places, and some symbols
 * anywhere, a copy of each. A secret that is still possible always meets them, so they are never
 * more than a code has positions. Equal demands have equal bytes, and all zeros demand nothing. */
typedef struct {
    uint16_t in_place; /* a bit for each position whose symbol must stand there */
    /* Each symbol plus 1. The other positions hold those that may stand anywhere, the highest
     * first, and then zeros. */
    uint8_t symbols[MAX_LENGTH];
} Demands;

static const Demands NO_DEMANDS = {0};

static inline bool demands_are_equal(Demands a, Demands b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

/* The demands after one more answer. The scoring must have hints, and some secret must give all the
 * answers so far. */
Demands demands_after(const Rules *rules, Demands before, Code guess, Answer answer);

/* Demands in the form that tests many guesses quickly. */
typedef struct {
    Code fixed_bits; /* the bits of the positions that must have a given symbol */
    Code fixed;      /* those symbols */
    Code low_bits;   /* all but the top bit of each symbol */
    Code top_bits;   /* the top bit of each position that is not fixed */
    int count;
    Code anywhere[MAX_LENGTH]; /* each symbol that may stand anywhere, at every position */
} DemandTest;

DemandTest demand_test_for(const Rules *rules, Demands demands);

static inline bool demand_test_allows(const DemandTest *test, Code guess) {
    if ((guess & test->fixed_bits) != test->fixed) {
        return false;
    }
    Code unclaimed = test->top_bits;
    for (int i = 0; i < test->count; i++) {
        Code difference = guess ^ test->anywhere[i];
        Code copies = ~(((difference & test->low_bits) + test->low_bits) | difference) & unclaimed;
        if (copies == 0) {
            return false;
        }
        unclaimed ^= copies & -copies;
    }
    return true;
}

/* The same for one guess. */
bool demands_allow(const Rules *rules, Demands demands, Code guess);

#endif
