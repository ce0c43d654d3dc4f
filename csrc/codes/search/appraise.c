/* What can be known about a set without trying any guess. */
#include "codes/search/search.h"

/* Smaller sets are many and cheap, so each thread keeps its own, close at hand. */
enum { SHARED_SIZE = 24 };

static Cache *cache_for(Worker *worker, const Node *node) {
    return node->key.size < SHARED_SIZE ? worker->small_sets : worker->search->large_sets;
}

static Cost floor_of(const Key *key, Fanout fanout) {
    if (capacity(fanout, key->guesses, key->size) < key->size) {
        return UNREACHABLE;
    }
    uint64_t floor = cost_floor(fanout, key->size);
    return floor < UNREACHABLE / 2 ? (Cost)floor : UNREACHABLE / 2;
}

void node_begin(Node *node, Fanout outer) {
    Key *key = &node->key;
    /* Every sensible guess rules a secret out, so such a limit never binds. */
    if (key->guesses >= (int)key->size) {
        key->guesses = UNLIMITED;
    }
    node->is_appraised = key->size <= 2;
    node->known = (Knowledge){
        .upper = UNREACHABLE, .guess = key->members[0], .width = EXHAUSTIVE, .fanout = outer};
    if (key->size <= 2 && key->guesses == UNLIMITED) {
        node->known.lower = node->known.upper = 2 * key->size - 1;
    } else {
        node->known.lower = floor_of(key, outer);
    }
}

void node_recall(Worker *worker, Node *node) {
    if (node->is_appraised) {
        return;
    }
    key_seal(&node->key);
    Cost floor = node->known.lower;
    node->is_appraised =
        cache_find(cache_for(worker, node), &node->key, worker->search->width, &node->known);
    /* An entry that was forgotten and stored again by a beam has no proved bound yet. */
    node->known.lower = node->known.lower > floor ? node->known.lower : floor;
}

void node_remember(Worker *worker, const Node *node) {
    cache_store(cache_for(worker, node), &node->key, &node->known);
}

Rows worker_rows(Worker *worker, const Node *node) {
    const Table *table = &worker->search->table;
    for (uint32_t i = 0; i < node->key.size; i++) {
        worker->rows[i] = table_row(table, node->key.members[i]);
    }
    worker->nodes++;
    worker_spend(worker, node->key.size * blocks_for(table->columns));
    return (Rows){.rows = worker->rows,
                  .count = node->key.size,
                  .columns = table->columns,
                  .winning_columns = table->size,
                  .answers = worker->search->problem->rules->answers,
                  .must_win = worker->search->problem->consistent};
}

static bool may_win(const Rows *rows, size_t column) {
    for (size_t i = 0; i < rows->count; i++) {
        if (rows->rows[i][column] == WINNING_ANSWER) {
            return true;
        }
    }
    return false;
}

void node_appraise(Worker *worker, Node *node) {
    if (node->is_appraised) {
        return;
    }
    Knowledge *known = &node->known;
    uint32_t size = node->key.size;
    Fanout outer = known->fanout;
    outer.parts = outer.parts < size ? outer.parts : (uint8_t)size;
    outer.score = outer.score <= size ? outer.score : (uint8_t)(size + 1);
    Rows rows = worker_rows(worker, node);
    uint32_t column = 0;
    known->fanout = worker->search->kernels->fanout(&rows, outer, &column);
    known->guess = column;
    known->lower = floor_of(&node->key, known->fanout);
    /* Such a guess leaves single secrets, or if it may win and scores only `size`, one pair. */
    if (known->fanout.score > size ||
        (known->fanout.score == size && (node->key.guesses > 2 || !may_win(&rows, column)))) {
        known->upper = known->lower == UNREACHABLE ? UNREACHABLE : 3 * size - known->fanout.score;
    }
    node->is_appraised = true;
    node_remember(worker, node);
}
