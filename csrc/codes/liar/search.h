/* The least worst case against an oracle that may give some false answers, though never about a
 * win. It is a sibling of codes/search/, and like it anytime; docs/search.md argues its cuts. */
#ifndef ZAIDIMAS_CODES_LIAR_SEARCH_H
#define ZAIDIMAS_CODES_LIAR_SEARCH_H

#include "codes/solve.h"

enum { MAX_LIES = 15 };

/* A guess that did not win, and an answer that may have been false. */
typedef struct {
    Code guess;
    Answer answer;
} Step;

typedef struct {
    int lies;
    uint32_t max_guesses; /* or 0 */
    const Step *steps;    /* made since the problem's moment */
    size_t step_count;
} LiarGoal;

/* The tree has a branch for each answer that any secret of the rules gives, if it leaves a suspect,
 * so one secret wins at many nodes. least_worst is 0 if the steps leave no suspect. The problem may
 * be neither consistent nor hard, and its rules not wide. One thread does all the work. */
Solution solve_with_lies(const Problem *problem, LiarGoal goal, Budget *budget);

#endif
