/* Finds the lemmas of a certificate, in a second pass after a search has proved its result.
 *
 * The writer takes nothing from the search but advice. Each lemma is justified by the rules of
 * csrc/checker/checker.c, which docs/certificates.md explains; the search only says which parts of
 * a guess can bear a higher bound. */
#ifndef ZAIDIMAS_CODES_CERTIFICATE_WRITER_H
#define ZAIDIMAS_CODES_CERTIFICATE_WRITER_H

#include "codes/certificate/orbits.h"
#include "codes/certificate/store.h"
#include "codes/solve.h"

/* A bound that the certificate states. Its set is those secrets of its parent's set that give
 * `answer` to `guess`. */
typedef struct Lemma {
    Bound *bound;
    const struct Lemma *parent; /* NULL for the claim */
    Code guess;
    Answer answer;
    const Generator *generators;
    size_t generator_count;
    struct Lemma *next;
} Lemma;

typedef struct Writer Writer;

/* Sets memory aside, and hooks the writer to the goal. `problem` has every legal guess, and
 * `spelling` a character for each symbol. Returns NULL if the budget stops. */
Writer *writer_attach(const Problem *problem, Goal *goal, const char *spelling, Budget *budget);

/* The claim, followed by the lemmas with the largest sets first. If the budget has not stopped,
 * NULL means that the search's result is not true. */
const Lemma *writer_lemmas(const Writer *writer);

#endif
