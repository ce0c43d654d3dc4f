/* The symmetries that a lemma lists. They are found from its set alone, since one set is reached
 * by many histories. An orbit is the guesses that the symmetries turn into one another. */
#ifndef ZAIDIMAS_CODES_CERTIFICATE_ORBITS_H
#define ZAIDIMAS_CODES_CERTIFICATE_ORBITS_H

#include "codes/scoring.h"

enum { MAX_GENERATORS = 64, INDEX_SLOTS = 4 };

/* Position i of a code's image has names[i][the code's symbol at position from[i]]. */
typedef struct {
    uint8_t from[MAX_LENGTH];
    uint8_t names[MAX_LENGTH][MAX_SYMBOLS];
} Generator;

typedef struct {
    const Rules *rules;
    bool is_hard;        /* the checker then takes no symmetries */
    const Code *secrets; /* ascending */
    size_t secret_count;
    const Code *guesses; /* ascending; every symmetry of the secrets maps them onto themselves */
    size_t guess_count;

    uint32_t *leaders; /* by guess: its own place just if it is the first of its orbit */
    uint32_t *index;   /* room for INDEX_SLOTS for each guess, to find their places by hashing */
    bool is_indexed;
    Generator generators[MAX_GENERATORS];
    size_t generator_count;
} Orbits;

/* Whether the symmetries of a certificate rename the symbols at each position on their own. */
static inline bool renames_each_position(const Rules *rules) {
    return (rules->scoring->symmetries & RENAMES_EACH_POSITION) && rules->guess_repeats;
}

/* Fills in the leaders, and enough symmetries of the secrets to give those orbits. */
void orbits_find(Orbits *orbits);

/* The place of the first guess in the orbit of the one at a place. */
uint32_t orbits_leader(Orbits *orbits, size_t guess);

/* What a generator takes in a lemma. */
size_t generator_bytes(const Rules *rules);

/* Writes `from`, and then one row of `names`, or each if renames_each_position. */
void generator_pack(const Rules *rules, const Generator *generator, uint8_t *bytes);

#endif
