/* The cost of one guess. Most guesses are bad, so the work is arranged to show
 * that early: every cheap bound on every part comes before any dear one. */
#include <string.h>

#include "codes/search/search.h"

/* What trying a guess costs beyond reading its column, in blocks of answers. */
enum { TRIAL_WORK = 100 };

Partition guess_split(Worker *worker, const Node *node, Guess guess) {
    const Key *key = &node->key;
    const Table *table = &worker->search->table;
    int answer_count = worker->search->problem->rules->answers;
    Answer *answers = scratch_take(&worker->scratch, key->size, sizeof *answers);
    Member *members = scratch_take(&worker->scratch, key->size, sizeof *members);
    uint32_t places[MAX_ANSWERS];
    memset(places, 0, (size_t)answer_count * sizeof *places);
    for (uint32_t i = 0; i < key->size; i++) {
        Answer answer = table_row(table, key->members[i])[guess];
        answers[i] = answer;
        places[answer]++;
    }
    Partition partition = {.parts = (void *)worker->scratch.top,
                           .wins = places[WINNING_ANSWER] > 0};
    int guesses = key->guesses == UNLIMITED ? UNLIMITED : key->guesses - 1;
    uint32_t first = 0;
    for (int answer = 0; answer < answer_count; answer++) {
        uint32_t size = places[answer];
        if (size > 0 && answer != WINNING_ANSWER) {
            Node *part = &partition.parts[partition.count++];
            part->key = (Key){.members = members + first, .size = size, .guesses = guesses};
        }
        places[answer] = first;
        first += size;
    }
    for (uint32_t i = 0; i < key->size; i++) {
        members[places[answers[i]]++] = key->members[i];
    }
    for (size_t i = 0; i < partition.count; i++) {
        node_begin(&partition.parts[i], node->known.fanout);
    }
    scratch_take(&worker->scratch, partition.count, sizeof(Node));
    return partition;
}

Symmetry guess_symmetry(Worker *worker, const Node *node, Guess guess) {
    if (node->symmetry->count == 0) {
        return *node->symmetry;
    }
    Relabelling *room = scratch_take(&worker->scratch, node->symmetry->count, sizeof *room);
    return symmetry_after(worker->search->problem->rules, node->symmetry,
                          worker->search->table.codes[guess], room);
}

/* A guess on trial. */
typedef struct {
    Worker *worker;
    Node **open; /* the parts of over two secrets, the largest first */
    size_t count;
    uint64_t lower; /* the set's size plus every part's lower bound */
    Cost limit;
} Bill;

static Bill open_bill(Worker *worker, const Node *node, const Partition *partition, Cost limit) {
    Bill bill = {.worker = worker, .lower = node->key.size, .limit = limit};
    bill.open = scratch_take(&worker->scratch, partition->count, sizeof(void *));
    for (size_t i = 0; i < partition->count; i++) {
        Node *part = &partition->parts[i];
        bill.lower += part->known.lower;
        if (part->is_appraised) {
            continue;
        }
        size_t place = bill.count++;
        for (; place > 0 && bill.open[place - 1]->key.size < part->key.size; place--) {
            bill.open[place] = bill.open[place - 1];
        }
        bill.open[place] = part;
    }
    return bill;
}

/* Applies a step to the parts in turn. Returns whether the guess is still below the limit. */
static inline bool survives(Bill *bill, void (*step)(Worker *, Node *)) {
    for (size_t i = 0; i < bill->count && bill->lower < bill->limit; i++) {
        bill->lower -= bill->open[i]->known.lower;
        step(bill->worker, bill->open[i]);
        bill->lower += bill->open[i]->known.lower;
    }
    return bill->lower < bill->limit;
}

static void search_any(Worker *worker, Node *part) {
    node_search(worker, part, AIM_ANY, NO_LIMIT);
}

static uint64_t weight_of(const Node *part) {
    return part->known.lower < part->known.upper ? part->key.size : 0;
}

/* Raises the parts' bounds until they reach the limit or are all exact. A bound
 * well below a part's true cost is far cheaper to prove than the cost itself, so
 * each part is asked only for its share of what is missing. */
static void raise_parts(Bill *bill) {
    for (;;) {
        uint64_t weight = 0;
        for (size_t i = 0; i < bill->count; i++) {
            weight += weight_of(bill->open[i]);
        }
        if (weight == 0) {
            return;
        }
        for (size_t i = bill->count; i-- > 0;) {
            Node *part = bill->open[i];
            uint64_t own = weight_of(part);
            if (own == 0) {
                continue;
            }
            uint64_t missing = bill->limit - bill->lower;
            uint64_t share = (missing * own + weight - 1) / weight;
            weight -= own;
            bill->lower -= part->known.lower;
            node_search(bill->worker, part, AIM_LEAST, part->known.lower + (Cost)share);
            bill->lower += part->known.lower;
            if (bill->lower >= bill->limit || search_is_halted(bill->worker->search)) {
                return;
            }
        }
    }
}

static uint64_t settle(Bill *bill, const Node *node, Guess guess, Aim aim) {
    Symmetry symmetry = guess_symmetry(bill->worker, node, guess);
    for (size_t i = 0; i < bill->count; i++) {
        bill->open[i]->symmetry = &symmetry;
    }
    if (aim == AIM_LEAST) {
        raise_parts(bill);
        return bill->lower;
    }
    if (!survives(bill, search_any)) {
        return UNREACHABLE;
    }
    uint64_t total = bill->lower;
    for (size_t i = 0; i < bill->count; i++) {
        total += bill->open[i]->known.upper - bill->open[i]->known.lower;
    }
    return total;
}

Cost guess_cost(Worker *worker, const Node *node, Guess guess, Aim aim, Cost limit) {
    Scratch mark = worker->scratch;
    Partition partition = guess_split(worker, node, guess);
    Bill bill = open_bill(worker, node, &partition, limit);
    uint64_t cost = 0;
    worker_spend(worker, node->key.size + TRIAL_WORK);
    if (survives(&bill, node_recall) && survives(&bill, node_appraise)) {
        cost = settle(&bill, node, guess, aim);
    } else {
        cost = bill.lower;
    }
    worker->scratch = mark;
    return cost < UNREACHABLE ? (Cost)cost : UNREACHABLE;
}
