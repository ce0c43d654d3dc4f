/* The cost of one guess. Most guesses are bad, so the work is arranged to show
 * that early: every cheap bound on every part comes before any dear one. */
#include <string.h>

#include "codes/search/search.h"

Partition guess_split(Worker *worker, const Node *node, const Table *table, size_t column) {
    const Key *key = &node->key;
    Answer *answers = scratch_take(&worker->scratch, key->size, sizeof *answers);
    Member *members = scratch_take(&worker->scratch, key->size, sizeof *members);
    uint32_t places[MAX_ANSWERS];
    memset(places, 0, (size_t)table->answers * sizeof *places);
    for (uint32_t i = 0; i < key->size; i++) {
        Answer answer = table->rows[key->members[i]][column];
        answers[i] = answer;
        places[answer]++;
    }
    Partition partition = {.parts = (void *)worker->scratch.top,
                           .wins = places[WINNING_ANSWER] > 0};
    int guesses = key->guesses == UNLIMITED ? UNLIMITED : key->guesses - 1;
    uint32_t first = 0;
    for (int answer = 0; answer < table->answers; answer++) {
        uint32_t size = places[answer];
        if (size > 0 && answer != WINNING_ANSWER) {
            Node *part = &partition.parts[partition.count++];
            part->key = (Key){.members = members + first, .size = size, .guesses = guesses};
            part->table = node->table;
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
    Budget *budget = bill->worker->search->budget;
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
            if (bill->lower >= bill->limit || budget_stopped(budget)) {
                return;
            }
        }
    }
}

static uint64_t settle(Bill *bill, const Node *node, Code guess, Aim aim) {
    Worker *worker = bill->worker;
    Symmetry symmetry = *node->symmetry;
    if (symmetry.count > 0) {
        Relabelling *room = scratch_take(&worker->scratch, symmetry.count, sizeof *room);
        symmetry = symmetry_after(worker->search->problem->rules, node->symmetry, guess, room);
    }
    for (size_t i = 0; i < bill->count; i++) {
        bill->open[i]->symmetry = &symmetry;
    }
    if (aim == AIM_LEAST) {
        if (node->key.guesses == UNLIMITED || survives(bill, search_any)) {
            raise_parts(bill);
        }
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

Cost guess_cost(Worker *worker, const Node *node, const Table *table, size_t column, Aim aim,
                Cost limit) {
    Scratch mark = worker->scratch;
    Partition partition = guess_split(worker, node, table, column);
    Bill bill = open_bill(worker, node, &partition, limit);
    uint64_t cost = 0;
    worker->work += node->key.size;
    if (survives(&bill, node_recall) && survives(&bill, node_appraise)) {
        cost = settle(&bill, node, table->codes[table->guesses[column]], aim);
    } else {
        cost = bill.lower;
    }
    worker->scratch = mark;
    return cost < UNREACHABLE ? (Cost)cost : UNREACHABLE;
}
