/* The two halves of a certificate's writer, and what they share:
 *
 *     writer.c     which guesses must a lemma cover?
 *     covering.c   which lemmas does one guess need? */
#ifndef ZAIDIMAS_CODES_CERTIFICATE_COVERING_H
#define ZAIDIMAS_CODES_CERTIFICATE_COVERING_H

#include "codes/certificate/grid.h"
#include "codes/certificate/writer.h"
#include "codes/search/root.h"

/* One of the sets that a guess leaves. */
typedef struct {
    Secrets secrets;
    int left;
    Answer answer;
    Fingerprint print; /* once it has been looked up */
    uint32_t shown;    /* the bound that the certificate gives it so far */
    uint32_t proved;   /* the bound that the search has for it */
    bool is_exact;
} Part;

struct Writer {
    const Problem *problem;
    const Goal *goal;
    Budget *budget;
    Search *search;
    AnswerGrid grid;
    Store store;
    Lemma **waiting; /* by the size of their sets */
    Lemma *claim;
    Code *slice; /* the first guesses that the claim is about, or NULL for all */
    size_t slice_size;
    bool is_false;

    /* For the lemma in hand. */
    AnswerTable allowed; /* its guesses */
    Code *allowed_room;
    Fanout fanout;
    uint32_t *floors; /* of its parts, by their size */
    Code *secrets;
    Code *cheap_guesses; /* those that the floors leave below its total */
    Candidate *cheap;    /* the same, with their columns */
    Orbits orbits;
    bool *is_covered; /* by the leader of an orbit */
    Code *history;    /* the guesses that lead to it, and then the guess in hand */
    size_t turns;

    /* For the guess in hand. */
    Answer *answers; /* of the lemma's secrets */
    Census census;
    Member *sorted;
    Part *parts;
    Code *part_room; /* for the guesses that one part allows */
};

static inline bool is_working(Writer *writer) {
    return !writer->is_false && !budget_stopped(writer->budget);
}

/* Guesses left, as the search counts them. */
static inline int for_search(int left) {
    return left == ANY_NUMBER || left > UNLIMITED ? UNLIMITED : left;
}

/* The checker's floor, or less where the fanout overstates the parts. */
static inline uint32_t floor_of(Fanout fanout, uint32_t size, int left) {
    bool fits = capacity(fanout, for_search(left), size) == size;
    return fits ? (uint32_t)cost_floor(fanout, size) : NO_FLOOR;
}

static inline int one_fewer(int left) {
    return left == ANY_NUMBER ? ANY_NUMBER : left - 1;
}

static inline Fingerprint print_of(const Writer *writer, Secrets secrets, int left) {
    return fingerprint_of(writer->problem, writer->grid.tabulator.scorers, secrets, left);
}

/* Sees to it that the guess in a column costs the lemma in hand its total, by the checker's rules.
 */
void cover_guess(Writer *writer, const Lemma *lemma, size_t column);

#endif
