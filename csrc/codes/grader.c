#include "codes/grader.h"

#include <math.h>

/* The spare block keeps the rows from sharing one set of the cache. */
enum { TILE_STRIDE = STRIP + BLOCK, LOG_FRACTION_BITS = 30 };

/* Writes x log2 x in fixed point. Logarithms are built up from those of primes,
 * so entropies that are equal in theory tie exactly, on every machine. */
static void weigh_sizes(uint64_t *weights, size_t largest) {
    for (size_t x = 2; x <= largest; x++) {
        if (weights[x] == 0) {
            weights[x] = (uint64_t)llround(ldexp(log2((double)x), LOG_FRACTION_BITS));
        }
        for (size_t factor = 2; factor <= x && factor <= largest / x; factor++) {
            weights[x * factor] = weights[x] + weights[factor];
        }
    }
    for (size_t x = 2; x <= largest; x++) {
        weights[x] *= x;
    }
}

size_t grader_bytes(const Rules *rules, size_t capacity) {
    return sizeof(Grader) + capacity * (sizeof(Scorer) + sizeof(uint64_t)) +
           smaller(capacity, NARROW_ROWS) * TILE_STRIDE +
           STRIP_BLOCKS * tally_bytes(rules->answers);
}

Grader *grader_new(const Rules *rules, Heuristic heuristic, size_t capacity, Budget *budget) {
    size_t rows = smaller(capacity, NARROW_ROWS);
    size_t largest_weighed = heuristic == HEURISTIC_ENTROPY ? capacity : 0;
    Grader *grader = budget_take(budget, 1, sizeof(Grader));
    Scorer *secrets = budget_take(budget, capacity, sizeof(Scorer));
    Answer *tile = budget_take(budget, rows, TILE_STRIDE);
    char *tallies = budget_take(budget, STRIP_BLOCKS, tally_bytes(rules->answers));
    uint64_t *weights = budget_take(budget, largest_weighed + 1, sizeof(uint64_t));
    if (budget_stopped(budget)) {
        return NULL;
    }
    *grader = (Grader){.rules = rules,
                       .budget = budget,
                       .heuristic = heuristic,
                       .weights = weights,
                       .secrets = secrets,
                       .tile = tile};
    for (size_t row = 0; row < rows; row++) {
        grader->rows[row] = tile + row * TILE_STRIDE;
    }
    for (size_t i = 0; i < STRIP_BLOCKS; i++) {
        grader->tallies[i] = tally_at(tallies + i * tally_bytes(rules->answers), rules->answers);
    }
    weigh_sizes(weights, largest_weighed);
    return grader;
}

void grader_set_secrets(Grader *grader, const Code *secrets, size_t size) {
    grader->size = size;
    for (size_t i = 0; i < size; i++) {
        grader->secrets[i] = scorer_for(grader->rules, secrets[i], true);
    }
}

static void tally_strip(Grader *grader, const CodeList *guesses, size_t first_block,
                        size_t blocks) {
    const Rules *rules = grader->rules;
    for (size_t block = 0; block < blocks; block++) {
        tally_reset(&grader->tallies[block], rules->answers, grader->size);
    }
    for (size_t done = 0; done < grader->size; done += NARROW_ROWS) {
        if (done > 0 && !budget_spend(grader->budget, 0)) {
            return;
        }
        size_t rows = smaller(grader->size - done, NARROW_ROWS);
        for (size_t row = 0; row < rows; row++) {
            list_score(rules, &grader->secrets[done + row], guesses, first_block, blocks,
                       grader->tile + row * TILE_STRIDE);
        }
        for (size_t block = 0; block < blocks; block++) {
            rules->kernels->tally(&grader->tallies[block], grader->rows, rows, block * BLOCK);
        }
    }
}

uint64_t grader_grade(Grader *grader, const CodeList *guesses, size_t first) {
    static const Measure measures[] = {
        [HEURISTIC_KNUTH] = MEASURE_LARGEST,
        [HEURISTIC_EXPECTED_SIZE] = MEASURE_SQUARES,
        [HEURISTIC_ENTROPY] = MEASURE_WEIGHTED,
        [HEURISTIC_MOST_PARTS] = MEASURE_SURPLUS,
    };
    if (grader->heuristic == HEURISTIC_FIRST) {
        return 0;
    }
    size_t blocks = smaller(blocks_for(guesses->count - first), STRIP_BLOCKS);
    tally_strip(grader, guesses, first / BLOCK, blocks);
    uint64_t best = UINT64_MAX;
    for (size_t block = 0; block < blocks; block++) {
        uint64_t figure =
            grader->rules->kernels->measure(&grader->tallies[block], measures[grader->heuristic],
                                            grader->weights, grader->figures + block * BLOCK);
        best = figure < best ? figure : best;
    }
    return best;
}

uint64_t grader_ideal(const Grader *grader) {
    switch (grader->heuristic) {
    case HEURISTIC_KNUTH:
        return 1;
    case HEURISTIC_EXPECTED_SIZE:
        return grader->size;
    default:
        return 0;
    }
}
