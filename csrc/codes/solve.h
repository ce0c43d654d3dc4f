/* The exact solvers. Both are anytime: they hold a whole strategy and true lower
 * bounds from early on, and improve the two until they meet or the budget ends. */
#ifndef ZAIDIMAS_CODES_SOLVE_H
#define ZAIDIMAS_CODES_SOLVE_H

#include "codes/problem.h"
#include "codes/tree.h"

typedef enum { MINIMIZE_WORST, MINIMIZE_TOTAL } Objective;

/* The bounds hold for every strategy that the problem and max_guesses allow.
 * So a result is proved just where the tree's figure equals its bound, and
 * max_guesses is impossible just where least_worst exceeds it. */
typedef struct {
    Tree tree;              /* in the budget's memory; empty if none was found */
    uint32_t least_worst;   /* in guesses */
    uint64_t least_dearest; /* the same in costs, where guesses have them */
    uint64_t least_total;
} Solution;

typedef struct Search Search;

typedef struct {
    Objective objective;
    uint32_t max_guesses; /* or UINT32_MAX */
    uint64_t must_beat;   /* or 0: it is enough to prove that no total is below this, or under costs
                             no worst case */
    bool is_sketch;       /* a good tree from narrow beams, and no proof */
    /* Called, unless NULL, once the result is proved and while the search is still open. */
    void (*when_proved)(Search *search, const Solution *solution, void *context);
    void *context;
} Goal;

/* No tree, and the bounds that the number of possible answers gives. */
Solution solution_by_counting(const Problem *problem, Budget *budget);

Solution solve(const Problem *given, Goal goal, Budget *budget);

#endif
