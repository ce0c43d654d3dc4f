#include "codes/search/table.h"

#include <string.h>

static size_t count_columns(const Problem *problem) {
    return problem->consistent ? problem->secrets->count : problem->guesses->count;
}

size_t table_bytes(const Problem *problem) {
    size_t columns = count_columns(problem);
    return problem->secrets->count * (row_stride(columns) + sizeof(Answer *)) +
           list_bytes(problem->rules, columns) + row_stride(columns) * (sizeof(Guess) + 1);
}

static void list_secrets_first(const Problem *problem, CodeList *list) {
    const CodeList *secrets = problem->secrets;
    memcpy(list->codes, secrets->codes, secrets->count * sizeof(Code));
    list->count = secrets->count;
    size_t secret = 0;
    for (size_t i = 0; list->count < count_columns(problem); i++) {
        Code guess = problem->guesses->codes[i];
        if (secret < secrets->count && guess == secrets->codes[secret]) {
            secret++;
        } else {
            list->codes[list->count++] = guess;
        }
    }
    list_seal(problem->rules, list);
}

bool table_build(Table *table, const Problem *problem, Budget *budget) {
    const Rules *rules = problem->rules;
    size_t size = problem->secrets->count;
    size_t columns = count_columns(problem);
    size_t stride = row_stride(columns);
    Answer *answers = budget_take(budget, size, stride);
    const Answer **rows = budget_take(budget, size, sizeof *rows);
    Guess *guesses = budget_take(budget, columns, sizeof *guesses);
    uint8_t *ceilings = budget_take(budget, blocks_for(columns), 1);
    void *room = budget_take(budget, 1, list_bytes(rules, columns));
    if (budget_stopped(budget)) {
        return false;
    }
    CodeList list = list_at(rules, room, columns);
    list_secrets_first(problem, &list);
    memset(ceilings, rules->answers - 1, blocks_for(columns));
    for (size_t column = 0; column < columns; column++) {
        guesses[column] = (Guess)column;
    }
    memory_prefer_huge_pages(answers, size * stride);
    for (size_t member = 0; member < size && budget_spend(budget, 0); member++) {
        Scorer secret = scorer_for(rules, list.codes[member], true);
        list_score(rules, &secret, &list, 0, blocks_for(columns), answers + member * stride);
        rows[member] = answers + member * stride;
    }
    *table = (Table){.rows = rows,
                     .guesses = guesses,
                     .codes = list.codes,
                     .ceilings = ceilings,
                     .columns = columns,
                     .winning_columns = size,
                     .size = size,
                     .answers = rules->answers};
    return !budget_stopped(budget);
}
