#include "codes/census.h"

/* As many answers as are scored at a time, so that they stay in the nearest cache. */
enum { BATCH = 16 * BLOCK };

size_t census_bytes(const Rules *rules) {
    return ((size_t)rules->answers + 1) * (sizeof(uint32_t) + sizeof(Answer));
}

Census census_new(const Rules *rules, Budget *budget) {
    return (Census){.rules = rules,
                    .sizes = budget_take(budget, (size_t)rules->answers, sizeof(uint32_t)),
                    .found = budget_take(budget, (size_t)rules->answers + 1, sizeof(Answer))};
}

static void forget(Census *census) {
    for (size_t i = 0; i < census->count; i++) {
        census->sizes[census->found[i]] = 0;
    }
    census->count = 0;
}

static void add(Census *census, const Answer *restrict answers, size_t count) {
    uint32_t *restrict sizes = census->sizes;
    Answer *restrict next = census->found + census->count;
    for (size_t i = 0; i < count; i++) {
        *next = answers[i];
        next += sizes[answers[i]]++ == 0;
    }
    census->count = (size_t)(next - census->found);
}

void census_take(Census *census, const Answer *answers, size_t count) {
    forget(census);
    add(census, answers, count);
}

void census_of_guess(Census *census, const CodeList *secrets, Code guess) {
    Scorer scorer = scorer_for(census->rules, guess, false);
    _Alignas(BLOCK) Answer answers[BATCH];
    forget(census);
    for (size_t first = 0; first < secrets->count; first += BATCH) {
        size_t count = smaller(secrets->count - first, BATCH);
        list_score_wide(census->rules, &scorer, secrets, first / BLOCK, blocks_for(count), answers);
        add(census, answers, count);
    }
}

/* A few answers are sorted by insertion. Many are sooner picked out of all the answers in order. */
void census_sort(Census *census) {
    Answer *found = census->found;
    if (census->count * census->count / 4 > (size_t)census->rules->answers) {
        for (int answer = 0; answer < census->rules->answers; answer++) {
            *found = (Answer)answer;
            found += census->sizes[answer] > 0;
        }
        return;
    }
    for (size_t i = 1; i < census->count; i++) {
        Answer answer = found[i];
        size_t place = i;
        for (; place > 0 && found[place - 1] > answer; place--) {
            found[place] = found[place - 1];
        }
        found[place] = answer;
    }
}
