/* The state of a table's writer, and what guesses.c does for writer.c. */
#ifndef ZAIDIMAS_CODES_TABLE_PROOF_GUESSES_H
#define ZAIDIMAS_CODES_TABLE_PROOF_GUESSES_H

#include "codes/certificate/grid.h"
#include "codes/priced/spine.h"
#include "codes/table_proof/writer.h"

/* One of the sets that a guess leaves. */
typedef struct {
    Secrets secrets;
    int within;
    Cost floor;
    Cost shown;  /* the bound that the certificate gives it so far */
    Cost proved; /* the bound that the search has for it */
    bool is_exact;
} TablePart;

struct TableWriter {
    const Problem *problem;
    const Goal *goal;
    Budget *budget;
    Search *search;
    bool counts; /* the search does, and has no prices; only then are the next three there */
    Prices even_prices;
    AnswerGrid grid;
    Candidate *cheap;
    const Columns *columns;
    uint32_t *own_columns; /* by Member, under `consistent` */
    Lemmas lemmas;
    TableLemma **waiting; /* by the size of their sets */
    TableProof proof;
    bool is_false;
    CoreRecord core;
    SpineRecord *spine;
    Scratch scratch;

    /* For the lemma in hand. */
    TableLemma *lemma;
    uint32_t *useful;
    Choices choices; /* the useful guesses, with those that split it alike */
    Code *history;   /* the guesses that lead to it, and then the guess in hand */
    size_t turns;

    /* For the guess in hand. */
    uint32_t column;
    TablePart *parts; /* the largest first */
    size_t part_count;
};

static inline bool is_working(TableWriter *writer) {
    return !writer->is_false && !budget_stopped(writer->budget);
}

static inline bool is_total(const TableWriter *writer) {
    return writer->goal->objective == MINIMIZE_TOTAL;
}

/* Gives the lemma in hand its `choices`. Where the search counts, they are only those that floors
 * do not settle. */
void table_list_guesses(TableWriter *writer);

/* The checker's floor of a subset of that lemma's secrets, to which a column is of no more use. */
Cost table_floor(const TableWriter *writer, const Secrets *secrets, int within, uint32_t spent);

/* Gives that lemma the premises by which each of these guesses reaches its bound. */
void table_cover_guesses(TableWriter *writer, const uint32_t *columns, uint32_t count);

#endif
