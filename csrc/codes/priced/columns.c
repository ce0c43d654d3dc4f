#include "codes/priced/columns.h"

#include <stdlib.h>

#include "codes/census.h"

/* A secret or a guess, to be put in order. */
typedef struct {
    uint64_t price; /* the weight of the secret's label, or the guess's cost */
    uint32_t label;
    uint32_t place;
} Priced;

static int compare_priced(const void *left, const void *right) {
    const Priced *a = left;
    const Priced *b = right;
    if (a->price != b->price) {
        return a->price < b->price ? -1 : 1;
    }
    if (a->label != b->label) {
        return a->label < b->label ? -1 : 1;
    }
    return (a->place > b->place) - (a->place < b->place);
}

/* `label_weights` is zeroed room for each label. */
static void order_secrets(Columns *columns, const Problem *problem, Priced *order,
                          uint64_t *label_weights) {
    const Prices *prices = problem->prices;
    for (size_t i = 0; i < columns->size; i++) {
        label_weights[prices->labels[i]] += prices->weights[i];
    }
    for (size_t i = 0; i < columns->size; i++) {
        order[i] = (Priced){label_weights[prices->labels[i]], prices->labels[i], (uint32_t)i};
    }
    qsort(order, columns->size, sizeof *order, compare_priced);
    uint32_t label = 0;
    for (size_t i = 0; i < columns->size; i++) {
        label += i > 0 && order[i].label != order[i - 1].label;
        columns->codes[i] = problem->secrets->codes[order[i].place];
        columns->weights[i] = prices->weights[order[i].place];
        columns->labels[i] = label;
    }
}

static void order_guesses(Columns *columns, const Problem *problem, Priced *order) {
    size_t count = problem->guesses->count;
    for (size_t i = 0; i < count; i++) {
        order[i] = (Priced){.price = price_of_guess(problem->prices, i), .place = (uint32_t)i};
    }
    if (problem->prices->costs != NULL) {
        qsort(order, count, sizeof *order, compare_priced);
    }
    for (size_t i = 0; i < count; i++) {
        columns->by_cost[i] = order[i].place;
    }
}

/* Writes a column's cells for the answers of the members. */
static void number_answers(Columns *columns, Census *census, const Answer *answers, Answer *cells) {
    census_take(census, answers, columns->size);
    uint32_t *cell_of = census->sizes; /* each size makes way for its answer's cell */
    bool must_win = !columns->prices->ends_on_knowing;
    uint32_t next = must_win;
    for (size_t i = 0; i < census->count; i++) {
        cell_of[census->found[i]] = must_win && census->found[i] == WINNING_ANSWER ? 0 : next++;
    }
    for (size_t i = 0; i < columns->size; i++) {
        cells[i] = (Answer)cell_of[answers[i]];
    }
    columns->answers = next > columns->answers ? next : columns->answers;
}

/* Fills in the columns, with tools that it takes from the budget's memory. */
static void fill(Columns *columns, const Problem *problem, Budget *budget) {
    const Rules *rules = problem->rules;
    size_t size = columns->size;
    size_t guesses = problem->guesses->count;
    Priced *order = budget_take(budget, size > guesses ? size : guesses, sizeof *order);
    uint64_t *label_weights = budget_take(budget, 2 * size, sizeof *label_weights);
    void *room = budget_take(budget, 1, list_bytes(rules, size));
    Answer *answers = budget_take(budget, round_up(size, BLOCK), sizeof *answers);
    Census census = census_new(rules, budget);
    if (budget_stopped(budget)) {
        return;
    }
    order_secrets(columns, problem, order, label_weights);
    order_guesses(columns, problem, order);
    CodeList members = list_at(rules, room, size);
    for (; members.count < size; members.count++) {
        members.codes[members.count] = columns->codes[members.count];
    }
    list_seal(rules, &members);
    for (size_t column = 0; column < guesses && budget_spend(budget, 0); column++) {
        list_answers(rules, &members, problem->guesses->codes[column], answers);
        number_answers(columns, &census, answers, columns->cells + column * size);
    }
}

Columns *columns_new(const Problem *problem, Budget *budget) {
    size_t size = problem->secrets->count;
    size_t guesses = problem->guesses->count;
    Columns *columns = budget_take(budget, 1, sizeof *columns);
    Columns made = {.prices = problem->prices,
                    .size = size,
                    .codes = budget_take(budget, size, sizeof(Code)),
                    .weights = budget_take(budget, size, sizeof(uint64_t)),
                    .labels = budget_take(budget, size, sizeof(uint32_t)),
                    .cells = budget_take(budget, guesses, size * sizeof(Answer)),
                    .by_cost = budget_take(budget, guesses, sizeof(uint32_t))};
    if (budget_stopped(budget)) {
        return NULL;
    }
    *columns = made;
    Allocation *mark = budget->memory.newest;
    fill(columns, problem, budget);
    memory_rewind(&budget->memory, mark);
    return budget_stopped(budget) ? NULL : columns;
}
