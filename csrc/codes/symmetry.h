/* Guesses that are the same but for the names of positions and symbols.
 *
 * A relabelling that leaves every guess so far unchanged maps the candidates
 * onto themselves, so it maps each guess to an equally good one. Of such
 * guesses only the lowest need be tried. Any selection of true symmetries is
 * sound, which lets long codes make do with some of theirs. */
#ifndef ZAIDIMAS_CODES_SYMMETRY_H
#define ZAIDIMAS_CODES_SYMMETRY_H

#include "codes/scoring.h"

/* The image of a code has symbol[code[position[i]]] at position i. */
typedef struct {
    uint8_t position[MAX_LENGTH];
    uint8_t symbol[MAX_SYMBOLS]; /* NO_SYMBOL for the unused ones */
} Relabelling;

typedef struct {
    uint64_t unused; /* the symbols not yet guessed, which may be swapped freely */
    /* Likewise at each position, where symbols may be renamed at one position alone. */
    uint64_t unused_at[MAX_LENGTH];
    size_t count;              /* 0 when there is no symmetry to use */
    Relabelling *relabellings; /* the first moves no position */
} Symmetry;

/* The most relabellings that a symmetry of these rules has. */
size_t symmetry_capacity(const Rules *rules);

/* The symmetry before any guess. `room` has symmetry_capacity places. */
Symmetry symmetry_at_start(const Rules *rules, Relabelling *room);

/* What is left of it after a guess. `room` has before->count places, and may be its own. */
Symmetry symmetry_after(const Rules *rules, const Symmetry *before, Code guess, Relabelling *room);

/* Whether no symmetry maps the guess to a lower one. */
bool symmetry_keeps(const Rules *rules, const Symmetry *symmetry, Code guess);

/* The highest symbols are spare, as far down as all are unused. A count of them is a part of the
 * symmetry that is cheap enough for inner loops, and too low a count is safe. */
unsigned symmetry_spares(const Rules *rules, const Symmetry *symmetry);

/* How many of so many spares a guess leaves. */
static inline unsigned spares_after(const Rules *rules, unsigned spares, Code guess) {
    for (int position = 0; position < rules->length && spares > 0; position++) {
        unsigned above = (unsigned)(rules->symbols - 1 - code_symbol(rules, guess, position));
        spares = above < spares ? above : spares;
    }
    return spares;
}

/* The most spares that a guess takes up in their order, which is at least 1. With more,
 * symmetry_keeps drops it. */
unsigned spares_in_order(const Rules *rules, Code guess);

#endif
