#include "codes/search/library.h"

#include <string.h>

enum {
    MOST_SHELVES = 1 << 15,
    /* A set is compared with those that hold all of a sample of its secrets, for several samples.
     */
    SAMPLES = 3,
    SAMPLE_SIZE = 8,
    /* Each secret's row of holders may be a page that the system has yet to supply. */
    SECRETS_PER_POLL = 256,
};

Library library_new(const Problem *problem, Budget *budget, size_t bytes) {
    size_t words = blocks_for(problem->secrets->count);
    size_t shelf_bytes = 2 * words * sizeof(uint64_t) + sizeof(Fanout);
    size_t shelves = smaller(bytes / shelf_bytes, MOST_SHELVES) / 64 * 64;
    return (Library){.kernels = problem->rules->kernels,
                     .budget = budget,
                     .shelves = shelves,
                     .words = words,
                     .members = budget_take(budget, shelves, words * sizeof(uint64_t)),
                     .holders = budget_take(budget, shelves, words * sizeof(uint64_t)),
                     .wanted = budget_take(budget, words, sizeof(uint64_t)),
                     .fanouts = budget_take(budget, shelves, sizeof(Fanout))};
}

static void set_bit(uint64_t *bits, size_t place) {
    bits[place / 64] |= (uint64_t)1 << place % 64;
}

static uint64_t *holders_of(const Library *library, Member member) {
    return library->holders + member * (library->shelves / 64);
}

void library_add(Library *library, const Secrets *secrets, Fanout fanout) {
    if (library->count == library->shelves) {
        return;
    }
    size_t shelf = library->count++;
    library->fanouts[shelf] = fanout;
    for (uint32_t i = 0; i < secrets->size; i++) {
        set_bit(library->members + shelf * library->words, secrets->members[i]);
        set_bit(holders_of(library, secrets->members[i]), shelf);
        if (i % SECRETS_PER_POLL == SECRETS_PER_POLL - 1) {
            budget_spend(library->budget, 0);
        }
    }
}

/* A guess that may win in the asking set alone gains one more in its score. */
static Fanout borrow(const Library *library, size_t shelf, Fanout best) {
    Fanout lent = library->fanouts[shelf];
    if (lent.score >= best.score) {
        return best;
    }
    size_t others = library->kernels->count_missing(
        library->wanted, library->members + shelf * library->words, library->words);
    best.parts = (uint16_t)smaller(best.parts, lent.parts + others);
    best.score = (uint16_t)smaller(best.score, lent.score + others + (others > 0));
    return best;
}

Fanout library_lend(Library *library, const Secrets *secrets, Fanout known) {
    const uint64_t *samples[SAMPLES][SAMPLE_SIZE];
    memset(library->wanted, 0, library->words * sizeof *library->wanted);
    for (uint32_t i = 0; i < secrets->size; i++) {
        set_bit(library->wanted, secrets->members[i]);
    }
    for (size_t i = 0; i < SAMPLES * SAMPLE_SIZE; i++) {
        Member member = secrets->members[i * secrets->size / (SAMPLES * SAMPLE_SIZE)];
        samples[i % SAMPLES][i / SAMPLES] = holders_of(library, member);
    }
    for (size_t word = 0; word * 64 < library->count; word++) {
        uint64_t alike = 0;
        for (int sample = 0; sample < SAMPLES; sample++) {
            uint64_t all = UINT64_MAX;
            for (int i = 0; i < SAMPLE_SIZE; i++) {
                all &= samples[sample][i][word];
            }
            alike |= all;
        }
        for (; alike != 0; alike &= alike - 1) {
            known = borrow(library, word * 64 + (size_t)__builtin_ctzll(alike), known);
        }
    }
    return known;
}
