#include "codes/search/root.h"

/* A part of a strategy that is being read out. The search never stores the smallest. */
static SearchNode open_part(Search *search, Secrets secrets, int guesses) {
    if (search->choices != NULL || secrets.size > 2 || guesses < (int)secrets.size) {
        return search_node(search, secrets, guesses);
    }
    SearchNode node;
    node_begin(&node, secrets, guesses, search->table, widest_fanout(search->problem->rules));
    node.known.guess = search->codes[secrets.members[0]];
    node.known.lower = node.known.upper = 2 * secrets.size - 1;
    return node;
}

/* Makes tree node `index` the leaf of some secrets, if play ends on knowing them. */
static bool read_leaf(const Search *search, const Secrets *secrets, Tree *tree, uint32_t index) {
    bool is_leaf = search->columns != NULL && is_known(search->columns, secrets);
    for (uint32_t i = 0; i < secrets->size && is_leaf; i++) {
        tree_add_known(tree, index, search->codes[secrets->members[i]]);
    }
    return is_leaf;
}

/* Writes the strategy that starts with the node's guess below tree node `index`. The cache
 * has most of it. What it has forgotten is known to exist, so an exhaustive
 * search finds it again; after a proof, that also makes sure of every branch. */
static void read_out(Search *search, const Query *query, SearchNode *node, Tree *tree,
                     uint32_t index) {
    Worker *worker = search->workers;
    const Problem *problem = search->problem;
    if (search_is_halted(search) || !worker_can_go_deeper(worker)) {
        return;
    }
    bool is_forced = index == 0 && problem->first_guess != NO_CODE;
    if (!is_forced && read_leaf(search, &node->secrets, tree, index)) {
        return;
    }
    Code guess = node->known.guess;
    Scratch mark = worker->scratch;
    node_list(worker, node);
    Symmetry symmetry = guess_symmetry(worker, node, guess);
    Partition partition = guess_split(worker, node, guess);
    tree->nodes[index].guess = guess;
    tree->nodes[index].wins = partition.wins && !ends_on_knowing(problem);
    if (partition.wins && ends_on_knowing(problem)) {
        tree_add_known(tree, tree_add(tree, index, WINNING_ANSWER), guess);
    }
    worker->depth++;
    for (size_t i = 0; i < partition.count; i++) {
        Secrets secrets = partition.parts[i];
        secrets.demands = guess_demands(search, node, guess, secrets.members[0]);
        SearchNode part = open_part(search, secrets, guesses_after(node->guesses));
        part.symmetry = &symmetry;
        if (query->width == EXHAUSTIVE || part.known.upper == UNREACHABLE) {
            node_search(worker, &part, query->aim, NO_LIMIT);
        }
        Answer answer = rules_score(problem->rules, search->codes[secrets.members[0]], guess);
        read_out(search, query, &part, tree, tree_add(tree, index, answer));
    }
    worker->depth--;
    worker->scratch = mark;
}

static Cost search_openings(Search *search, SearchNode *root, Query query) {
    if (search->problem->first_guess == NO_CODE) {
        node_search(search->workers, root, query.aim, query.limit);
        return root->known.upper < query.limit ? root->known.upper : root->known.lower;
    }
    if (!worker_can_go_deeper(search->workers)) {
        return UNREACHABLE;
    }
    /* A forced guess may rule nothing out, so even a generous limit can bind. */
    root->guesses = query.guesses;
    root->known.guess = search->problem->first_guess;
    Scratch mark = search->workers->scratch;
    node_list(search->workers, root);
    Cost cost = guess_cost(search->workers, root, root->known.guess, query.aim, query.limit);
    search->workers->scratch = mark;
    return cost;
}

bool root_search(Search *search, Query query, Cost *cost, Tree *tree) {
    search_resume(search, query.width, query.pause_at);
    tree->count = 0;
    SearchNode root = search_root(search, query.guesses);
    *cost = search_openings(search, &root, query);
    if (*cost < query.limit && !search_is_halted(search)) {
        search_resume(search, EXHAUSTIVE, NO_PAUSE);
        read_out(search, &query, &root, tree, tree_add(tree, 0, 0));
    }
    return !search_is_halted(search);
}

static uint32_t counted_lower(const SearchNode *node) {
    return node->known.lower < NO_FLOOR ? (uint32_t)node->known.lower : NO_FLOOR;
}

uint32_t search_lower_bound(Search *search, Subset subset, int guesses, uint32_t limit) {
    Worker *worker = search->workers;
    const Problem *problem = search->problem;
    search_resume(search, EXHAUSTIVE, NO_PAUSE);
    SearchNode node;
    node_begin(&node, subset.secrets, guesses, search->table, widest_fanout(problem->rules));
    node_recall(worker, &node);
    if (node.known.lower >= limit || !worker_can_go_deeper(worker)) {
        return counted_lower(&node);
    }
    Scratch mark = worker->scratch;
    Symmetry symmetry = problem->symmetry;
    Relabelling *room = scratch_take(&worker->scratch, symmetry.count, sizeof *room);
    for (size_t turn = 0; turn < subset.turns; turn++) {
        symmetry = symmetry_after(problem->rules, &symmetry, subset.history[turn], room);
    }
    node.symmetry = &symmetry;
    node.spares = symmetry_spares(problem->rules, &symmetry);
    node_appraise(worker, &node, 0);
    node_search(worker, &node, limit == NO_FLOOR ? AIM_ANY : AIM_LEAST,
                limit == NO_FLOOR ? NO_LIMIT : limit);
    worker->scratch = mark;
    return counted_lower(&node);
}
