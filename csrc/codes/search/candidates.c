/* Which guesses a node tries, and in what order. */
#include "codes/search/search.h"

/* Only so many are put in order: after them the bound rarely improves. */
enum { ORDERED = 8, PROMISE_SIZE = 20 };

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

/* Moves the most promising `wanted` to the front, in order. */
static void bring_forward(Candidate *items, size_t count, size_t wanted) {
    for (size_t i = 1; i < count; i++) {
        size_t place = i < wanted ? i : wanted - 1;
        Candidate item = items[i];
        if (place < i && item.promise >= items[place].promise) {
            continue;
        }
        items[i] = items[place];
        for (; place > 0 && item.promise < items[place - 1].promise; place--) {
            items[place] = items[place - 1];
        }
        items[place] = item;
    }
}

/* A part must be smaller than its set, and fit in the guesses that are left. */
static uint32_t largest_part(const Node *node) {
    int guesses = node->key.guesses == UNLIMITED ? UNLIMITED : node->key.guesses - 1;
    return capacity(node->known.fanout, guesses, node->key.size - 1);
}

static void keep_cheap(const Worker *worker, const Node *node, Cost base, Cost limit,
                       Candidates *candidates) {
    const Table *table = node->table;
    const Rules *rules = worker->search->problem->rules;
    for (size_t column = 0; column < table->columns; column++) {
        Cost floor = base + worker->prices[column];
        if (floor >= limit) {
            candidates->floor = floor < candidates->floor ? floor : candidates->floor;
        } else if (node->symmetry->count == 0 ||
                   symmetry_keeps(rules, node->symmetry, table->codes[table->guesses[column]])) {
            candidates->items[candidates->count++] = (Candidate){(uint32_t)column, floor, floor};
        }
    }
}

Candidates list_candidates(Worker *worker, const Node *node, Aim aim, Cost limit, size_t width) {
    const Kernels *kernels = worker->search->kernels;
    Rows rows = worker_rows(worker, node);
    Tariff floors = floor_tariff(node->known.fanout, node->key.size);
    uint32_t largest = largest_part(node);
    Cost base = 2 * node->key.size - 1;
    Cost least = base + kernels->survey(&rows, &floors, largest, &worker->tally, worker->prices);
    if (least >= limit) {
        return (Candidates){.floor = least < UNREACHABLE ? least : UNREACHABLE};
    }
    Candidates candidates = {.items = (void *)worker->scratch.top, .floor = UNREACHABLE};
    keep_cheap(worker, node, base, limit, &candidates);
    scratch_take(&worker->scratch, candidates.count, sizeof(Candidate));
    if (candidates.count > width ||
        (candidates.count > ORDERED && node->key.size >= PROMISE_SIZE)) {
        const Tariff *likely = aim == AIM_ANY ? &LIKELY_TO_FIT : &LIKELY_TOTAL;
        kernels->survey(&rows, likely, largest, &worker->tally, worker->prices);
        for (size_t i = 0; i < candidates.count; i++) {
            candidates.items[i].promise = worker->prices[candidates.items[i].column];
        }
    }
    bring_forward(candidates.items, candidates.count, width == EXHAUSTIVE ? ORDERED : width);
    if (width != EXHAUSTIVE && candidates.count > width) {
        candidates.count = width;
    }
    return candidates;
}
