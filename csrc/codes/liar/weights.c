#include "codes/liar/weights.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Floats count exactly up to here. */
enum { EXACT_FLOATS = 1 << 23 };

/* What the suspects weigh in each group, and the most that a state can weigh and still fit. */
typedef struct {
    float weights[MAX_LIES + 2]; /* by the lies used up; 0 past the last group */
    float capacity;
} Scale;

/* The branches of a guess hold each suspect once as it was, and parts - 1 times with a lie fewer.
 * So their weights add up to the state's own, less that of the guess itself. */
static Scale scale_for(const Liar *liar, unsigned parts, int guesses) {
    Scale scale = {.capacity = guesses < 2 ? (float)guesses : (float)parts + 1};
    for (int used = 0; used <= liar->lies; used++) {
        scale.weights[used] = 1;
    }
    for (int guess = 2; guess < guesses && scale.weights[0] < EXACT_FLOATS; guess++) {
        for (int used = 0; used <= liar->lies; used++) {
            scale.weights[used] += (float)(parts - 1) * scale.weights[used + 1];
        }
        scale.capacity = (float)parts * scale.capacity + scale.weights[0];
    }
    if (scale.capacity >= EXACT_FLOATS) {
        scale.capacity = INFINITY;
    }
    return scale;
}

bool state_is_too_heavy(const Liar *liar, const State *state, int guesses) {
    Scale scale = scale_for(liar, state->parts, guesses);
    double weight = 0;
    for (int used = 0, i = 0; used <= liar->lies; i++) {
        weight += state->list[i] == SEPARATOR ? 0 : scale.weights[used];
        used += state->list[i] == SEPARATOR;
    }
    return weight > scale.capacity;
}

/* Adds to each answer's load what one group's suspects weigh more there for not being doubted.
 * *common gets what they weigh in every branch. */
static void load_group(Liar *liar, const Cell **rows, size_t count, size_t first,
                       const float *weights, float *common) {
    const Rules *rules = liar->problem->rules;
    Tally *tally = &liar->tally;
    tally_reset(tally, rules->answers, count);
    rules->kernels->tally(tally, rows, count, first);
    for (int answer = 0; answer < rules->answers; answer++) {
        bool wins = answer == WINNING_ANSWER;
        float *restrict loads = wins ? common : liar->loads[answer];
        float each = wins ? -weights[1] : weights[0] - weights[1];
        for (int lane = 0; lane < BLOCK; lane++) {
            loads[lane] += each * (float)(tally->is_wide ? (int)tally->wide[answer][lane]
                                                         : tally->narrow[answer][lane]);
        }
    }
    for (int lane = 0; lane < BLOCK; lane++) {
        common[lane] += (float)count * weights[1];
    }
}

/* Grades a block of guesses by the weights of their branches. One that is too heavy gets INFINITY.
 */
static void grade_block(Liar *liar, const State *state, const Scale *scale, size_t first,
                        float *figures) {
    int answers = liar->problem->rules->answers;
    float common[BLOCK] = {0};
    float heaviest[BLOCK] = {0};
    memset(liar->loads, 0, (size_t)answers * sizeof *liar->loads);
    memset(figures, 0, BLOCK * sizeof *figures);
    for (size_t used = 0, begin = 0, end = 0; used <= (size_t)liar->lies; used++, begin = ++end) {
        while (state->list[end] != SEPARATOR) {
            end++;
        }
        if (end > begin) {
            load_group(liar, liar->rows + begin, end - begin, first, scale->weights + used, common);
        }
    }
    for (int answer = 1; answer < answers; answer++) {
        for (int lane = 0; lane < BLOCK; lane++) {
            float weight = common[lane] + liar->loads[answer][lane];
            figures[lane] += weight * weight;
            heaviest[lane] = weight > heaviest[lane] ? weight : heaviest[lane];
        }
    }
    for (int lane = 0; lane < BLOCK; lane++) {
        figures[lane] = heaviest[lane] > scale->capacity ? INFINITY : figures[lane];
    }
}

static int by_figure(const void *left, const void *right) {
    const Option *a = left;
    const Option *b = right;
    return a->figure != b->figure ? (a->figure > b->figure) - (a->figure < b->figure)
                                  : (a->column > b->column) - (a->column < b->column);
}

size_t state_list_options(Liar *liar, const State *state, int guesses, Option *options) {
    const Problem *problem = liar->problem;
    Scale scale = scale_for(liar, state->parts, guesses - 1);
    size_t count = 0;
    for (size_t first = 0; first < problem->guesses->count; first += BLOCK) {
        float figures[BLOCK];
        grade_block(liar, state, &scale, first, figures);
        for (size_t column = first; column < smaller(first + BLOCK, problem->guesses->count);
             column++) {
            if (isfinite(figures[column - first]) &&
                (state->symmetry->count == 0 || symmetry_keeps(problem->rules, state->symmetry,
                                                               problem->guesses->codes[column]))) {
                options[count++] = (Option){figures[column - first], (uint32_t)column};
            }
        }
    }
    qsort(options, count, sizeof *options, by_figure);
    return count;
}

void state_open_rows(Liar *liar, State *state) {
    const Problem *problem = liar->problem;
    uint32_t length = list_length(liar, state);
    const Cell *any = NULL;
    for (uint32_t i = length; i-- > 0;) {
        any = state->list[i] != SEPARATOR ? liar->table + state->list[i] * liar->stride : any;
    }
    for (uint32_t i = 0; i < length; i++) {
        liar->rows[i] =
            state->list[i] != SEPARATOR ? liar->table + state->list[i] * liar->stride : any;
    }
    Rows rows = {.rows = liar->rows,
                 .count = length,
                 .end = round_up(problem->guesses->count, SPAN),
                 .winning_columns = problem->guesses->count,
                 .answers = problem->rules->answers};
    Widest widest = {0};
    problem->rules->kernels->fanout(&rows, (Fanout){UINT8_MAX, UINT8_MAX}, &widest);
    state->parts = (unsigned)smaller(state->parts, widest.fanout.parts);
    liar->work +=
        (length + (uint64_t)problem->rules->answers) * blocks_for(problem->guesses->count);
    budget_spend(liar->budget, 1);
}
