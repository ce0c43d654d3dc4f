/* The answer of every secret to every guess worth making. The search sees a
 * game only through such a table, and so serves any rules. */
#ifndef ZAIDIMAS_CODES_SEARCH_TABLE_H
#define ZAIDIMAS_CODES_SEARCH_TABLE_H

#include "base/budget.h"
#include "codes/problem.h"

/* A secret's place in the problem's list. */
typedef uint16_t Member;
enum { MAX_MEMBERS = UINT16_MAX };

/* A column of the table. The secrets come first, so member i is guess i. */
typedef uint32_t Guess;

/* The last block of each row is filled up with copies. */
typedef struct {
    const Answer *cells;
    size_t stride;
    size_t size; /* the number of rows */
    size_t columns;
    const Code *codes; /* by Guess */
} Table;

/* What table_build takes. */
size_t table_bytes(const Problem *problem);

/* Tabulates a problem. Returns false if the budget stops. */
bool table_build(Table *table, const Problem *problem, Budget *budget);

static inline const Answer *table_row(const Table *table, Member member) {
    return table->cells + member * table->stride;
}

#endif
