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
} Query;

/* Like guess_cost, but for the best first guess that the problem allows. If the
 * result is below the limit, `tree` gets such a strategy; it is left empty if a
 * beam cannot find its way again. Neither means anything once the budget has stopped. */
Cost root_search(Search *search, Query query, Tree *tree);

#endif
