/* Grading guesses by how they split a set, one step ahead. */
#ifndef ZAIDIMAS_CODES_GRADER_H
#define ZAIDIMAS_CODES_GRADER_H

#include "base/budget.h"
#include "codes/census.h"
#include "codes/priced/gain.h"

/* Guesses are graded a strip at a time, so that its answers stay in the cache. */
enum { STRIP_BLOCKS = 16, STRIP = STRIP_BLOCKS * BLOCK };

/* One thread's tools. */
typedef struct {
    const Rules *rules;
    Budget *budget;
    Heuristic heuristic;
    uint64_t *weights; /* x log x, for entropy */
    size_t size;
    uint64_t figures[STRIP]; /* of the last strip; less is better */

    GainMeter *meter; /* under prices */

    /* Wide rules split the secrets by one guess at a time. */
    CodeList list;
    Census census;

    /* Others add up the secrets' rows. */
    Scorer *secrets;
    Cell *tile;
    const Cell *rows[NARROW_ROWS];
    Tally tallies[STRIP_BLOCKS];
} Grader;

/* About what grader_new takes. */
size_t grader_bytes(const Problem *problem, size_t capacity);

/* A grader for sets of up to `capacity` secrets, or NULL with the budget stopped. */
Grader *grader_new(const Problem *problem, Heuristic heuristic, size_t capacity, Budget *budget);

void grader_set_secrets(Grader *grader, const Code *secrets, size_t size);

/* Grades the guesses from `first`, a multiple of STRIP, and returns the least
 * figure. The figures mean nothing once the budget has stopped. */
uint64_t grader_grade(Grader *grader, const CodeList *guesses, size_t first);

/* The figure of a guess that tells all the secrets apart. None is better, but for ties. */
uint64_t grader_ideal(const Grader *grader);

#endif
