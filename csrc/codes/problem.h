/* A moment in a game, and what a strategy from there is allowed to do. */
#ifndef ZAIDIMAS_CODES_PROBLEM_H
#define ZAIDIMAS_CODES_PROBLEM_H

#include "codes/hard.h"
#include "codes/priced/prices.h"
#include "codes/symmetry.h"

static const Code NO_CODE = UINT64_MAX;

typedef enum {
    HEURISTIC_KNUTH,
    HEURISTIC_EXPECTED_SIZE,
    HEURISTIC_ENTROPY,
    HEURISTIC_MOST_PARTS,
    HEURISTIC_FIRST, /* grades all guesses alike, and so leaves the choice to the ties */
} Heuristic;

typedef struct {
    const Rules *rules;
    const CodeList *secrets; /* the candidates: ascending, and at least one */
    const CodeList *guesses; /* ascending; the secrets are among them, unless they are tests */
    const Prices *prices;    /* or NULL */
    bool is_by_dearest;      /* a set costs what its dearest game does, and not its total */
    Symmetry symmetry;       /* of the guesses that led here */
    bool consistent;         /* guess only possible secrets; `guesses` is then `secrets` */
    bool is_hard;            /* hard mode; never together with `consistent`, which implies it */
    Demands demands;         /* of the answers that led here; `guesses` may break them */
    Code first_guess;        /* or NO_CODE */
    /* An exact search tries only the openings in one of so many slices, if there are several. */
    uint32_t slice;
    uint32_t slices;
} Problem;

static inline bool ends_on_knowing(const Problem *problem) {
    return problem->prices != NULL && problem->prices->ends_on_knowing;
}

/* Lowers the number of threads until half of the memory that is left gives each so many bytes. */
static inline void afford_threads(Budget *budget, size_t bytes_each) {
    size_t affordable = memory_left(&budget->memory) / 2 / bytes_each;
    budget->threads = (int)smaller((size_t)budget->threads, affordable > 1 ? affordable : 1);
}

/* Stored jobs name slices, so this rule is part of their format and cannot change. A slice's
 * certificate counts on the search to try each of its openings that absent_keeps and
 * symmetry_keeps.
 */
static inline bool is_in_slice(const Problem *problem, Code opening) {
    return problem->slices < 2 ||
           (opening * 0x9E3779B97F4A7C15 >> 32) % problem->slices == problem->slice;
}

#endif
