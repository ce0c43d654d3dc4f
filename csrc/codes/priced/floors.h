/* The least that some labels can cost, by their weights alone. docs/search.md derives each floor.
 */
#ifndef ZAIDIMAS_CODES_PRICED_FLOORS_H
#define ZAIDIMAS_CODES_PRICED_FLOORS_H

#include "codes/priced/prices.h"

/* What the guesses that are left can do at best. */
typedef struct {
    const Prices *prices;
    uint32_t fanout; /* no guess leaves more parts that go on */
    /* Under costs: the places of those guesses, the cheapest first, of which `spent` has been made
     * already. With none, each is taken to cost the least of all. */
    const uint32_t *places;
    uint32_t count;
    uint32_t spent;
    /* Or NULL: for each of those guesses, ascending, how many secrets do not give it its commonest
     * answer. Only where play ends on knowing. */
    const uint64_t *peeled;
} Reach;

typedef struct {
    uint32_t guesses; /* in the longest game */
    uint64_t dearest; /* the cost of the dearest game */
    uint64_t total;
} Floors;

void sort_numbers(uint64_t *numbers, size_t count);

/* The floors of at least one label. Their weights must be ascending, and are overwritten. */
Floors floors_of(const Reach *reach, uint64_t *weights, size_t count);

/* The floors of all of a problem's secrets, if no guess leaves more than `fanout` parts. They are 0
 * if memory is short. */
Floors floors_of_all(const Prices *prices, size_t secrets, uint32_t fanout, Memory *memory);

#endif
