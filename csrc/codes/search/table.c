#include "codes/search/table.h"

#include <string.h>

/* An odd number of blocks, so that a column's answers spread over the cache. */
static size_t row_stride(size_t columns) {
    return (blocks_for(columns) | 1) * BLOCK;
}

size_t table_bytes(const Problem *problem) {
    size_t columns = problem->guesses->count;
    return problem->secrets->count * row_stride(columns) + list_bytes(problem->rules, columns);
}

static void list_secrets_first(const Problem *problem, CodeList *list) {
    const CodeList *secrets = problem->secrets;
    memcpy(list->codes, secrets->codes, secrets->count * sizeof(Code));
    list->count = secrets->count;
    size_t secret = 0;
    for (size_t i = 0; list->count < problem->guesses->count; i++) {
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
    size_t columns = problem->guesses->count;
    size_t stride = row_stride(columns);
    Answer *cells = budget_take(budget, size, stride);
    void *room = budget_take(budget, 1, list_bytes(rules, columns));
    if (budget_stopped(budget)) {
        return false;
    }
    CodeList list = list_at(rules, room, columns);
    list_secrets_first(problem, &list);
    memory_prefer_huge_pages(cells, size * stride);
    for (size_t member = 0; member < size && budget_spend(budget, 0); member++) {
        Scorer secret = scorer_for(rules, list.codes[member], true);
        list_score(rules, &secret, &list, 0, blocks_for(columns), cells + member * stride);
    }
    *table = (Table){
        .cells = cells, .stride = stride, .size = size, .columns = columns, .codes = list.codes};
    return !budget_stopped(budget);
}
