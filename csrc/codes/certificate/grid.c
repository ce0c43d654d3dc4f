#include "codes/certificate/grid.h"

AnswerGrid grid_new(const Problem *problem, Budget *budget) {
    const Rules *rules = problem->rules;
    size_t secrets = problem->secrets->count;
    Scorer *scorers = budget_take(budget, secrets, sizeof(Scorer));
    void *tally = budget_take(budget, 1, tally_bytes(rules_cell_answers(rules)));
    AnswerGrid grid = {.problem = problem,
                       .tabulator = tabulator_new(problem, scorers, budget),
                       .whole = table_bare(problem, (Secrets){0})};
    AnswerTable *whole = &grid.whole;
    if (!rules_are_wide(rules) && !problem->is_hard) {
        /* An odd number of blocks, so that a column's answers spread over the processor's cache. */
        whole->stride = table_end(whole) + BLOCK;
        whole->cells = budget_take(budget, secrets, whole->stride);
        whole->row_of = budget_take(budget, secrets, sizeof *whole->row_of);
        whole->scored = table_end(whole);
    }
    if (budget_stopped(budget)) {
        return grid;
    }
    grid.tally = tally_at(tally, rules_cell_answers(rules));
    for (size_t i = 0; i < secrets; i++) {
        scorers[i] = scorer_for(rules, problem->secrets->codes[i], true);
    }
    return grid;
}

void grid_fill(AnswerGrid *grid) {
    const Problem *problem = grid->problem;
    AnswerTable *whole = &grid->whole;
    if (whole->cells == NULL) {
        return;
    }
    memory_prefer_huge_pages(whole->cells, problem->secrets->count * whole->stride);
    for (size_t i = 0; i < problem->secrets->count && budget_spend(grid->tabulator.budget, 0);
         i++) {
        whole->row_of[i] = (uint16_t)i;
        list_score_row(problem->rules, problem->secrets->codes[i], problem->guesses,
                       whole->cells + i * whole->stride);
    }
}

AnswerTable grid_allowed(const AnswerGrid *grid, const AnswerTable *table, Demands demands,
                         Code *room) {
    AnswerTable allowed = *table;
    if (!grid->problem->is_hard) {
        return allowed;
    }
    DemandTest test = demand_test_for(grid->problem->rules, demands);
    allowed.codes = room;
    allowed.columns = 0;
    for (size_t column = 0; column < table->columns; column++) {
        room[allowed.columns] = table->codes[column];
        allowed.columns += demand_test_allows(&test, table->codes[column]);
    }
    allowed.winning_columns = allowed.columns;
    return allowed;
}

Fanout grid_fanout(AnswerGrid *grid, AnswerTable *table, Secrets secrets, Fanout outer) {
    outer.parts = (uint16_t)smaller(outer.parts, secrets.size);
    outer.score = (uint16_t)smaller(outer.score, secrets.size + 1);
    Widest widest = {0};
    size_t end = table_end(table);
    for (size_t first = 0; first < end;) {
        if (!budget_spend(grid->tabulator.budget, 0)) {
            return outer;
        }
        Rows rows = table_rows(&grid->tabulator, table, &secrets, first, end);
        if (rows_fanout(&grid->tabulator, &rows, outer, &widest) < rows.end) {
            widest.fanout.parts = (uint16_t)smaller(outer.parts, widest.fanout.score);
            break;
        }
        first = rows.end;
    }
    return widest.fanout;
}

void grid_survey(AnswerGrid *grid, AnswerTable *table, Secrets secrets, const Survey *survey,
                 Candidates *candidates) {
    size_t end = table_end(table);
    for (size_t first = 0; first < end && budget_spend(grid->tabulator.budget, 0);) {
        Rows rows = table_rows(&grid->tabulator, table, &secrets, first, end);
        if (rows.rows == NULL) {
            wide_survey(&grid->tabulator.wide, &rows, survey, candidates);
        } else {
            grid->problem->rules->kernels->survey(&rows, survey, &grid->tally, candidates);
        }
        first = rows.end;
    }
}
