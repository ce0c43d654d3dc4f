#include "codes/search/library.h"

#include <string.h>

#include "base/bits.h"

enum {
    MOST_SHELVES = 1 << 17,
    BLOCK_BITS = 8 * BLOCK,
    /* A set is compared with those that lack at most two of a sample of its secrets. */
    SAMPLE_SIZE = 16,
    /* Each secret's row of holders may be a page that the system has yet to supply. */
    SECRETS_PER_POLL = 256,
};

Library library_new(const Problem *problem, Budget *budget, size_t bytes) {
    size_t words = words_for(problem->secrets->count);
    size_t shelf_bytes = 2 * words * sizeof(uint64_t) + sizeof(Fanout);
    size_t shelves = smaller(bytes / shelf_bytes, MOST_SHELVES) / BLOCK_BITS * BLOCK_BITS;
    return (Library){.kernels = problem->rules->kernels,
                     .budget = budget,
                     .shelves = shelves,
                     .words = words,
                     .members = budget_take(budget, shelves, words * sizeof(uint64_t)),
                     .holders = budget_take(budget, shelves > 0 ? shelves + BLOCK_BITS : 0,
                                            words * sizeof(uint64_t)),
                     .wanted = budget_take(budget, words, sizeof(uint64_t)),
                     .alike = budget_take(budget, words_for(shelves), sizeof(uint64_t)),
                     .fanouts = budget_take(budget, shelves, sizeof(Fanout))};
}

/* Each row has a spare block, so that the rows spread over the cache. */
static uint64_t *holders_of(const Library *library, Member member) {
    return library->holders + member * ((library->shelves + BLOCK_BITS) / 64);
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
    const uint64_t *sample[SAMPLE_SIZE];
    memset(library->wanted, 0, library->words * sizeof *library->wanted);
    for (uint32_t i = 0; i < secrets->size; i++) {
        set_bit(library->wanted, secrets->members[i]);
    }
    for (size_t i = 0; i < SAMPLE_SIZE; i++) {
        sample[i] = holders_of(library, secrets->members[i * secrets->size / SAMPLE_SIZE]);
    }
    size_t words = blocks_for(library->count);
    library->kernels->find_holders(sample, SAMPLE_SIZE, words, library->alike);
    for (size_t word = 0; word < words; word++) {
        for (uint64_t alike = library->alike[word]; alike != 0; alike &= alike - 1) {
            known = borrow(library, word * 64 + (size_t)__builtin_ctzll(alike), known);
        }
    }
    return known;
}
