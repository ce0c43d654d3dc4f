/* A moment in a game, and what a strategy from there is allowed to do. */
#ifndef ZAIDIMAS_CODES_PROBLEM_H
#define ZAIDIMAS_CODES_PROBLEM_H

#include "codes/hard.h"
#include "codes/list.h"
#include "codes/symmetry.h"

static const Code NO_CODE = UINT64_MAX;

typedef struct {
    const Rules *rules;
    const CodeList *secrets; /* the candidates: ascending, and at least one */
    const CodeList *guesses; /* ascending, and the secrets among them */
    Symmetry symmetry;       /* of the guesses that led here */
    bool consistent;         /* guess only possible secrets; `guesses` is then `secrets` */
    bool is_hard;            /* hard mode; never together with `consistent`, which implies it */
    Demands demands;         /* of the answers that led here; `guesses` may break them */
    Code first_guess;        /* or NO_CODE */
    /* An exact search tries only the openings in one of so many slices, if there are several. */
    uint32_t slice;
    uint32_t slices;
} Problem;

/* Lowers the number of threads until half of the memory that is left gives each so many bytes. */
static inline void afford_threads(Budget *budget, size_t bytes_each) {
    size_t affordable = memory_left(&budget->memory) / 2 / bytes_each;
    budget->threads = (int)smaller((size_t)budget->threads, affordable > 1 ? affordable : 1);
}

/* Stored jobs name slices, so this rule is part of their format and cannot change. */
static inline bool is_in_slice(const Problem *problem, Code opening) {
    return problem->slices < 2 ||
           (opening * 0x9E3779B97F4A7C15 >> 32) % problem->slices == problem->slice;
}

#endif
