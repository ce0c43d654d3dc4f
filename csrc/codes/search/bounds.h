/* What a fanout implies: how many secrets fit in so many guesses, and the least
 * that a set can cost. docs/search.md derives both. */
#ifndef ZAIDIMAS_CODES_SEARCH_BOUNDS_H
#define ZAIDIMAS_CODES_SEARCH_BOUNDS_H

#include "codes/kernels.h"

/* A total of guesses over a set's secrets, or under prices what the search minimizes. */
typedef uint64_t Cost;

/* The cost of no strategy at all. */
static const Cost UNREACHABLE = (Cost)1 << 53;

static inline Cost costs_added(Cost a, Cost b) {
    return a + b < UNREACHABLE ? a + b : UNREACHABLE;
}

/* As a number of guesses left: as many as it takes. */
enum { UNLIMITED = 255 };

static inline int guesses_after(int guesses) {
    return guesses == UNLIMITED ? UNLIMITED : guesses - 1;
}

/* One guess more: the better of `wins` now with the fewer parts that a guess
 * that may win can have, and of the most parts with no win. */
static inline uint64_t deepen(Fanout fanout, uint64_t wins, uint64_t per_part) {
    unsigned beside_win = fanout.score - 2U < fanout.parts ? fanout.score - 2U : fanout.parts;
    uint64_t with_win = wins + beside_win * per_part;
    uint64_t without = fanout.parts * per_part;
    return with_win > without ? with_win : without;
}

/* The most secrets that `guesses` guesses can find, or `enough` if that is less. */
static inline uint32_t capacity(Fanout fanout, int guesses, uint32_t enough) {
    uint64_t found = guesses == UNLIMITED ? enough : 0;
    for (int guess = 0; guess < guesses && found < enough; guess++) {
        found = deepen(fanout, 1, found);
    }
    return found < enough ? (uint32_t)found : enough;
}

/* If a secret found at guess i saves j + 1 - i against a price of j + 1, all
 * savings together are at most saved(j), whatever the size of the set. So the
 * total is at least (j + 1) size - saved(j), for every j. */
static inline uint64_t cost_floor(Fanout fanout, uint32_t size) {
    uint64_t floor = size;
    uint64_t saved = 0;
    for (uint64_t j = 1;; j++) {
        saved = deepen(fanout, j, saved);
        if ((j + 1) * size <= floor + saved) {
            return floor;
        }
        floor = (j + 1) * size - saved;
    }
}

/* The floor of a guess on a set of `size`: that size, plus the floor of each of its parts. */
static inline Pricing floor_pricing(Fanout fanout, uint32_t size) {
    Pricing pricing = {.base = 2 * size - 1, .miss = 1};
    uint64_t saved = 0;
    while (pricing.count < MAX_KNOTS) {
        uint64_t more = deepen(fanout, (uint64_t)pricing.count + 1, saved) - saved;
        if (more >= size) {
            break;
        }
        saved += more;
        pricing.knots[pricing.count] = (uint32_t)more;
        pricing.weights[pricing.count++] = 1;
    }
    return pricing;
}

/* A fanout that holds for any set under the rules. */
static inline Fanout widest_fanout(const Rules *rules) {
    return (Fanout){.parts = (uint16_t)(rules->answers - 1),
                    .score = (uint16_t)(rules->answers + 1)};
}

#endif
