#include "codes/priced/gain.h"

#include <float.h>

#include "codes/priced/floors.h"

static const uint64_t USELESS = UINT64_MAX - 1;

/* The secrets that give one answer. They come label by label. */
typedef struct {
    double weight;  /* of the labels before the current one */
    double run;     /* the weight of the current one; 0 until the answer comes up */
    uint32_t label; /* the current one */
    bool is_mixed;
} PartScale;

struct GainMeter {
    const Problem *problem;
    Heuristic heuristic;
    CodeList list;   /* the secrets, those of one label together */
    uint64_t *order; /* for each of them, its label above its place in the problem */
    double *weights;
    Answer *answers;
    PartScale *parts; /* by answer */
    Answer *found;
    double weight; /* of all the secrets */
    double doubt;  /* before any guess */
    double most_gain;
};

/* What a guess leaves. */
typedef struct {
    double doubt; /* give or take a constant of the set */
    size_t parts;
    bool is_mixed; /* some part has several labels */
} Remainder;

size_t gain_meter_bytes(const Rules *rules, size_t capacity) {
    return sizeof(GainMeter) + list_bytes(rules, capacity) +
           round_up(capacity, BLOCK) * (sizeof(uint64_t) + sizeof(double) + sizeof(Answer)) +
           (size_t)rules->answers * (sizeof(PartScale) + sizeof(Answer));
}

GainMeter *gain_meter_new(const Problem *problem, Heuristic heuristic, size_t capacity,
                          Budget *budget) {
    const Rules *rules = problem->rules;
    GainMeter *meter = budget_take(budget, 1, sizeof *meter);
    void *room = budget_take(budget, 1, list_bytes(rules, capacity));
    GainMeter made = {.problem = problem,
                      .heuristic = heuristic,
                      .order = budget_take(budget, capacity, sizeof(uint64_t)),
                      .weights = budget_take(budget, capacity, sizeof(double)),
                      .answers = budget_take(budget, round_up(capacity, BLOCK), sizeof(Answer)),
                      .parts = budget_take(budget, (size_t)rules->answers, sizeof(PartScale)),
                      .found = budget_take(budget, (size_t)rules->answers, sizeof(Answer))};
    if (budget_stopped(budget)) {
        return NULL;
    }
    *meter = made;
    meter->list = list_at(rules, room, capacity);
    return meter;
}

/* Entropy and the expected size are each a term for every part, less one for every label in it. */
static double term(Heuristic heuristic, double weight) {
    return heuristic == HEURISTIC_ENTROPY ? entropy_term(weight) : weight * weight;
}

/* Sorts the secrets into parts by `answers`, and returns how many parts there are. *terms gets the
 * terms of all the labels but each part's last. */
static size_t weigh_parts(GainMeter *meter, double *terms) {
    size_t count = 0;
    /* Where each secret is its own label, their terms are the same for every guess. */
    bool needs_terms = meter->problem->prices->shares_labels;
    for (size_t i = 0; i < meter->list.count; i++) {
        PartScale *part = &meter->parts[meter->answers[i]];
        uint32_t label = (uint32_t)(meter->order[i] >> 32);
        if (part->run == 0) {
            meter->found[count++] = meter->answers[i];
        } else if (part->label != label) {
            *terms += needs_terms ? term(meter->heuristic, part->run) : 0;
            *part = (PartScale){.weight = part->weight + part->run, .is_mixed = true};
        }
        part->label = label;
        part->run += meter->weights[i];
    }
    return count;
}

static Remainder remainder_of_answers(GainMeter *meter) {
    Heuristic heuristic = meter->heuristic;
    double label_terms = 0;
    double part_terms = 0;
    double heaviest = 0;
    size_t count = weigh_parts(meter, &label_terms);
    for (size_t i = 0; i < count; i++) {
        PartScale *part = &meter->parts[meter->found[i]];
        double weight = part->weight + part->run;
        part_terms += term(heuristic, weight);
        label_terms += meter->problem->prices->shares_labels ? term(heuristic, part->run) : 0;
        heaviest = part->is_mixed && weight > heaviest ? weight : heaviest;
        *part = (PartScale){0};
    }
    double doubt = heuristic == HEURISTIC_KNUTH        ? heaviest
                   : heuristic == HEURISTIC_MOST_PARTS ? (double)(meter->list.count - count)
                                                       : part_terms - label_terms;
    return (Remainder){.doubt = doubt, .parts = count, .is_mixed = heaviest > 0};
}

void gain_meter_set_secrets(GainMeter *meter, const Code *secrets, size_t size) {
    const Problem *problem = meter->problem;
    for (size_t i = 0; i < size; i++) {
        size_t place = list_find(problem->secrets, secrets[i]);
        meter->order[i] = (uint64_t)problem->prices->labels[place] << 32 | place;
    }
    if (problem->prices->shares_labels) {
        sort_numbers(meter->order, size);
    }
    meter->weight = 0;
    for (size_t i = 0; i < size; i++) {
        uint32_t place = (uint32_t)meter->order[i];
        meter->list.codes[i] = problem->secrets->codes[place];
        meter->weights[i] = doubt_weight(problem->prices->weights[place]);
        meter->weight += meter->weights[i];
        meter->answers[i] = WINNING_ANSWER;
    }
    meter->list.count = size;
    list_seal(problem->rules, &meter->list);
    meter->most_gain = meter->doubt = remainder_of_answers(meter).doubt;
    bool has_terms =
        meter->heuristic == HEURISTIC_ENTROPY || meter->heuristic == HEURISTIC_EXPECTED_SIZE;
    for (size_t i = 0; i < size && has_terms && !problem->prices->shares_labels; i++) {
        meter->most_gain -= term(meter->heuristic, meter->weights[i]);
    }
}

static uint64_t shortfall(double share, int bits) {
    return (uint64_t)llround(ldexp(1 - fmin(fmax(share, 0), 1), bits));
}

uint64_t gain_meter_grade(GainMeter *meter, Code guess) {
    const Problem *problem = meter->problem;
    const Prices *prices = problem->prices;
    list_answers(problem->rules, &meter->list, guess, meter->answers);
    double chance = 0;
    for (size_t i = 0; i < meter->list.count && !prices->ends_on_knowing; i++) {
        chance += meter->answers[i] == WINNING_ANSWER ? meter->weights[i] / meter->weight : 0;
    }
    Remainder left = remainder_of_answers(meter);
    if (left.parts == 1 && chance == 0) {
        return USELESS;
    }
    if (meter->heuristic == HEURISTIC_FIRST) {
        return 0;
    }
    double share =
        left.is_mixed ? (meter->doubt - left.doubt) / fmax(meter->most_gain, DBL_MIN) : 1;
    double cost = prices->costs != NULL ? prices->costs[list_find(problem->guesses, guess)] : 1;
    return shortfall(fmin(share, 1) * prices->cheapest / cost, GAIN_BITS) << (CHANCE_BITS + 1) |
           shortfall(chance, CHANCE_BITS);
}
