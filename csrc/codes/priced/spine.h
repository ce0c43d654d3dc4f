/* Bounds for a set whose guesses are lopsided, as in a checklist of rare traits. Its spine is the
 * game in which every guess gets its commonest answer. Each guess there peels a few secrets off,
 * and the game lasts until all labels but one have been peeled. */
#ifndef ZAIDIMAS_CODES_PRICED_SPINE_H
#define ZAIDIMAS_CODES_PRICED_SPINE_H

#include "codes/priced/search.h"

enum {
    /* A larger set, or one with more choices, is left to its floors. */
    SPINE_BITS = 256,
    /* A search for a short spine that takes more steps is given up. */
    SPINE_STEPS = 1 << 18,
};

/* A search that found no short spine. It names secrets by their places in the set. */
typedef struct {
    uint8_t order[SPINE_BITS];    /* in which its floors took them */
    uint8_t unpeeled[SPINE_BITS]; /* by choice: one that gives the spine's answer */
    uint16_t steps[SPINE_STEPS];  /* the one that each branched on; SPINE_BITS for a floor */
    uint32_t count;
} SpineRecord;

/* The scratch that these functions take. */
size_t spine_bytes(void);

/* Another floor for a node that has choices of its own. It may be 0, and need not exceed `limit`.
 */
Cost spine_floor(Worker *worker, const SearchNode *node, Cost limit);

/* Whether every spine is shown to take more guesses than `allowance`, or to cost more. */
bool spine_exceeds(Worker *worker, const Columns *columns, const Secrets *secrets,
                   const Choices *choices, bool by_cost, Cost allowance, SpineRecord *record);

#endif
