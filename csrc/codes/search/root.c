#include "codes/search/root.h"

static Guess guess_of(const Table *table, Code code) {
    Guess guess = 0;
    while (table->codes[guess] != code) {
        guess++;
    }
    return guess;
}

/* Writes the strategy that starts with `guess` below tree node `index`. The
 * cache has most of it, and what it has forgotten is searched again. */
static bool read_out(Search *search, const Node *node, Guess guess, Aim aim, Tree *tree,
                     uint32_t index) {
    Worker *worker = search->workers;
    const Table *table = &search->table;
    if (scratch_left(&worker->scratch) < 2 * search->level_bytes) {
        budget_stop(search->budget, STOP_MEMORY);
        return false;
    }
    Scratch mark = worker->scratch;
    Relabelling *room = scratch_take(&worker->scratch, node->symmetry->count, sizeof *room);
    Symmetry symmetry =
        symmetry_after(search->problem->rules, node->symmetry, table->codes[guess], room);
    Partition partition = guess_split(worker, node, table, guess);
    tree->nodes[index].guess = table->codes[guess];
    tree->nodes[index].wins = partition.wins;
    bool is_whole = true;
    for (size_t i = 0; i < partition.count && is_whole; i++) {
        Node *part = &partition.parts[i];
        part->symmetry = &symmetry;
        node_recall(worker, part);
        node_appraise(worker, part);
        node_search(worker, part, aim, NO_LIMIT);
        Answer answer = table->rows[part->key.members[0]][guess];
        is_whole =
            !budget_stopped(search->budget) && part->known.upper < UNREACHABLE &&
            read_out(search, part, part->known.guess, aim, tree, tree_add(tree, index, answer));
    }
    worker->scratch = mark;
    return is_whole;
}

Cost root_search(Search *search, Query query, Tree *tree) {
    Worker *worker = search->workers;
    search->width = query.width;
    tree->count = 0;
    Node root = search_root(search, query.guesses);
    Guess guess = 0;
    Cost cost = 0;
    if (search->problem->first_guess != NO_CODE) {
        /* A forced guess may rule nothing out, so even a generous limit can bind. */
        root.key.guesses = query.guesses;
        guess = guess_of(&search->table, search->problem->first_guess);
        cost = guess_cost(worker, &root, &search->table, guess, query.aim, query.limit);
    } else {
        node_search(worker, &root, query.aim, query.limit);
        guess = root.known.guess;
        cost = root.known.upper < query.limit ? root.known.upper : root.known.lower;
    }
    if (cost < query.limit && !budget_stopped(search->budget) &&
        !read_out(search, &root, guess, query.aim, tree, tree_add(tree, 0, 0))) {
        tree->count = 0;
    }
    return cost;
}
