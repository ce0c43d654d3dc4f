/* Which guesses a node tries, and in what order. */
#include "codes/search/search.h"

enum {
    /* Only so many are put in order: after them the bound rarely improves. */
    ORDERED = 8,
    /* On smaller sets the floor is close enough to the cost to order by. */
    PROMISE_SIZE = 20,
};

/* Roughly what a part of x secrets costs, in sixteenths of a guess: x log x. */
static const Tariff LIKELY_TOTAL = {
    .count = 12,
    .knots = {1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048},
    .weights = {16, 3, 4, 7, 7, 7, 7, 7, 7, 7, 7, 7},
    .miss = 16,
};

/* Roughly x * x, since it is the large parts that fail to fit. */
static const Tariff LIKELY_TO_FIT = {
    .count = 12,
    .knots = {1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048},
    .weights = {2, 2, 3, 6, 12, 24, 48, 96, 192, 384, 768, 1536},
    .miss = 1,
};

static bool is_kept(const Search *search, const Node *node, Guess guess) {
    Code code = search->table.codes[guess];
    bool is_root = node->key.size == search->table.size;
    return (!is_root || is_in_slice(search->problem, code)) &&
           (node->symmetry->count == 0 ||
            symmetry_keeps(search->problem->rules, node->symmetry, code));
}

/* Drops the symmetric guesses, and moves the most promising `ordered` to the
 * front, in order. The others follow them, or with `drop_others` go too. */
static void sift(const Search *search, const Node *node, Candidates *candidates, size_t ordered,
                 bool drop_others) {
    Candidate *items = candidates->items;
    size_t kept = 0;
    for (size_t i = 0; i < candidates->count; i++) {
        Candidate item = items[i];
        bool is_ahead = kept < ordered || item.promise < items[ordered - 1].promise;
        if ((drop_others && !is_ahead) || !is_kept(search, node, item.column)) {
            continue;
        }
        size_t place = kept++;
        if (is_ahead && place >= ordered) {
            items[place] = items[ordered - 1];
            place = ordered - 1;
        }
        for (; is_ahead && place > 0 && item.promise < items[place - 1].promise; place--) {
            items[place] = items[place - 1];
        }
        items[place] = item;
    }
    candidates->count = drop_others && kept > ordered ? ordered : kept;
}

/* A part must be smaller than its set, and fit in the guesses that are left. */
static uint32_t largest_part(const Node *node) {
    int guesses = node->key.guesses == UNLIMITED ? UNLIMITED : node->key.guesses - 1;
    return capacity(node->known.fanout, guesses, node->key.size - 1);
}

Candidates list_candidates(Worker *worker, const Node *node, Aim aim, Cost limit, size_t width) {
    bool is_beam = width != EXHAUSTIVE;
    Survey survey = {.floor = floor_tariff(node->known.fanout, node->key.size),
                     .limit = limit,
                     .largest = largest_part(node)};
    if (is_beam || node->key.size >= PROMISE_SIZE) {
        survey.promise = aim == AIM_ANY ? &LIKELY_TO_FIT : &LIKELY_TOTAL;
    }
    Rows rows = worker_rows(worker, node);
    Candidates candidates = {.items = (void *)worker->scratch.top};
    worker->search->kernels->survey(&rows, &survey, &worker->tally, &candidates);
    sift(worker->search, node, &candidates, is_beam ? width : ORDERED, is_beam);
    scratch_take(&worker->scratch, candidates.count, sizeof(Candidate));
    return candidates;
}
