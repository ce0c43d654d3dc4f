/* What tables need under wide rules, whose answers do not fit cells.
 *
 * The search cares only which secrets share an answer. So wherever no guess gives a set more
 * answers than a cell can tell apart, each column numbers its own, and the kernels do the rest.
 * That leaves the few large sets at the top of the tree. Those are split by one guess at a time, in
 * functions that keep the contracts of the kernels of the same names. */
#ifndef ZAIDIMAS_CODES_SEARCH_WIDE_H
#define ZAIDIMAS_CODES_SEARCH_WIDE_H

#include "codes/census.h"
#include "codes/problem.h"

/* One thread's own. All zeros unless the rules are wide. */
typedef struct {
    const Problem *problem;
    Census census;
    Answer *answers;     /* on their way into cells */
    Cell *numbers;       /* by answer */
    CodeList secrets;    /* the large set in hand */
    const Code *guesses; /* by column */
} WideTools;

/* What wide_tools_new takes. */
size_t wide_tools_bytes(const Problem *problem);

/* Unusable if it stops the budget. */
WideTools wide_tools_new(const Problem *problem, Budget *budget);

/* Writes the cells of the secrets at some places of the problem's list, for whole spans of guesses,
 * in rows `stride` apart. No guess may give them CELL_ANSWERS answers that go on. Returns a number
 * that all the cells are below. */
int wide_score_cells(WideTools *tools, const Scorer *scorers, const uint16_t *places, size_t size,
                     const CodeList *guesses, Cell *cells, size_t stride);

/* About how many times as long a block of so many rows takes to score as to read. */
uint64_t wide_block_work(size_t rows);

/* Chooses the secrets and the columns that the functions below are about. Of their Rows they read
 * only the range of columns. */
void wide_select(WideTools *tools, const uint16_t *places, size_t size, const Code *guesses);

size_t wide_fanout(WideTools *tools, const Rows *rows, Fanout known, Widest *widest);
unsigned wide_count_parts(WideTools *tools, const Rows *rows, uint16_t *parts);
void wide_survey(WideTools *tools, const Rows *rows, const Survey *survey, Candidates *candidates);

#endif
