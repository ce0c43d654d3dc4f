/* The first guesses with the least totals, from one search with one cache. It is anytime: a budget
 * that ends early leaves the best that are known. */
#ifndef ZAIDIMAS_CODES_OPENINGS_H
#define ZAIDIMAS_CODES_OPENINGS_H

#include "codes/problem.h"

typedef struct {
    Code guess;
    uint64_t total;       /* of some strategy that opens with it */
    uint64_t least_total; /* no such strategy has less */
    bool is_proved;       /* its total is the least, and its place in the order is sure */
} Opening;

typedef struct {
    const Opening *best; /* by total and then by code, in the budget's memory */
    size_t count;
} Openings;

/* Up to `wanted` openings that can find every secret within `max_guesses`, which may be 0 for no
 * limit. A guess that tells nothing is no opening, and of those that a symmetry exchanges only the
 * lowest is one. */
Openings best_openings(const Problem *given, size_t wanted, uint32_t max_guesses, Budget *budget);

#endif
