#include "codes/grader.h"

#include <math.h>
#include <string.h>

/* The spare block keeps the rows from sharing one set of the cache. */
enum { TILE_STRIDE = STRIP + BLOCK, LOG_FRACTION_BITS = 30, ANSWERS_PER_POLL = 1 << 18 };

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

size_t grader_bytes(const Problem *problem, size_t capacity) {
    const Rules *rules = problem->rules;
    if (problem->prices != NULL) {
        return sizeof(Grader) + gain_meter_bytes(rules, capacity);
    }
    size_t tools = rules_are_wide(rules)
                       ? list_bytes(rules, capacity) + census_bytes(rules)
                       : capacity * sizeof(Scorer) + smaller(capacity, NARROW_ROWS) * TILE_STRIDE +
                             STRIP_BLOCKS * tally_bytes(rules->answers);
    return sizeof(Grader) + capacity * sizeof(uint64_t) + tools;
}

static void equip_to_split(Grader *grader, size_t capacity) {
    void *room = budget_take(grader->budget, 1, list_bytes(grader->rules, capacity));
    grader->list = room != NULL ? list_at(grader->rules, room, capacity) : (CodeList){0};
    grader->census = census_new(grader->rules, grader->budget);
}

static void equip_to_tally(Grader *grader, size_t capacity) {
    int answers = grader->rules->answers;
    size_t rows = smaller(capacity, NARROW_ROWS);
    grader->secrets = budget_take(grader->budget, capacity, sizeof(Scorer));
    grader->tile = budget_take(grader->budget, rows, TILE_STRIDE);
    char *tallies = budget_take(grader->budget, STRIP_BLOCKS, tally_bytes(answers));
    if (budget_stopped(grader->budget)) {
        return;
    }
    for (size_t row = 0; row < rows; row++) {
        grader->rows[row] = grader->tile + row * TILE_STRIDE;
    }
    for (size_t i = 0; i < STRIP_BLOCKS; i++) {
        grader->tallies[i] = tally_at(tallies + i * tally_bytes(answers), answers);
    }
}

Grader *grader_new(const Problem *problem, Heuristic heuristic, size_t capacity, Budget *budget) {
    const Rules *rules = problem->rules;
    size_t largest_weighed =
        heuristic == HEURISTIC_ENTROPY && problem->prices == NULL ? capacity : 0;
    Grader *grader = budget_take(budget, 1, sizeof(Grader));
    uint64_t *weights = budget_take(budget, largest_weighed + 1, sizeof(uint64_t));
    if (budget_stopped(budget)) {
        return NULL;
    }
    *grader =
        (Grader){.rules = rules, .budget = budget, .heuristic = heuristic, .weights = weights};
    weigh_sizes(weights, largest_weighed);
    if (problem->prices != NULL) {
        grader->meter = gain_meter_new(problem, heuristic, capacity, budget);
    } else if (rules_are_wide(rules)) {
        equip_to_split(grader, capacity);
    } else {
        equip_to_tally(grader, capacity);
    }
    return budget_stopped(budget) ? NULL : grader;
}

void grader_set_secrets(Grader *grader, const Code *secrets, size_t size) {
    grader->size = size;
    if (grader->meter != NULL) {
        gain_meter_set_secrets(grader->meter, secrets, size);
        return;
    }
    if (rules_are_wide(grader->rules)) {
        memcpy(grader->list.codes, secrets, size * sizeof *secrets);
        grader->list.count = size;
        list_seal(grader->rules, &grader->list);
        return;
    }
    for (size_t i = 0; i < size; i++) {
        grader->secrets[i] = scorer_for(grader->rules, secrets[i], true);
    }
}

static uint64_t measure_census(const Census *census, Measure measure, const uint64_t *weights) {
    uint64_t figure = 0;
    for (size_t i = 0; i < census->count; i++) {
        uint64_t size = census->sizes[census->found[i]];
        if (measure == MEASURE_LARGEST) {
            figure = size > figure ? size : figure;
        } else {
            figure += measure == MEASURE_SQUARES   ? size * size
                      : measure == MEASURE_SURPLUS ? size - 1
                                                   : weights[size];
        }
    }
    return figure;
}

static uint64_t grade_one_by_one(Grader *grader, const CodeList *guesses, size_t first,
                                 Measure measure) {
    uint64_t best = UINT64_MAX;
    size_t count = smaller(guesses->count - first, STRIP);
    size_t unpolled = 0;
    for (size_t i = 0; i < count && !budget_stopped(grader->budget); i++) {
        Code guess = guesses->codes[first + i];
        if (grader->meter != NULL) {
            grader->figures[i] = gain_meter_grade(grader->meter, guess);
        } else {
            census_of_guess(&grader->census, &grader->list, guess);
            grader->figures[i] = measure_census(&grader->census, measure, grader->weights);
        }
        best = grader->figures[i] < best ? grader->figures[i] : best;
        unpolled += grader->size;
        if (unpolled >= ANSWERS_PER_POLL) {
            budget_spend(grader->budget, 0);
            unpolled = 0;
        }
    }
    return best;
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
    if (grader->meter != NULL) {
        return grade_one_by_one(grader, guesses, first, MEASURE_WEIGHTED);
    }
    if (grader->heuristic == HEURISTIC_FIRST) {
        return 0;
    }
    if (rules_are_wide(grader->rules)) {
        return grade_one_by_one(grader, guesses, first, measures[grader->heuristic]);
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
    if (grader->meter != NULL) {
        return IDEAL_GAIN;
    }
    switch (grader->heuristic) {
    case HEURISTIC_KNUTH:
        return 1;
    case HEURISTIC_EXPECTED_SIZE:
        return grader->size;
    default:
        return 0;
    }
}
