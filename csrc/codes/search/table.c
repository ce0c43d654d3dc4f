#include "codes/search/table.h"

#include <string.h>

#include "codes/absent.h"

enum {
    BATCH_COLUMNS = 8 * SPAN,
    ROWS_PER_POLL = 256,
    CELLS_PER_POLL = 1 << 22,
    TILE_BYTES = 4 * MEGABYTE,
    /* Few sets have more spare symbols. */
    MOST_SPARES = 8,
    /* What scratch_take adds to the blocks of one table, and more. */
    PADDING_BYTES = 12 * CACHE_LINE,
};

/* An odd number of blocks, so that a column's answers spread over the cache. */
static size_t row_stride(size_t columns) {
    return round_up(columns, SPAN) + BLOCK;
}

static size_t tile_bytes(const Problem *problem) {
    size_t size = problem->secrets->count;
    size_t least = size * row_stride(SPAN);
    return least + smaller(size * round_up(problem->guesses->count, SPAN) / 16, TILE_BYTES);
}

/* The answers of one column. All counts are 0 between uses. */
struct Histogram {
    uint16_t counts[CELL_ANSWERS];
    Cell answers[CELL_ANSWERS + 1]; /* those that occur */
    int found;
};

static size_t histogram_bytes(const Rules *rules) {
    return rules->answers > FEW_ANSWERS ? BLOCK * sizeof(Histogram) : 0;
}

/* No guess makes more parts. */
static size_t most_tiers(const Problem *problem) {
    return smaller((size_t)problem->rules->answers, problem->secrets->count) + 1;
}

static size_t batch_columns(const Problem *problem) {
    return smaller(round_up(problem->guesses->count, SPAN), BATCH_COLUMNS);
}

size_t tabulator_bytes(const Problem *problem) {
    return problem->secrets->count * sizeof(Cell *) + tile_bytes(problem) +
           list_bytes(problem->rules, batch_columns(problem)) + histogram_bytes(problem->rules) +
           wide_tools_bytes(problem);
}

Tabulator tabulator_new(const Problem *problem, const Scorer *scorers, Budget *budget) {
    const Rules *rules = problem->rules;
    void *room = budget_take(budget, 1, list_bytes(rules, batch_columns(problem)));
    return (Tabulator){
        .problem = problem,
        .budget = budget,
        .scorers = scorers,
        .rows = budget_take(budget, problem->secrets->count, sizeof(Cell *)),
        .batch = room != NULL ? list_at(rules, room, batch_columns(problem)) : (CodeList){0},
        .tile = budget_take(budget, 1, tile_bytes(problem)),
        .histograms = budget_take(budget, 1, histogram_bytes(rules)),
        .wide = wide_tools_new(problem, budget),
    };
}

AnswerTable table_bare(const Problem *problem, Secrets everyone) {
    everyone.demands = NO_DEMANDS;
    return (AnswerTable){.secrets = everyone,
                         .columns = problem->guesses->count,
                         .winning_columns = problem->guesses->count,
                         .codes = problem->guesses->codes,
                         .answers = rules_cell_answers(problem->rules)};
}

/* Scores the secrets against up to BATCH_COLUMNS columns of a table, into rows `stride` apart.
 * Returns a number that all the cells are below. */
static int score_batch(Tabulator *tabulator, const AnswerTable *table, const Secrets *secrets,
                       size_t first, size_t end, Cell *cells, size_t stride) {
    const Rules *rules = tabulator->problem->rules;
    CodeList *batch = &tabulator->batch;
    batch->count = end - first;
    for (size_t i = 0; i < batch->count; i++) {
        batch->codes[i] = table->codes[smaller(first + i, table->columns - 1)];
    }
    list_seal(rules, batch);
    if (rules_are_wide(rules)) {
        return wide_score_cells(&tabulator->wide, tabulator->scorers, secrets->members,
                                secrets->size, batch, cells, stride);
    }
    for (uint32_t row = 0; row < secrets->size; row++) {
        list_score(rules, &tabulator->scorers[secrets->members[row]], batch, 0,
                   batch->count / BLOCK, cells + row * stride);
        if (row % ROWS_PER_POLL == ROWS_PER_POLL - 1) {
            budget_spend(tabulator->budget, 0);
        }
    }
    return rules->answers;
}

/* Replaces each count by a new number for its answer: `top` for the commonest, and so on down. */
static void rank_answers(Histogram *histogram, int top) {
    uint32_t order[CELL_ANSWERS];
    int found = histogram->found;
    for (int i = 0; i < found; i++) {
        Cell answer = histogram->answers[i];
        uint32_t item =
            answer == WINNING_ANSWER ? 0 : (uint32_t)histogram->counts[answer] << 8 | answer;
        int place = i;
        for (; place > 0 && order[place - 1] < item; place--) {
            order[place] = order[place - 1];
        }
        order[place] = item;
    }
    for (int i = 0; i < found; i++) {
        histogram->counts[order[i] & 0xFF] = (uint16_t)(order[i] == 0 ? WINNING_ANSWER : top - i);
    }
}

/* The search cares only which secrets share an answer. Numbering each column's answers by how
 * common they are lets the kernels see most of a set in their first pass. A small table is as
 * well served by the kernel `renumber`, which is far quicker. */
static void renumber_block(Histogram *restrict histograms, const AnswerTable *table, Cell *cells) {
    const Cell *end = cells + table->secrets.size * table->stride;
    size_t stride = table->stride;
    for (const Cell *row = cells; row < end; row += stride) {
        for (size_t column = 0; column < BLOCK; column++) {
            Histogram *histogram = &histograms[column];
            histogram->answers[histogram->found] = row[column];
            histogram->found += histogram->counts[row[column]]++ == 0;
        }
    }
    for (size_t column = 0; column < BLOCK; column++) {
        rank_answers(&histograms[column], table->answers - 1);
    }
    for (Cell *row = cells; row < end; row += stride) {
        for (size_t column = 0; column < BLOCK; column++) {
            row[column] = (Cell)histograms[column].counts[row[column]];
        }
    }
    for (Histogram *histogram = histograms; histogram < histograms + BLOCK; histogram++) {
        while (histogram->found > 0) {
            histogram->counts[histogram->answers[--histogram->found]] = 0;
        }
    }
}

void table_score(Tabulator *tabulator, AnswerTable *table, size_t end) {
    const Rules *rules = tabulator->problem->rules;
    bool is_renumbered = rules->answers > FEW_ANSWERS;
    while (table->scored < end) {
        size_t first = table->scored;
        table->scored = smaller(first + BATCH_COLUMNS, end);
        score_batch(tabulator, table, &table->secrets, first, table->scored, table->cells + first,
                    table->stride);
        for (size_t at = first; at < table->scored && is_renumbered; at += BLOCK) {
            if (table->secrets.size <= RENUMBERED_ROWS) {
                rules->kernels->renumber(table->cells + at, table->stride, table->secrets.size,
                                         (unsigned)table->answers - 1);
            } else {
                renumber_block(tabulator->histograms, table, table->cells + at);
                budget_spend(tabulator->budget, 0);
            }
        }
    }
}

bool table_complete(Tabulator *tabulator, AnswerTable *table) {
    size_t end = table->cells != NULL ? table_end(table) : 0;
    while (table->scored < end && budget_spend(tabulator->budget, 0)) {
        table_score(tabulator, table, smaller(table->scored + BATCH_COLUMNS, end));
    }
    return !budget_stopped(tabulator->budget);
}

Rows table_rows(Tabulator *tabulator, AnswerTable *table, const Secrets *secrets, size_t first,
                size_t end) {
    const Problem *problem = tabulator->problem;
    Rows rows = {.rows = tabulator->rows,
                 .count = secrets->size,
                 .first = first,
                 .end = end,
                 .columns = table->columns,
                 .winning_columns = table->winning_columns,
                 .answers = table->answers,
                 .must_win = problem->consistent};
    if (table->cells == NULL && rules_are_wide(problem->rules) && secrets->size >= CELL_ANSWERS) {
        wide_select(&tabulator->wide, secrets->members, secrets->size, table->codes);
        rows.rows = NULL;
        rows.end = smaller(first + SPAN, end);
        return rows;
    }
    if (table->cells == NULL) {
        // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): no set is empty
        size_t fitting = (tile_bytes(problem) / secrets->size - BLOCK) / SPAN * SPAN;
        rows.origin = first;
        rows.end = smaller(first + smaller(fitting, BATCH_COLUMNS), end);
        size_t stride = row_stride(rows.end - first);
        rows.answers =
            score_batch(tabulator, table, secrets, first, rows.end, tabulator->tile, stride);
        for (uint32_t i = 0; i < secrets->size; i++) {
            tabulator->rows[i] = tabulator->tile + i * stride;
        }
        return rows;
    }
    if (secrets->size * (end - first) > CELLS_PER_POLL) {
        end = smaller(first + round_up(CELLS_PER_POLL / secrets->size, SPAN), end);
        rows.end = end;
    }
    if (table->scored < end) {
        rows.end = smaller((first > table->scored ? first : table->scored) + BATCH_COLUMNS, end);
        table_score(tabulator, table, rows.end);
    }
    for (uint32_t i = 0; i < secrets->size; i++) {
        tabulator->rows[i] = table_row(table, secrets->members[i]);
    }
    return rows;
}

size_t table_bytes(const Problem *problem, const AnswerTable *outer, size_t size) {
    size_t columns = problem->consistent ? size : outer->columns;
    return sizeof(AnswerTable) + problem->secrets->count * sizeof(uint16_t) +
           3 * table_end(outer) * sizeof(uint16_t) +
           (MOST_SPARES + 1) * most_tiers(problem) * sizeof(uint32_t) + columns * sizeof(Code) +
           size * row_stride(columns) + PADDING_BYTES;
}

/* Counts the parts of each of the outer table's columns, and returns the most answers of any. A
 * column gets less than 2 if it is to be left out of the tiers. */
static int count_parts(Tabulator *tabulator, AnswerTable *outer, const Secrets *secrets,
                       uint16_t *parts) {
    const Problem *problem = tabulator->problem;
    const Rules *rules = problem->rules;
    unsigned most = 0;
    for (size_t first = 0; first < table_end(outer) && budget_spend(tabulator->budget, 0);) {
        Rows rows = table_rows(tabulator, outer, secrets, first, table_end(outer));
        unsigned here = rows.rows == NULL ? wide_count_parts(&tabulator->wide, &rows, parts)
                                          : rules->kernels->count_parts(&rows, parts);
        most = here > most ? here : most;
        first = rows.end;
    }
    Absent absent = absent_symbols(rules, problem->secrets->codes, secrets->members, secrets->size);
    bool has_new_demands = !demands_are_equal(secrets->demands, outer->secrets.demands);
    DemandTest test = demand_test_for(rules, secrets->demands);
    for (size_t i = 0; i < outer->columns && (absent.is_useful || has_new_demands); i++) {
        if (!absent_keeps(rules, &absent, outer->codes[i]) ||
            !demand_test_allows(&test, outer->codes[i])) {
            parts[i] = 0;
        }
    }
    return (int)most;
}

/* Gives the table room for its columns' spares, and returns those of the outer table's columns. */
static const uint8_t *begin_spares(const Rules *rules, AnswerTable *table, const AnswerTable *outer,
                                   Scratch *scratch) {
    table->column_spares = scratch_take(scratch, table_end(outer), 1);
    table->span_spares = scratch_take(scratch, table_end(outer) / SPAN, 1);
    for (size_t i = 0; i < table->winning_columns; i++) {
        table->column_spares[i] = (uint8_t)spares_in_order(rules, table->codes[i]);
    }
    if (outer->spares >= table->spares) {
        return outer->column_spares;
    }
    uint8_t *spares = scratch_take(scratch, outer->columns, 1);
    for (size_t i = 0; i < outer->columns; i++) {
        spares[i] = (uint8_t)spares_in_order(rules, outer->codes[i]);
    }
    return spares;
}

static void finish_spares(AnswerTable *table) {
    memset(table->column_spares + table->columns, 0, table_end(table) - table->columns);
    for (size_t span = 0; span * SPAN < table->columns; span++) {
        const uint8_t *spares = table->column_spares + span * SPAN;
        uint8_t most = 0;
        for (size_t i = 0; i < SPAN; i++) {
            most = spares[i] > most ? spares[i] : most;
        }
        table->span_spares[span] = most;
    }
}

/* Lays the tiers out, from the number of columns in each of their `shelves`. Those numbers make
 * way for where each shelf begins. */
static void lay_out_tiers(AnswerTable *table, size_t shelves, uint32_t *places) {
    for (unsigned tier = table->top_tier; tier >= 2; tier--) {
        size_t first_span = round_up(table->columns, SPAN) / SPAN;
        table->tier_ends[tier] = (uint32_t)round_up(table->columns, SPAN);
        for (size_t shelf = (tier + 1) * shelves; shelf-- > tier * shelves;) {
            size_t count = places[shelf];
            places[shelf] = (uint32_t)table->columns;
            table->columns += count;
        }
        for (size_t span = first_span; span * SPAN < table->columns; span++) {
            table->most_parts[span] = (uint16_t)tier;
        }
    }
    for (unsigned tier = 0; tier < 2 && tier <= table->top_tier; tier++) {
        table->tier_ends[tier] = (uint32_t)table_end(table);
    }
}

/* A column's shelf within its tier, counted from 1. */
static size_t shelf_of(const uint8_t *spares, size_t column, size_t shelves) {
    return spares != NULL ? smaller(spares[column], shelves) : 1;
}

/* Appends the outer table's guesses, sorted by their parts and then by their spares. */
static void add_tiers(const Rules *rules, AnswerTable *table, Code *codes, const AnswerTable *outer,
                      const uint16_t *parts, Scratch *scratch) {
    const uint8_t *spares = table->spares > 0 ? begin_spares(rules, table, outer, scratch) : NULL;
    size_t shelves = spares != NULL ? table->spares : 1;
    size_t tiers = table->top_tier + 1;
    uint32_t *places = scratch_take(scratch, tiers * shelves, sizeof *places);
    table->tier_ends = scratch_take(scratch, tiers, sizeof(uint32_t));
    memset(places, 0, tiers * shelves * sizeof *places);
    for (size_t i = 0; i < outer->columns; i++) {
        places[parts[i] * shelves + shelf_of(spares, i, shelves) - 1]++;
    }
    lay_out_tiers(table, shelves, places);
    for (size_t i = 0; i < outer->columns; i++) {
        if (parts[i] >= 2) {
            size_t own = shelf_of(spares, i, shelves);
            uint32_t column = places[parts[i] * shelves + own - 1]++;
            codes[column] = outer->codes[i];
            if (spares != NULL) {
                table->column_spares[column] = (uint8_t)own;
            }
        }
    }
    if (spares != NULL) {
        finish_spares(table);
    }
}

/* The first batch of scores reaches every row, and the system can take a second to supply the
 * pages of a large table. So they are fetched here, where the budget may interrupt. */
static bool fetch_pages(Budget *budget, AnswerTable *table) {
    for (uint32_t row = ROWS_PER_POLL; row < table->secrets.size; row++) {
        bool begins_megabyte = row * table->stride % MEGABYTE < table->stride;
        if (begins_megabyte && !budget_spend(budget, 0)) {
            return false;
        }
        table->cells[row * table->stride] = 0;
    }
    return true;
}

AnswerTable *table_narrow(Tabulator *tabulator, AnswerTable *outer, Secrets secrets,
                          unsigned spares, Scratch *scratch) {
    const Problem *problem = tabulator->problem;
    AnswerTable *table = scratch_take(scratch, 1, sizeof *table);
    Code *codes =
        scratch_take(scratch, problem->consistent ? secrets.size : outer->columns, sizeof *codes);
    uint16_t *parts = scratch_take(scratch, table_end(outer), sizeof *parts);
    *table = (AnswerTable){
        .secrets = secrets,
        .row_of = scratch_take(scratch, problem->secrets->count, sizeof(uint16_t)),
        .columns = secrets.size,
        .winning_columns = secrets.size,
        .codes = codes,
        .most_parts = scratch_take(scratch, table_end(outer) / SPAN, sizeof(uint16_t)),
        .answers = rules_cell_answers(problem->rules)};
    for (uint32_t row = 0; row < secrets.size; row++) {
        table->row_of[secrets.members[row]] = (uint16_t)row;
        codes[row] = problem->secrets->codes[secrets.members[row]];
    }
    int most = (int)secrets.size;
    if (!problem->consistent) {
        most = count_parts(tabulator, outer, &secrets, parts);
        if (budget_stopped(tabulator->budget)) {
            return outer;
        }
        table->top_tier = (unsigned)most;
        table->spares = spares > 1 ? (unsigned)smaller(spares, MOST_SPARES) : 0;
        add_tiers(problem->rules, table, codes, outer, parts, scratch);
        if (table->answers > FEW_ANSWERS) {
            /* The kernels' first window is full if the answers end at a multiple of 16. */
            table->answers = (int)smaller(round_up((size_t)most + 1, 16), (size_t)table->answers);
        }
    }
    if (rules_are_wide(problem->rules) && most >= CELL_ANSWERS) {
        return table;
    }
    table->stride = row_stride(table->columns);
    table->cells = scratch_take(scratch, secrets.size, table->stride);
    return fetch_pages(tabulator->budget, table) ? table : outer;
}
