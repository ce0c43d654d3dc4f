/* The answers of a set's secrets to every guess worth making. The search sees a game only through
 * such tables, and so serves any rules.
 *
 * A set that has much work ahead gets a table of its own, which its subsets share. The secrets
 * themselves are its first columns. The other guesses follow in tiers: those that split the set
 * into the most parts come first. No guess splits a subset into more parts than the set, so a scan
 * for a subset can stop at the first tier that is too poor to matter. Cells are scored only when a
 * scan reaches them. Within a tier, the guesses that symmetry keeps most often come first, so
 * that a set with spare symbols can pass over the rest.
 *
 * Above all those stands the bare table. It stores no cells and has no tiers: its rows are scored
 * afresh for each scan, so that a game too large for memory can still be searched. Under wide
 * rules, a set that some guess gives more answers than a cell can tell apart has tiers but no
 * cells. */
#ifndef ZAIDIMAS_CODES_SEARCH_TABLE_H
#define ZAIDIMAS_CODES_SEARCH_TABLE_H

#include "codes/problem.h"
#include "codes/search/scratch.h"
#include "codes/search/wide.h"

/* A secret's place in the problem's list. */
typedef uint16_t Member;
enum { MAX_MEMBERS = UINT16_MAX };

/* Some secrets, and what hard mode demands of a guess at them. */
typedef struct {
    const Member *members; /* ascending */
    uint32_t size;
    Demands demands;
} Secrets;

/* The last span of each row is filled up with copies of the last column. */
typedef struct {
    Secrets secrets;
    uint16_t *row_of; /* by Member; NULL in the bare table */
    size_t columns;
    size_t winning_columns; /* no later column has a winning answer */
    const Code *codes;      /* by column */
    uint16_t *most_parts;   /* by span: no column from there on makes more, unless it may win */
    uint32_t *tier_ends;    /* see table_tier_end; NULL if there are no tiers */
    unsigned top_tier;
    unsigned spares;        /* the most that its order heeds, or 0 */
    uint8_t *column_spares; /* spares_in_order, up to that many; NULL if it is 0 */
    uint8_t *span_spares;   /* the greatest of those in each span */
    int answers; /* cells are below this; they are the game's answers, or stand for them */
    Cell *cells; /* NULL if they are not stored */
    size_t stride;
    size_t scored; /* the columns before this one have their cells */
} AnswerTable;

typedef struct Histogram Histogram;

/* One thread's tools for making and reading tables. */
typedef struct {
    const Problem *problem;
    Budget *budget;
    const Scorer *scorers; /* by Member */
    const Cell **rows;
    CodeList batch;        /* the guesses whose cells are being scored */
    Cell *tile;            /* rows of a table without cells */
    Histogram *histograms; /* for renumbering answers */
    WideTools wide;
} Tabulator;

/* What tabulator_new takes. */
size_t tabulator_bytes(const Problem *problem);

/* Unusable if it stops the budget. */
Tabulator tabulator_new(const Problem *problem, const Scorer *scorers, Budget *budget);

AnswerTable table_bare(const Problem *problem, Secrets everyone);

/* The most scratch that table_narrow takes. */
size_t table_bytes(const Problem *problem, const AnswerTable *outer, size_t size);

/* A table for some of the outer table's secrets, which have so many spare symbols. It lies in
 * scratch, and means nothing once the budget has stopped. */
AnswerTable *table_narrow(Tabulator *tabulator, AnswerTable *outer, Secrets secrets,
                          unsigned spares, Scratch *scratch);

/* Scores the cells that are still missing before column `end`. */
void table_score(Tabulator *tabulator, AnswerTable *table, size_t end);

/* Scores all the cells that are still missing, as a table needs before several threads read it.
 * Returns false if the budget stops first. */
bool table_complete(Tabulator *tabulator, AnswerTable *table);

/* The secrets' rows from column `first`, up to `end` or to as far as is convenient. Both are
 * multiples of SPAN. The rows last until the tabulator's next use. If the secrets may have too many
 * answers for cells, `rows` is NULL, and wide.h has what stands in for the kernels. */
Rows table_rows(Tabulator *tabulator, AnswerTable *table, const Secrets *secrets, size_t first,
                size_t end);

/* Lets the kernels pass over the columns that secrets with so many spare symbols do not need. */
static inline void rows_heed_spares(Rows *rows, const AnswerTable *table, unsigned spares) {
    rows->spares = spares < table->spares ? spares : table->spares;
    rows->span_spares = table->span_spares;
}

/* How many columns that leaves. */
static inline size_t rows_needed_columns(const Rows *rows) {
    size_t columns = rows->end - rows->first;
    for (size_t column = rows->first; column < rows->end && rows->spares > 1; column += SPAN) {
        columns -= span_is_needless(rows, column) ? SPAN : 0;
    }
    return columns;
}

/* The kernel `fanout`, for whatever table_rows returned last. */
static inline size_t rows_fanout(Tabulator *tabulator, const Rows *rows, Fanout known,
                                 Widest *widest) {
    return rows->rows == NULL ? wide_fanout(&tabulator->wide, rows, known, widest)
                              : tabulator->problem->rules->kernels->fanout(rows, known, widest);
}

/* About how many times as long a block of so many rows takes to get as a stored one. */
static inline uint64_t table_block_work(const Problem *problem, const AnswerTable *table,
                                        size_t rows) {
    return table->cells != NULL || !rules_are_wide(problem->rules) ? 1 : wide_block_work(rows);
}

static inline bool table_is_bare(const AnswerTable *table) {
    return table->row_of == NULL;
}

/* The end of the last span. */
static inline size_t table_end(const AnswerTable *table) {
    return round_up(table->columns, SPAN);
}

/* As a number of parts: no bound is known. */
enum { ANY_PARTS = UINT16_MAX };

/* The most parts that go on after any guess from this column on. A multiple of SPAN. */
static inline unsigned table_most_parts(const AnswerTable *table, size_t column) {
    return column >= table->columns          ? 0
           : column < table->winning_columns ? ANY_PARTS
                                             : table->most_parts[column / SPAN];
}

/* The first span from which on no guess scores more than `enough`. */
static inline size_t table_tier_end(const AnswerTable *table, unsigned enough) {
    return table->tier_ends == NULL ? table_end(table)
                                    : table->tier_ends[smaller(enough, table->top_tier)];
}

/* In a table that has cells. */
static inline const Cell *table_row(const AnswerTable *table, Member member) {
    return table->cells + table->row_of[member] * table->stride;
}

#endif
