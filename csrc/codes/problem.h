/* A moment in a game, and what a strategy from there is allowed to do. */
#ifndef ZAIDIMAS_CODES_PROBLEM_H
#define ZAIDIMAS_CODES_PROBLEM_H

#include "codes/list.h"
#include "codes/symmetry.h"

static const Code NO_CODE = UINT64_MAX;

typedef struct {
    const Rules *rules;
    const CodeList *secrets; /* the candidates: ascending, and at least one */
    const CodeList *guesses; /* ascending, and the secrets among them */
    Symmetry symmetry;       /* of the guesses that led here */
    bool consistent;         /* guess only possible secrets */
    Code first_guess;        /* or NO_CODE */
} Problem;

#endif
