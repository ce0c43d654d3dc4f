/* The best guess for one set: a contest among the candidates, which the whole
 * team joins if it is idle and the contest is large. */
#include "codes/search/search.h"

enum {
    MAX_DEPTH = 250,
    /* A beam is exhaustive on smaller sets. */
    BEAM_SIZE = 12,
    HINT_SIZE = 20,
    SHARE_SIZE = 32,
    CANDIDATES_PER_THREAD = 8,
};

static const Guess NO_GUESS = UINT32_MAX;

typedef struct {
    Search *search;
    Node node;
    Aim aim;
    Cost enough; /* no total need be lower */
    Guess tried; /* before the candidates */
    Candidates candidates;
    atomic_size_t next;
    _Atomic uint64_t best;  /* the total to beat, times 2^32, plus the guess that reached it */
    _Atomic uint64_t floor; /* the least lower bound of any guess that lost */
} Contest;

static void lower_to(_Atomic uint64_t *shared, uint64_t value) {
    uint64_t old = atomic_load_explicit(shared, memory_order_relaxed);
    while (value < old && !atomic_compare_exchange_weak(shared, &old, value)) {
    }
}

static Cost to_beat(Contest *contest) {
    return (Cost)(atomic_load_explicit(&contest->best, memory_order_relaxed) >> 32);
}

static bool is_over(Contest *contest) {
    return to_beat(contest) <= contest->enough || budget_stopped(contest->search->budget);
}

static void enter(Worker *worker, Contest *contest, const Table *table, size_t column) {
    Cost limit = to_beat(contest);
    Cost cost = guess_cost(worker, &contest->node, table, column, contest->aim, limit);
    if (cost < limit) {
        lower_to(&contest->best, (uint64_t)cost << 32 | table->guesses[column]);
    } else {
        lower_to(&contest->floor, cost);
    }
}

static void enter_candidates(Worker *worker, Contest *contest, size_t end) {
    const Table *table = contest->node.table;
    size_t i = 0;
    while (!is_over(contest) && (i = atomic_fetch_add(&contest->next, 1)) < end) {
        Candidate candidate = contest->candidates.items[i];
        if (candidate.floor >= to_beat(contest)) {
            lower_to(&contest->floor, candidate.floor);
        } else if (table->guesses[candidate.column] != contest->tried) {
            enter(worker, contest, table, candidate.column);
        }
    }
}

static void join(void *argument, int member) {
    Contest *contest = argument;
    enter_candidates(&contest->search->workers[member], contest, contest->candidates.count);
}

static bool is_worth_sharing(const Worker *worker, const Contest *contest) {
    size_t threads = (size_t)team_size(worker->search->team);
    return worker->may_share && contest->node.key.size >= SHARE_SIZE &&
           contest->candidates.count >= CANDIDATES_PER_THREAD * threads;
}

static bool is_worth_narrowing(const Worker *worker, const Contest *contest) {
    const Node *node = &contest->node;
    size_t bytes = table_narrow_bytes(node->table, worker->search->table.size, node->key.size);
    return node->key.size >= BEAM_SIZE && node->key.size < node->table->size &&
           contest->candidates.count >= node->table->columns / 2 &&
           bytes <= scratch_left(&worker->scratch) / 2;
}

static size_t width_at(const Search *search, const Node *node) {
    return node->key.size < BEAM_SIZE ? EXHAUSTIVE : (size_t)search->width;
}

static void hold(Worker *worker, Contest *contest) {
    Node *node = &contest->node;
    size_t width = width_at(worker->search, node);
    contest->candidates = list_candidates(worker, node, contest->aim, to_beat(contest), width);
    Table narrowed;
    if (is_worth_narrowing(worker, contest)) {
        narrowed = table_narrow(node->table, node->key.members, node->key.size,
                                worker->search->problem->consistent, &worker->scratch);
        node->table = &narrowed;
        contest->candidates = list_candidates(worker, node, contest->aim, to_beat(contest), width);
    }
    lower_to(&contest->floor, contest->candidates.floor);
    if (is_worth_sharing(worker, contest)) {
        /* The favourite goes alone, to set a bound for the others. */
        enter_candidates(worker, contest, 1);
        atomic_store(&contest->next, 1);
        worker->may_share = false;
        team_run(worker->search->team, join, contest);
        worker->may_share = true;
    } else {
        enter_candidates(worker, contest, contest->candidates.count);
    }
}

static void record(Worker *worker, Contest *contest, Node *node, Cost limit) {
    Knowledge *known = &node->known;
    if (to_beat(contest) < limit && to_beat(contest) < known->upper) {
        known->upper = to_beat(contest);
        known->guess = (Guess)atomic_load(&contest->best);
    }
    if (contest->aim == AIM_LEAST || known->upper == UNREACHABLE) {
        Cost floor = known->upper < limit ? known->upper : (Cost)atomic_load(&contest->floor);
        known->lower = floor < known->upper ? floor : known->upper;
        size_t width = width_at(worker->search, node);
        known->width = width < known->width ? (uint16_t)width : known->width;
    }
    node_remember(worker, node);
}

void node_search(Worker *worker, Node *node, Aim aim, Cost limit) {
    Search *search = worker->search;
    if (node_is_settled(node, aim, limit)) {
        return;
    }
    if (worker->depth == MAX_DEPTH || scratch_left(&worker->scratch) < 2 * search->level_bytes) {
        budget_stop(search->budget, STOP_MEMORY);
        return;
    }
    const Knowledge *known = &node->known;
    Contest contest = {
        .search = search,
        .node = *node,
        .aim = aim,
        .enough = aim == AIM_ANY ? UNREACHABLE - 1 : known->lower,
        .tried = NO_GUESS,
        .best = (uint64_t)(known->upper < limit ? known->upper : limit) << 32,
        .floor = UNREACHABLE,
    };
    Scratch mark = worker->scratch;
    worker->depth++;
    if (known->upper < UNREACHABLE || node->key.size < HINT_SIZE) {
        enter(worker, &contest, &search->table, known->guess);
        contest.tried = known->guess;
    }
    if (!is_over(&contest)) {
        hold(worker, &contest);
    }
    worker->depth--;
    worker->scratch = mark;
    if (!budget_stopped(search->budget)) {
        record(worker, &contest, node, limit);
    }
}
