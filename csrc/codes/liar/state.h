/* A suspect is a secret that too few answers have spoken against to rule it out. A state is the
 * suspects, and the lies that each can still excuse. */
#ifndef ZAIDIMAS_CODES_LIAR_STATE_H
#define ZAIDIMAS_CODES_LIAR_STATE_H

#include "codes/liar/search.h"
#include "codes/search/cache.h"

/* Ends each group of a state. */
enum { SEPARATOR = MAX_MEMBERS };

/* The suspects in groups, from those that can excuse every lie to those that can excuse none. Each
 * group is ascending and ends with SEPARATOR, so the whole serves as a key of the cache. */
typedef struct {
    const Member *list;
    uint32_t suspects;
    unsigned parts; /* no guess leaves them more answers that go on */
    const Symmetry *symmetry;
} State;

/* One search against the liar. */
typedef struct {
    const Problem *problem;
    Budget *budget;
    int lies;
    CodeList every_secret; /* of the rules */
    Cell *table;           /* a row for each of the problem's secrets */
    size_t stride;
    const Cell **rows;
    Tally tally;
    float (*loads)[BLOCK]; /* by answer */
    Cache *cache;
    Scratch scratch;
    int width; /* how many guesses a state tries, or EXHAUSTIVE */
    uint64_t work;
    uint64_t pause_at;
    Tree draft;
    size_t tree_room;
} Liar;

static inline uint32_t list_length(const Liar *liar, const State *state) {
    return state->suspects + (uint32_t)liar->lies + 1;
}

#endif
