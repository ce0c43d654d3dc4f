/* Which guesses a priced node tries, and in what order. */
#include <stdlib.h>

#include "codes/priced/gain.h"
#include "codes/priced/search.h"

enum {
    /* On smaller sets the floor is close enough to the cost to order by. */
    PROMISE_SIZE = 8,
    /* A set's floor is shifted to at most this, which leaves room for those of its guesses. */
    USUAL_FLOOR = 1 << 26,
};

typedef struct {
    Worker *worker;
    const SearchNode *node;
    Cost limit;
    Cost unit_charge; /* for a guess that costs 1 */
    bool orders_by_gain;
    bool is_weighed; /* the aim is a total, to which weights matter */
    double doubt;    /* before any guess */
} PricedSurvey;

/* The entropy of some secrets' labels, times their weight; give or take a term for each secret,
 * where no labels are shared. */
static double doubt_of(const PricedSurvey *survey, const Secrets *secrets) {
    const Columns *columns = survey->worker->search->columns;
    double weight = 0;
    double run = 0;
    double terms = 0;
    for (uint32_t i = 0; i < secrets->size; i++) {
        Member member = secrets->members[i];
        run += survey->is_weighed ? doubt_weight(columns->weights[member]) : 1;
        if (i + 1 == secrets->size ||
            columns->labels[member] != columns->labels[secrets->members[i + 1]]) {
            terms += columns->prices->shares_labels ? entropy_term(run) : 0;
            weight += run;
            run = 0;
        }
    }
    return entropy_term(weight) - terms;
}

/* Less for a guess that tells more for its cost. Floats above 0 compare as their bits do. */
static uint32_t promise_of(const PricedSurvey *survey, const Partition *partition,
                           uint32_t column) {
    double gain = survey->doubt;
    for (size_t i = 0; i < partition->count; i++) {
        gain -= doubt_of(survey, &partition->parts[i]);
    }
    float worth = (float)(gain / price_of_guess(survey->worker->search->problem->prices, column));
    uint32_t bits = 0;
    memcpy(&bits, &worth, sizeof bits);
    return worth > 0 ? ~bits : UINT32_MAX;
}

/* A column's floor. If that is below the limit, *promise may get its promise. */
static Cost survey_column(const PricedSurvey *survey, uint32_t column, uint32_t *promise) {
    Worker *worker = survey->worker;
    const Search *search = worker->search;
    const SearchNode *node = survey->node;
    Cost charge = survey->unit_charge * price_of_guess(search->problem->prices, column);
    if (charge >= survey->limit) {
        return charge;
    }
    Scratch mark = worker->scratch;
    Partition partition = column_split(worker, &node->secrets, column);
    Reach reach = choices_reach(search, node->choices, column);
    Cost parts = 0;
    for (size_t i = 0; i < partition.count && charge + parts < survey->limit; i++) {
        Cost floor =
            priced_floor(worker, &reach, &partition.parts[i], guesses_after(node->guesses));
        parts = cost_beside(search, floor, parts);
    }
    if (survey->orders_by_gain && charge + parts < survey->limit) {
        *promise = promise_of(survey, &partition, column);
    }
    worker->scratch = mark;
    return costs_added(charge, parts);
}

static int compare_candidates(const void *left, const void *right) {
    const Candidate *a = left;
    const Candidate *b = right;
    if (a->promise != b->promise) {
        return a->promise < b->promise ? -1 : 1;
    }
    if (a->floor != b->floor) {
        return a->floor < b->floor ? -1 : 1;
    }
    return (a->column > b->column) - (a->column < b->column);
}

static bool is_kept(const Search *search, const SearchNode *node, Code guess) {
    bool is_root = node->secrets.size == search->everyone.size;
    return (!is_root || is_in_slice(search->problem, guess)) &&
           (node->symmetry->count == 0 ||
            symmetry_keeps(search->problem->rules, node->symmetry, guess));
}

Shortlist priced_candidates(Worker *worker, const SearchNode *node, Aim aim, Cost limit,
                            size_t width) {
    Search *search = worker->search;
    const Problem *problem = search->problem;
    const Choices *choices = node->choices;
    uint32_t cheapest = search->columns->by_cost[0];
    PricedSurvey survey = {.worker = worker,
                           .node = node,
                           .limit = limit,
                           .unit_charge = column_charge(search, &node->secrets, cheapest) /
                                          problem->prices->cheapest,
                           .orders_by_gain = node->secrets.size >= PROMISE_SIZE,
                           .is_weighed = aim == AIM_LEAST && !problem->is_by_dearest};
    survey.doubt = survey.orders_by_gain ? doubt_of(&survey, &node->secrets) : 0;
    uint32_t count = node->must_win ? node->secrets.size : choices->count;
    Shortlist list = {.items = scratch_take(&worker->scratch, count, sizeof(Candidate)),
                      .floor = node->must_win ? 2 * survey.unit_charge : UNREACHABLE};
    while (node->known.lower >> list.shift > USUAL_FLOOR) {
        list.shift++;
    }
    for (uint32_t i = 0; i < count && !search_is_halted(search); i++) {
        Candidate item = {.column = node->must_win ? own_column(search, node->secrets.members[i])
                                                   : choices->columns[i]};
        if (!is_kept(search, node, problem->guesses->codes[item.column])) {
            continue;
        }
        Cost floor = survey_column(&survey, item.column, &item.promise);
        if (floor < limit) {
            item.floor =
                floor >> list.shift < UINT32_MAX ? (uint32_t)(floor >> list.shift) : UINT32_MAX;
            list.items[list.count++] = item;
        } else if (floor < list.floor) {
            list.floor = floor;
        }
    }
    qsort(list.items, list.count, sizeof(Candidate), compare_candidates);
    list.count = width == EXHAUSTIVE ? list.count : smaller(list.count, width);
    return list;
}
