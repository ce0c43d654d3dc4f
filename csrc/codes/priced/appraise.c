/* What can be known about a priced set without trying any guess. */
#include "codes/priced/conflicts.h"
#include "codes/priced/search.h"
#include "codes/priced/spine.h"

size_t priced_level_bytes(const Problem *problem) {
    return choices_bytes(problem) + spine_bytes() + conflicts_scratch_bytes(problem) +
           problem->secrets->count * (sizeof(uint64_t) + sizeof(Member)) +
           (size_t)problem->rules->answers * (sizeof(Answer) + sizeof(uint32_t));
}

Floors columns_floors(const Columns *columns, const Reach *reach, const Secrets *secrets,
                      const Scratch *scratch) {
    uint64_t *weights = (void *)scratch->top;
    size_t count = 0;
    if (reach->prices->shares_labels) {
        uint32_t label = UINT32_MAX;
        uint64_t weight = 0;
        for (uint32_t i = 0; i < secrets->size; i++) {
            Member member = secrets->members[i];
            bool is_new = columns->labels[member] != label;
            label = columns->labels[member];
            count += is_new;
            weight = (is_new ? 0 : weight) + columns->weights[member];
            weights[count - 1] = weight;
        }
        sort_numbers(weights, count);
    } else {
        for (; count < secrets->size; count++) {
            weights[count] = columns->weights[secrets->members[count]];
        }
    }
    return floors_of(reach, weights, count);
}

Floors priced_floors(Worker *worker, const Reach *reach, const Secrets *secrets) {
    return columns_floors(worker->search->columns, reach, secrets, &worker->scratch);
}

uint32_t own_column(const Search *search, Member member) {
    return (uint32_t)list_find(search->problem->guesses, search->codes[member]);
}

Cost priced_floor(Worker *worker, const Reach *reach, const Secrets *secrets, int guesses) {
    const Search *search = worker->search;
    if (is_known(search->columns, secrets)) {
        return guesses >= 0 ? 0 : UNREACHABLE;
    }
    if (secrets->size == 1) {
        uint32_t column = reach->prices->costs != NULL ? own_column(search, *secrets->members) : 0;
        return guesses >= 1 ? column_charge(search, secrets, column) : UNREACHABLE;
    }
    Floors floors = priced_floors(worker, reach, secrets);
    if (guesses != UNLIMITED && (int)floors.guesses > guesses) {
        return UNREACHABLE;
    }
    return search->problem->is_by_dearest ? floors.dearest : floors.total;
}

/* Two secrets are known after the cheapest guess that tells them apart. */
static void settle_pair(const Search *search, SearchNode *node) {
    const Member *pair = node->secrets.members;
    for (uint32_t i = 0; i < node->choices->count; i++) {
        uint32_t column = node->choices->columns[i];
        const Answer *cells = column_cells(search->columns, column);
        if (cells[pair[0]] != cells[pair[1]]) {
            node->known.guess = search->problem->guesses->codes[column];
            node->known.lower = node->known.upper = column_charge(search, &node->secrets, column);
            return;
        }
    }
}

void priced_begin(Worker *worker, SearchNode *node, Secrets secrets, int guesses,
                  const Choices *choices, const Reach *reach) {
    Search *search = worker->search;
    Cost floor = priced_floor(worker, reach, &secrets, guesses);
    *node = (SearchNode){
        .secrets = secrets,
        .guesses = guesses >= (int)secrets.size ? UNLIMITED : guesses,
        .table = search->table,
        .choices = choices,
        .known = {.lower = floor, .upper = UNREACHABLE, .guess = NO_CODE, .width = EXHAUSTIVE},
        .widest = {.column = NO_COLUMN},
    };
    if (has_one_label(search->columns, &secrets)) {
        node->known.upper = floor;
        node->known.guess = search->codes[secrets.members[0]];
    } else if (secrets.size == 2 && floor < UNREACHABLE && reach->prices->ends_on_knowing &&
               !is_restricted(search->problem)) {
        settle_pair(search, node);
    }
}

/* Lets the conflicts decide whether the node fits. Returns whether that is all that it needs. */
static bool decide_fit(Worker *worker, SearchNode *node, Aim aim) {
    const Search *search = worker->search;
    if (node->known.upper < UNREACHABLE ||
        !conflicts_suit(search->conflicts, &node->secrets, node->guesses)) {
        return false;
    }
    node->widest.column = conflicts_find_fit(worker, node, NULL);
    if (node->widest.column == NO_COLUMN && !search_is_halted(worker->search)) {
        node->known.lower = UNREACHABLE;
        node->known.width = EXHAUSTIVE;
        node_remember(worker, node);
    }
    return node->widest.column == NO_COLUMN || aim == AIM_ANY;
}

/* Takes as the node's strategy the heaviest of its secrets that tells all the others apart, if one
 * does. Only where the secrets are guesses, and all cost 1. */
static void take_perfect_secret(Worker *worker, SearchNode *node, Cost weight) {
    const Search *search = worker->search;
    const Secrets *secrets = &node->secrets;
    Scratch mark = worker->scratch;
    for (uint32_t i = secrets->size; i-- > 0 && node->known.upper == UNREACHABLE;) {
        Member member = secrets->members[i];
        Partition partition = column_split(worker, secrets, own_column(search, member));
        worker->scratch = mark;
        if (partition.count + partition.wins == secrets->size) {
            node->known.guess = search->codes[member];
            node->known.upper =
                partition.wins ? 2 * weight - search->columns->weights[member] : weight;
        }
    }
}

/* Looks at the node's own secrets as guesses, and returns whether no others need be looked at.
 * Those cannot win, so they cost each secret two guesses. */
static bool keep_to_secrets(Worker *worker, SearchNode *node, Cost limit) {
    const Problem *problem = worker->search->problem;
    if (problem->rules->has_tests || problem->prices->costs != NULL ||
        node->secrets.size > node->choices->fanout + 1) {
        return false;
    }
    Cost weight = column_charge(worker->search, &node->secrets, 0);
    take_perfect_secret(worker, node, weight);
    Cost to_beat = node->known.upper < limit ? node->known.upper : limit;
    node->must_win = !ends_on_knowing(problem) && to_beat <= 2 * weight;
    return node->must_win || node->known.upper <= node->known.lower;
}

void priced_appraise(Worker *worker, SearchNode *node, Aim aim, Cost limit) {
    Search *search = worker->search;
    worker->nodes++;
    bool is_root = node->secrets.size == search->everyone.size;
    if (decide_fit(worker, node, aim) || (!is_root && keep_to_secrets(worker, node, limit))) {
        return;
    }
    node->choices = is_root ? node->choices : choices_narrow(worker, node->choices, &node->secrets);
    Reach reach = choices_reach(search, node->choices, NO_COLUMN);
    Cost floor = priced_floor(worker, &reach, &node->secrets, node->guesses);
    if (floor < limit && !search_is_halted(search)) {
        Cost by_spine = spine_floor(worker, node, limit);
        floor = by_spine > floor ? by_spine : floor;
    }
    if (floor > node->known.lower && !search_is_halted(search)) {
        node->known.lower = floor;
        node_remember(worker, node);
    }
}

Cost priced_lower_bound(Search *search, Secrets secrets, int guesses, Cost limit) {
    static const Symmetry none = {0};
    SearchNode node = search_node(search, secrets, guesses);
    node.symmetry = &none;
    node_search(search->workers, &node, limit == UNREACHABLE ? AIM_ANY : AIM_LEAST, limit);
    return node.known.lower;
}
