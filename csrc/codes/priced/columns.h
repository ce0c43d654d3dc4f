/* A priced problem as its search reads it: a column of answers for each guess. The secrets are
 * numbered so that in every set those of one label stand together, and the lightest labels first.
 */
#ifndef ZAIDIMAS_CODES_PRICED_COLUMNS_H
#define ZAIDIMAS_CODES_PRICED_COLUMNS_H

#include "codes/priced/floors.h"
#include "codes/search/table.h"

typedef struct {
    const Prices *prices;
    size_t size;
    Code *codes; /* by Member, as are the next two */
    uint64_t *weights;
    uint32_t *labels; /* ascending, from 0 */
    /* A column is a guess's place in the problem. Its cells number the answers that come up in it
     * from 0; but where a guess must win, 0 is that win. */
    Answer *cells;
    uint32_t answers;  /* every cell is below this */
    uint32_t *by_cost; /* all the columns, the cheapest first */
} Columns;

/* NULL if the budget stops. */
Columns *columns_new(const Problem *problem, Budget *budget);

static inline const Answer *column_cells(const Columns *columns, uint32_t column) {
    return columns->cells + column * columns->size;
}

static inline bool has_one_label(const Columns *columns, const Secrets *secrets) {
    return columns->labels[secrets->members[0]] ==
           columns->labels[secrets->members[secrets->size - 1]];
}

/* Whether play has ended on these secrets. */
static inline bool is_known(const Columns *columns, const Secrets *secrets) {
    return columns->prices->ends_on_knowing && has_one_label(columns, secrets);
}

#endif
