/* The answer of every secret to every guess worth making. The search sees a
 * game only through such a table, and so serves any rules. */
#ifndef ZAIDIMAS_CODES_SEARCH_TABLE_H
#define ZAIDIMAS_CODES_SEARCH_TABLE_H

#include "base/budget.h"
#include "codes/problem.h"
#include "codes/search/scratch.h"

/* A secret's place in the problem's list. */
typedef uint16_t Member;
enum { MAX_MEMBERS = UINT16_MAX };

/* A guess's column in the full table. Member i is guess i. */
typedef uint32_t Guess;

/* The guesses that may win come first. The last block is filled up with copies. */
typedef struct {
    const Answer **rows; /* by Member */
    const Guess *guesses;
    const Code *codes;       /* by Guess */
    const uint8_t *ceilings; /* see Rows */
    size_t columns;
    size_t winning_columns;
    size_t size; /* the number of secrets that have rows */
    int answers;
} Table;

/* What table_build takes. */
size_t table_bytes(const Problem *problem);

/* Tabulates a problem. Returns false if the budget stops. */
bool table_build(Table *table, const Problem *problem, Budget *budget);

/* The most scratch that table_narrow takes. */
size_t table_narrow_bytes(const Table *table, size_t members_in_all, size_t size);

/* The table for a subset of the secrets. Guesses that split it alike are merged
 * into the lowest, those that do not split it go, and those with the most parts
 * come first. With `must_win` only its own secrets stay as guesses. */
Table table_narrow(const Table *table, const Member *members, size_t size, bool must_win,
                   Scratch *scratch);

/* An odd number of blocks, so that a column's answers spread over the cache. */
static inline size_t row_stride(size_t columns) {
    return (blocks_for(columns) | 1) * BLOCK;
}

#endif
