/* Finds the lemmas of a certificate that carries its table, in a second pass after a search has
 * proved its result. It serves every game whose guesses do not depend on hints.
 *
 * As in certificate/writer.h, the search only gives advice. Each lemma is justified by the rules of
 * csrc/checker/tables.c, which docs/table-certificates.md explains. */
#ifndef ZAIDIMAS_CODES_TABLE_PROOF_WRITER_H
#define ZAIDIMAS_CODES_TABLE_PROOF_WRITER_H

#include "codes/solve.h"
#include "codes/table_proof/lemmas.h"

typedef struct {
    const TableLemma *first; /* of a list that ends with the claim */
    const TableLemma *claim; /* its bound is a total, unless the goal is the worst case */
    const Code *codes;       /* by Member */
} TableProof;

typedef struct TableWriter TableWriter;

/* Sets memory aside, and hooks the writer to the goal. `problem` has every legal guess, and is not
 * in hard mode. Returns NULL if the budget stops. */
TableWriter *table_writer_attach(const Problem *problem, Goal *goal, Budget *budget);

/* If the budget has not stopped, a proof without a claim means that the search's result is not
 * true. */
TableProof table_writer_proof(const TableWriter *writer);

#endif
