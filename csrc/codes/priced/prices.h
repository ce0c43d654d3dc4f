/* What makes a problem's secrets and guesses unequal: weights, costs and labels, and an ending that
 * asks only that the label be known. A problem with none of these has no prices, and its search can
 * simply count. docs/search.md tells how the files of this folder stand in for that counting. */
#ifndef ZAIDIMAS_CODES_PRICED_PRICES_H
#define ZAIDIMAS_CODES_PRICED_PRICES_H

#include "codes/list.h"

/* A secret's values stand at its place in the problem's secrets, and a guess's likewise. */
typedef struct {
    bool ends_on_knowing;
    bool shares_labels; /* some two secrets may have one label */
    uint64_t *weights;
    /* Below twice the number of secrets. A game that ends on knowing ends just where the secrets
     * that are left have one label. */
    uint32_t *labels;
    uint32_t *costs; /* NULL if every guess costs 1 */
    uint32_t cheapest;
} Prices;

static inline uint32_t price_of_guess(const Prices *prices, size_t place) {
    return prices->costs != NULL ? prices->costs[place] : 1;
}

/* The room that prices_join_twins works in. */
size_t twins_bytes(size_t secrets);

/* Twins are secrets that no test tells apart. Gives those whose labels differ a new label of their
 * own, since play ends on them once all others are ruled out. Only for rules with tests, and labels
 * that are below the number of secrets. */
void prices_join_twins(Prices *prices, const Rules *rules, const CodeList *secrets, void *room);

#endif
