#include "codes/search/root.h"

static Guess guess_of(const Table *table, Code code) {
    Guess guess = 0;
    while (table->codes[guess] != code) {
        guess++;
    }
    return guess;
}

/* Writes the strategy that starts with `guess` below tree node `index`. The cache
 * has most of it. What it has forgotten is known to exist, so an exhaustive
 * search finds it again; after a proof, that also makes sure of every branch. */
static void read_out(Search *search, const Query *query, const Node *node, Tree *tree,
                     uint32_t index) {
    Worker *worker = search->workers;
    const Table *table = &search->table;
    if (search_is_halted(search) || !worker_can_go_deeper(worker)) {
        return;
    }
    Guess guess = node->known.guess;
    Scratch mark = worker->scratch;
    Symmetry symmetry = guess_symmetry(worker, node, guess);
    Partition partition = guess_split(worker, node, guess);
    tree->nodes[index].guess = table->codes[guess];
    tree->nodes[index].wins = partition.wins;
    worker->depth++;
    for (size_t i = 0; i < partition.count; i++) {
        Node *part = &partition.parts[i];
        part->symmetry = &symmetry;
        node_recall(worker, part);
        node_appraise(worker, part);
        if (query->width == EXHAUSTIVE || part->known.upper == UNREACHABLE) {
            node_search(worker, part, query->aim, NO_LIMIT);
        }
        Answer answer = table_row(table, part->key.members[0])[guess];
        read_out(search, query, part, tree, tree_add(tree, index, answer));
    }
    worker->depth--;
    worker->scratch = mark;
}

static Cost search_openings(Search *search, Node *root, Query query) {
    if (search->problem->first_guess == NO_CODE) {
        node_search(search->workers, root, query.aim, query.limit);
        return root->known.upper < query.limit ? root->known.upper : root->known.lower;
    }
    if (!worker_can_go_deeper(search->workers)) {
        return UNREACHABLE;
    }
    /* A forced guess may rule nothing out, so even a generous limit can bind. */
    root->key.guesses = query.guesses;
    root->known.guess = guess_of(&search->table, search->problem->first_guess);
    return guess_cost(search->workers, root, root->known.guess, query.aim, query.limit);
}

bool root_search(Search *search, Query query, Cost *cost, Tree *tree) {
    search->width = query.width;
    search->pause_at = query.pause_at;
    search->is_paused = false;
    tree->count = 0;
    Node root = search_root(search, query.guesses);
    *cost = search_openings(search, &root, query);
    if (*cost < query.limit && !search_is_halted(search)) {
        search->width = EXHAUSTIVE;
        search->pause_at = UINT64_MAX;
        read_out(search, &query, &root, tree, tree_add(tree, 0, 0));
    }
    return !search_is_halted(search);
}

Cost search_lower_bound(Search *search, Subset subset, int guesses, Cost limit) {
    Worker *worker = search->workers;
    const Problem *problem = search->problem;
    search->width = EXHAUSTIVE;
    search->pause_at = UINT64_MAX;
    search->is_paused = false;
    Node node = {.key = {.members = subset.members, .size = subset.size, .guesses = guesses}};
    node_begin(&node, widest_fanout(problem->rules));
    node_recall(worker, &node);
    if (node.known.lower >= limit || !worker_can_go_deeper(worker)) {
        return node.known.lower;
    }
    Scratch mark = worker->scratch;
    Symmetry symmetry = problem->symmetry;
    Relabelling *room = scratch_take(&worker->scratch, symmetry.count, sizeof *room);
    for (size_t turn = 0; turn < subset.turns; turn++) {
        symmetry = symmetry_after(problem->rules, &symmetry, subset.history[turn], room);
    }
    node.symmetry = &symmetry;
    node_appraise(worker, &node);
    node_search(worker, &node, limit == NO_LIMIT ? AIM_ANY : AIM_LEAST, limit);
    worker->scratch = mark;
    return node.known.lower;
}
