#include "codes/priced/prices.h"

#include <stdlib.h>
#include <string.h>

/* One secret's answers to all the tests. */
typedef struct {
    const char *answers;
    uint32_t bytes;
    uint32_t place;
} SecretRow;

static int compare_rows(const void *left, const void *right) {
    const SecretRow *a = left;
    const SecretRow *b = right;
    return memcmp(a->answers, b->answers, a->bytes);
}

size_t twins_bytes(size_t secrets) {
    return secrets * sizeof(SecretRow);
}

void prices_join_twins(Prices *prices, const Rules *rules, const CodeList *secrets, void *room) {
    SecretRow *rows = room;
    size_t count = secrets->count;
    size_t bytes =
        (size_t)rules->guess_count * (rules_are_wide(rules) ? sizeof(Answer) : sizeof(Cell));
    for (size_t i = 0; i < count; i++) {
        const char *answers = (const char *)rules->table + secrets->codes[i] * bytes;
        rows[i] = (SecretRow){answers, (uint32_t)bytes, (uint32_t)i};
    }
    qsort(rows, count, sizeof *rows, compare_rows);
    for (size_t first = 0, end = 1; first < count; first = end++) {
        bool is_mixed = false;
        for (; end < count && compare_rows(&rows[first], &rows[end]) == 0; end++) {
            is_mixed |= prices->labels[rows[end].place] != prices->labels[rows[first].place];
        }
        for (size_t i = first; i < end && is_mixed; i++) {
            prices->labels[rows[i].place] = (uint32_t)(count + first);
        }
        prices->shares_labels |= is_mixed;
    }
}
