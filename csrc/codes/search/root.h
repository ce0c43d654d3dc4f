/* The search as seen from its root: asking for a strategy, and reading it out. */
#ifndef ZAIDIMAS_CODES_SEARCH_ROOT_H
#define ZAIDIMAS_CODES_SEARCH_ROOT_H

#include "codes/search/search.h"
#include "codes/tree.h"

typedef struct {
    Aim aim;
    int width;
    int guesses; /* or UNLIMITED */
    Cost limit;
    uint64_t pause_at; /* the search's work at which to give up for now */
} Query;

/* Like guess_cost, but for the best first guess that the problem allows. If
 * *cost is below the limit, `tree` gets such a strategy. Returns false if the search was halted:
 * the cache then keeps most of its work for the next try. */
bool root_search(Search *search, Query query, Cost *cost, Tree *tree);

/* Some of the problem's secrets, and the guesses that led from all of them to these. */
typedef struct {
    Secrets secrets;
    const Code *history;
    size_t turns;
} Subset;

/* A proved lower bound on the subset's total: at least `limit` if the total is, and else the total
 * itself. With the limit NO_FLOOR it asks only whether the subset fits, and is NO_FLOOR just if
 * it does not. With the limit 0 it only consults the cache. Not for prices. */
uint32_t search_lower_bound(Search *search, Subset subset, int guesses, uint32_t limit);

#endif
