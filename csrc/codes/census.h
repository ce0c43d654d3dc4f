/* Counting the secrets that give each answer to one guess. The work does not grow with the answers
 * that never come up, which under wide rules are nearly all. */
#ifndef ZAIDIMAS_CODES_CENSUS_H
#define ZAIDIMAS_CODES_CENSUS_H

#include "codes/list.h"

typedef struct {
    const Rules *rules;
    uint32_t *sizes; /* by answer; 0 for all but those that were found */
    Answer *found;   /* the answers that came up, in the order that they first did */
    size_t count;
} Census;

/* What census_new takes. */
size_t census_bytes(const Rules *rules);

/* An empty census. Unusable if it stops the budget. */
Census census_new(const Rules *rules, Budget *budget);

/* Counts these answers, in place of any earlier ones. */
void census_take(Census *census, const Answer *answers, size_t count);

/* Likewise the answers of some secrets to a guess. Only for wide rules. */
void census_of_guess(Census *census, const CodeList *secrets, Code guess);

/* Puts the answers that were found in ascending order. */
void census_sort(Census *census);

static inline bool census_has_win(const Census *census) {
    return census->sizes[WINNING_ANSWER] > 0;
}

#endif
