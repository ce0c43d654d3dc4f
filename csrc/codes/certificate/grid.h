/* The answers that a certificate's writer reads. Unlike the search's tables, its own have a column
 * for every guess that the checker will look at. */
#ifndef ZAIDIMAS_CODES_CERTIFICATE_GRID_H
#define ZAIDIMAS_CODES_CERTIFICATE_GRID_H

#include "codes/search/table.h"

typedef struct {
    const Problem *problem;
    Tabulator tabulator;
    Tally tally;
    AnswerTable
        whole; /* of every secret and guess; without cells under wide rules and in hard mode */
} AnswerGrid;

/* Takes the memory. Unusable if it stops the budget. */
AnswerGrid grid_new(const Problem *problem, Budget *budget);

/* Scores the cells, or as many as the budget allows. */
void grid_fill(AnswerGrid *grid);

/* The columns of a table that meet some demands. In hard mode their codes lie in `room`. */
AnswerTable grid_allowed(const AnswerGrid *grid, const AnswerTable *table, Demands demands,
                         Code *room);

static inline Answer grid_answer(const AnswerGrid *grid, const AnswerTable *table, Member member,
                                 size_t column) {
    const Problem *problem = grid->problem;
    return table->cells != NULL
               ? table->cells[member * table->stride + column]
               : rules_score(problem->rules, problem->secrets->codes[member], table->codes[column]);
}

/* The fanout of some secrets over a table's columns. `outer` is that of a superset. */
Fanout grid_fanout(AnswerGrid *grid, AnswerTable *table, Secrets secrets, Fanout outer);

/* Adds the columns that pass a survey to a list with room for all. */
void grid_survey(AnswerGrid *grid, AnswerTable *table, Secrets secrets, const Survey *survey,
                 Candidates *candidates);

#endif
