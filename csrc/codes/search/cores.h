/* Deciding quickly whether a set fits in three guesses, in games with many answers.
 *
 * A core is a few secrets that no guess tells apart, so that two guesses cannot find them all. A
 * guess that gives all of a core one answer fails for every set that holds the core. Cores recur in
 * thousands of sets, and each rules out many guesses, so they are kept with a bit for each guess.
 */
#ifndef ZAIDIMAS_CODES_SEARCH_CORES_H
#define ZAIDIMAS_CODES_SEARCH_CORES_H

#include "codes/search/table.h"

typedef struct Core Core;

/* One thread's own. Sets of columns are bits, and the columns are those of `table`. */
typedef struct {
    const Kernels *kernels;
    const AnswerTable *table;
    size_t capacity; /* 0 if none are kept; past it, a new core replaces the oldest */
    size_t count;    /* of all that were ever added */
    size_t words;    /* in a set of columns */
    Core *cores;
    uint64_t *together; /* by core: the columns in which all its secrets have one answer */
    uint64_t *failed;   /* the columns that fail for the set that is being decided */
    uint64_t *spare;    /* sets of columns to work in */
    bool *is_member;    /* by Member: of the set that is being decided */
} Cores;

/* Room for cores in at most `bytes`. The table must have all the secrets, and every cell scored. */
Cores cores_new(const Problem *problem, const AnswerTable *table, Budget *budget, size_t bytes);

/* Begins to decide a set: marks as failed the guesses that known cores rule out. */
void cores_begin(Cores *cores, const Secrets *secrets);

/* The first guess that is not marked as failed, or NO_CODE. */
Code cores_next_guess(const Cores *cores);

/* Looks for a core in some of the set's secrets. If it finds one, it keeps it, marks the guesses
 * that fail by it, and returns true. */
bool cores_learn(Cores *cores, const Secrets *part);

#endif
