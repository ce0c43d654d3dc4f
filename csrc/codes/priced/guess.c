/* The cost of one guess under prices. As in search/guess.c, every cheap bound on every part comes
 * before any part is searched. */
#include <stdlib.h>

#include "codes/priced/search.h"

/* What trying a guess costs beside its secrets, in blocks of answers. */
enum { TRIAL_WORK = 40 };

Partition columns_split(const Columns *columns, const Secrets *secrets, uint32_t column,
                        Scratch *scratch) {
    const Answer *cells = column_cells(columns, column);
    uint32_t size = secrets->size;
    Member *restrict members = scratch_take(scratch, size, sizeof *members);
    Secrets *parts = scratch_take(scratch, smaller(size, columns->answers), sizeof *parts);
    uint32_t *restrict places = (void *)scratch->top; /* by cell */
    Answer *restrict found = (void *)(places + columns->answers);
    for (uint32_t i = 0; i < size; i++) {
        places[cells[secrets->members[i]]] = 0;
    }
    size_t count = 0;
    for (uint32_t i = 0; i < size; i++) {
        found[count] = cells[secrets->members[i]];
        count += places[found[count]]++ == 0;
    }
    Partition partition = {.parts = parts};
    uint32_t first = 0;
    for (size_t i = 0; i < count; i++) {
        bool wins = found[i] == WINNING_ANSWER && !columns->prices->ends_on_knowing;
        uint32_t part_size = places[found[i]];
        parts[partition.count] = (Secrets){.members = members + first, .size = part_size};
        partition.count += !wins;
        partition.wins |= wins;
        places[found[i]] = first;
        first += part_size;
    }
    for (uint32_t i = 0; i < size; i++) {
        members[places[cells[secrets->members[i]]]++] = secrets->members[i];
    }
    return partition;
}

Partition column_split(Worker *worker, const Secrets *secrets, uint32_t column) {
    worker_spend(worker, secrets->size);
    return columns_split(worker->search->columns, secrets, column, &worker->scratch);
}

Cost column_charge(const Search *search, const Secrets *secrets, uint32_t column) {
    uint64_t weight = search->problem->is_by_dearest;
    for (uint32_t i = 0; i < secrets->size && !search->problem->is_by_dearest; i++) {
        weight += search->columns->weights[secrets->members[i]];
    }
    return weight * price_of_guess(search->problem->prices, column);
}

/* A guess on trial. Its costs leave out its own charge. */
typedef struct {
    Worker *worker;
    SearchNode *open; /* the parts that are not settled, the smallest first */
    size_t count;
    Cost settled; /* the cost of the others */
    Cost lower;   /* of all the parts */
    Cost limit;
} PricedTrial;

static bool goes_on(const PricedTrial *trial) {
    return trial->lower < trial->limit && !search_is_halted(trial->worker->search);
}

static int compare_sizes(const void *left, const void *right) {
    const Secrets *a = left;
    const Secrets *b = right;
    return a->size != b->size ? (int)a->size - (int)b->size : *a->members - *b->members;
}

static void open_parts(PricedTrial *trial, const SearchNode *node, Code guess, uint32_t column) {
    Worker *worker = trial->worker;
    const Search *search = worker->search;
    Partition partition = column_split(worker, &node->secrets, column);
    qsort(partition.parts, partition.count, sizeof(Secrets), compare_sizes);
    Reach reach = choices_reach(search, node->choices, column);
    trial->open = scratch_take(&worker->scratch, partition.count, sizeof(SearchNode));
    for (size_t i = 0; i < partition.count && trial->lower < trial->limit; i++) {
        Secrets secrets = partition.parts[i];
        SearchNode *part = &trial->open[trial->count];
        secrets.demands = guess_demands(search, node, guess, secrets.members[0]);
        priced_begin(worker, part, secrets, guesses_after(node->guesses), node->choices, &reach);
        node_recall(worker, part);
        trial->lower = cost_beside(search, part->known.lower, trial->lower);
        if (part->known.lower < part->known.upper) {
            trial->count++;
        } else {
            trial->settled = cost_beside(search, part->known.lower, trial->settled);
        }
    }
}

/* The least total of the parts. The small ones are cheap to settle, and whatever they cost above
 * their floors tightens the limit for the large ones. */
static Cost least_total(PricedTrial *trial) {
    for (size_t i = 0; i < trial->count && goes_on(trial); i++) {
        SearchNode *part = &trial->open[i];
        Cost others = trial->lower - part->known.lower;
        node_search(trial->worker, part, AIM_LEAST, trial->limit - others);
        trial->lower = others + part->known.lower;
    }
    return trial->lower;
}

/* The least cost of the dearest part. One that fails decides it, so the largest goes first. */
static Cost least_dearest(PricedTrial *trial) {
    for (size_t i = trial->count; i-- > 0 && goes_on(trial);) {
        SearchNode *part = &trial->open[i];
        node_search(trial->worker, part, AIM_LEAST, trial->limit);
        trial->lower = cost_beside(trial->worker->search, part->known.lower, trial->lower);
    }
    return trial->lower;
}

/* The cost of some strategy for each part, or UNREACHABLE if one of them has none. */
static Cost fit_parts(PricedTrial *trial) {
    Cost cost = trial->settled;
    for (size_t i = trial->count; i-- > 0 && cost < UNREACHABLE;) {
        node_search(trial->worker, &trial->open[i], AIM_ANY, NO_LIMIT);
        cost = cost_beside(trial->worker->search, trial->open[i].known.upper, cost);
    }
    return cost;
}

Cost priced_guess_cost(Worker *worker, const SearchNode *node, Code guess, Aim aim, Cost limit) {
    const Search *search = worker->search;
    uint32_t column = (uint32_t)list_find(search->problem->guesses, guess);
    Cost charge = column_charge(search, &node->secrets, column);
    if (node->guesses == 0 || charge >= limit) {
        return node->guesses == 0 ? UNREACHABLE : charge;
    }
    Scratch mark = worker->scratch;
    PricedTrial trial = {.worker = worker, .limit = limit - charge};
    worker_spend(worker, TRIAL_WORK);
    open_parts(&trial, node, guess, column);
    Cost cost = trial.lower;
    if (goes_on(&trial)) {
        Symmetry symmetry = guess_symmetry(worker, node, guess);
        for (size_t i = 0; i < trial.count; i++) {
            trial.open[i].symmetry = &symmetry;
        }
        cost = aim == AIM_ANY                   ? fit_parts(&trial)
               : search->problem->is_by_dearest ? least_dearest(&trial)
                                                : least_total(&trial);
    }
    worker->scratch = mark;
    return costs_added(charge, cost);
}
