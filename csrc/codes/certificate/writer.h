/* Finds the lemmas of a certificate, in a second pass after a search has proved its result.
 *
 * The writer takes nothing from the search but advice. Each lemma is justified by the rules of
 * csrc/checker/checker.c, which docs/certificates.md explains; the search only says which parts of
 * a guess can bear a higher bound. */
#ifndef ZAIDIMAS_CODES_CERTIFICATE_WRITER_H
#define ZAIDIMAS_CODES_CERTIFICATE_WRITER_H

#include "codes/certificate/store.h"
#include "codes/solve.h"

typedef struct Writer Writer;

/* Sets memory aside. `problem` has every legal guess. Returns NULL if the budget stops. */
Writer *writer_new(const Problem *problem, Budget *budget);

/* Has the writer prove what a search for this goal does, once it has. */
void writer_attach(Writer *writer, Goal *goal);

/* Takes a bound on the secrets that give an answer to a first guess as proved by pieces. */
void writer_cite(Writer *writer, Code guess, Answer answer, Bound bound);

/* Proves a claim that is known to be true, and searches only for what the citations leave open. */
void writer_join(Writer *writer, Bound claim);

/* The claim, followed by the lemmas with the largest sets first. If the budget has not stopped,
 * NULL means that the claim is not true. */
const Lemma *writer_lemmas(const Writer *writer);

/* The first guesses that the claim is about, if the problem is a slice; or else NULL. */
const Code *writer_slice(const Writer *writer, size_t *count);

#endif
