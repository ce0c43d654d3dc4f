#include "codes/search/wide.h"

static size_t answers_bytes(const Problem *problem) {
    size_t rows = smaller(problem->secrets->count, CELL_ANSWERS);
    return (rows * SPAN + round_up(problem->secrets->count, BLOCK)) * sizeof(Answer);
}

size_t wide_tools_bytes(const Problem *problem) {
    const Rules *rules = problem->rules;
    if (!rules_are_wide(rules)) {
        return 0;
    }
    return census_bytes(rules) + answers_bytes(problem) + (size_t)rules->answers * sizeof(Cell) +
           list_bytes(rules, problem->secrets->count);
}

WideTools wide_tools_new(const Problem *problem, Budget *budget) {
    const Rules *rules = problem->rules;
    if (!rules_are_wide(rules)) {
        return (WideTools){0};
    }
    void *room = budget_take(budget, 1, list_bytes(rules, problem->secrets->count));
    return (WideTools){
        .problem = problem,
        .census = census_new(rules, budget),
        .answers = budget_take(budget, 1, answers_bytes(problem)),
        .numbers = budget_take(budget, (size_t)rules->answers, sizeof(Cell)),
        .secrets = room != NULL ? list_at(rules, room, problem->secrets->count) : (CodeList){0},
    };
}

void wide_select(WideTools *tools, const uint16_t *places, size_t size, const Code *guesses) {
    for (size_t i = 0; i < size; i++) {
        tools->secrets.codes[i] = tools->problem->secrets->codes[places[i]];
    }
    tools->secrets.count = size;
    list_seal(tools->problem->rules, &tools->secrets);
    tools->guesses = guesses;
}

/* Writes one column of the selected secrets, and returns its greatest cell. */
static unsigned number_column(WideTools *tools, size_t column, Cell *cells, size_t stride) {
    const Rules *rules = tools->problem->rules;
    size_t size = tools->secrets.count;
    Scorer scorer = scorer_for(rules, tools->guesses[column], false);
    list_score_wide(rules, &scorer, &tools->secrets, 0, blocks_for(size), tools->answers);
    census_take(&tools->census, tools->answers, size);
    Cell used = 0;
    for (size_t i = 0; i < tools->census.count; i++) {
        Answer answer = tools->census.found[i];
        tools->numbers[answer] = answer == WINNING_ANSWER ? WINNING_ANSWER : ++used;
    }
    for (size_t row = 0; row < size; row++) {
        cells[row * stride + column] = tools->numbers[tools->answers[row]];
    }
    return used;
}

/* Writes one span of columns of a few secrets, and returns its greatest cell. */
static unsigned number_span(WideTools *tools, const Scorer *scorers, const uint16_t *places,
                            size_t size, const CodeList *guesses, size_t first, Cell *cells,
                            size_t stride) {
    const Rules *rules = tools->problem->rules;
    for (size_t row = 0; row < size; row++) {
        list_score_wide(rules, &scorers[places[row]], guesses, first / BLOCK, SPAN / BLOCK,
                        tools->answers + row * SPAN);
    }
    unsigned greatest = 0;
    for (size_t at = 0; at < SPAN; at += BLOCK) {
        unsigned here = rules->kernels->number_answers(tools->answers + at, SPAN, size,
                                                       cells + first + at, stride);
        greatest = here > greatest ? here : greatest;
    }
    return greatest;
}

int wide_score_cells(WideTools *tools, const Scorer *scorers, const uint16_t *places, size_t size,
                     const CodeList *guesses, Cell *cells, size_t stride) {
    bool is_large = size >= CELL_ANSWERS;
    if (is_large) {
        wide_select(tools, places, size, guesses->codes);
    }
    unsigned greatest = 0;
    for (size_t column = 0; column < guesses->count; column += is_large ? 1 : SPAN) {
        unsigned here =
            is_large ? number_column(tools, column, cells, stride)
                     : number_span(tools, scorers, places, size, guesses, column, cells, stride);
        greatest = here > greatest ? here : greatest;
    }
    return (int)greatest + 1;
}

/* Scoring takes a fixed time. Numbering grows with the rows, until a census takes over. */
uint64_t wide_block_work(size_t rows) {
    return 16 + smaller(rows, CELL_ANSWERS) / 4;
}

/* The answers of the selected secrets in one column; or NULL if that guess does not count. */
static const Census *split(WideTools *tools, const Rows *rows, size_t column) {
    if (column >= rows->columns) {
        return NULL;
    }
    census_of_guess(&tools->census, &tools->secrets, tools->guesses[column]);
    return rows->must_win && !census_has_win(&tools->census) ? NULL : &tools->census;
}

size_t wide_fanout(WideTools *tools, const Rows *rows, Fanout known, Widest *widest) {
    Fanout *best = &widest->fanout;
    for (size_t column = rows->first; column < rows->end; column++) {
        unsigned most = column < rows->winning_columns ? known.score : known.parts;
        if (column % SPAN == 0 && best->score >= most) {
            return column;
        }
        const Census *census = split(tools, rows, column);
        if (census == NULL) {
            continue;
        }
        uint16_t parts = (uint16_t)(census->count - census_has_win(census));
        uint16_t score = (uint16_t)(census->count + census_has_win(census));
        best->parts = parts > best->parts ? parts : best->parts;
        if (score > best->score) {
            best->score = score;
            widest->column = (uint32_t)column;
        }
    }
    return rows->end;
}

unsigned wide_count_parts(WideTools *tools, const Rows *rows, uint16_t *parts) {
    size_t most = 0;
    for (size_t column = rows->first; column < rows->end; column++) {
        const Census *census = split(tools, rows, column);
        parts[column] = census == NULL || census_has_win(census) ? 0 : (uint16_t)census->count;
        most = census != NULL && census->count > most ? census->count : most;
    }
    return (unsigned)most;
}

static uint32_t price(const Census *census, const Pricing *pricing) {
    uint32_t total = pricing->base + (census_has_win(census) ? 0 : pricing->miss);
    for (size_t part = 0; part < census->count; part++) {
        uint32_t size = census->sizes[census->found[part]];
        for (int i = 0; i < pricing->count && pricing->knots[i] < size; i++) {
            total += (size - pricing->knots[i]) * pricing->weights[i];
        }
    }
    return total;
}

/* Whether no part that goes on is larger than that. */
static bool parts_fit(const Census *census, uint32_t largest) {
    for (size_t part = 0; part < census->count; part++) {
        if (census->found[part] != WINNING_ANSWER && census->sizes[census->found[part]] > largest) {
            return false;
        }
    }
    return true;
}

void wide_survey(WideTools *tools, const Rows *rows, const Survey *survey, Candidates *candidates) {
    for (size_t column = rows->first; column < rows->end; column++) {
        const Census *census = split(tools, rows, column);
        if (census == NULL || !parts_fit(census, survey->largest)) {
            continue;
        }
        uint32_t floor = price(census, &survey->floor);
        if (floor < survey->limit) {
            uint32_t promise = survey->promise != NULL ? price(census, survey->promise) : floor;
            candidates->items[candidates->count++] = (Candidate){(uint32_t)column, floor, promise};
        } else if (floor < candidates->floor) {
            candidates->floor = floor;
        }
    }
}
