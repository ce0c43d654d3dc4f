/* The best guesses under a heuristic. Ties go to a possible secret, then to the lowest code. */
#ifndef ZAIDIMAS_CODES_RANK_H
#define ZAIDIMAS_CODES_RANK_H

#include "codes/grader.h"
#include "codes/problem.h"

typedef struct {
    uint64_t figure;
    bool is_possible;
    Code guess;
} Ranked;

/* Grades every legal guess, symmetric or not, and returns the best *count in order,
 * in the budget's memory. Lowers *count to the number there are. NULL if stopped. */
const Ranked *rank_guesses(const Problem *problem, Heuristic heuristic, Budget *budget,
                           size_t *count);

/* One thread's tools for choosing guess after guess. */
typedef struct Picker Picker;

/* A picker for the problem's secrets or any part of them, or NULL with the budget stopped. */
Picker *picker_new(const Problem *problem, Heuristic heuristic, Budget *budget);

/* The guess that rank_guesses would put first, found with less work. It is NO_CODE if
 * play has ended on knowing, and means nothing once the budget has stopped. */
Code picker_pick(Picker *picker, const Code *secrets, size_t size, const Symmetry *symmetry,
                 Demands demands);

#endif
