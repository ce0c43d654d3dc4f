/* The best guess for one set: a contest among the candidates, which the whole
 * team joins if it is idle and the contest is large. */
#include "codes/search/search.h"

enum {
    /* A beam is exhaustive on smaller sets. */
    BEAM_SIZE = 12,
    /* On smaller sets the guess with the most parts often meets the floor, and saves a survey. */
    HINT_SIZE = 20,
    /* Smaller sets are done before another thread has woken. */
    SHARE_SIZE = 32,
    /* With fewer guesses than this to go round, a set is better shared one level down. */
    CANDIDATES_PER_THREAD = 2,
    OPENINGS_PER_THREAD = 4,
};

static const Guess NO_GUESS = UINT32_MAX;

typedef struct {
    Search *search;
    const Node *node;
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
    return to_beat(contest) <= contest->enough || search_is_halted(contest->search);
}

static void enter(Worker *worker, Contest *contest, Guess guess) {
    Cost limit = to_beat(contest);
    Cost cost = guess_cost(worker, contest->node, guess, contest->aim, limit);
    if (cost < limit) {
        lower_to(&contest->best, (uint64_t)cost << 32 | guess);
    } else {
        lower_to(&contest->floor, cost);
    }
}

static void consider(Worker *worker, Contest *contest, size_t index) {
    Candidate candidate = contest->candidates.items[index];
    if (candidate.floor >= to_beat(contest)) {
        lower_to(&contest->floor, candidate.floor);
    } else if (candidate.column != contest->tried) {
        enter(worker, contest, candidate.column);
    }
}

static void consider_the_rest(Worker *worker, Contest *contest) {
    size_t index = 0;
    while (!is_over(contest) &&
           (index = atomic_fetch_add(&contest->next, 1)) < contest->candidates.count) {
        consider(worker, contest, index);
    }
}

static void join(void *argument, int member) {
    Contest *contest = argument;
    consider_the_rest(&contest->search->workers[member], contest);
}

static bool is_worth_sharing(const Worker *worker, const Contest *contest, bool is_root) {
    size_t threads = (size_t)team_size(worker->search->team);
    size_t each = is_root ? OPENINGS_PER_THREAD : CANDIDATES_PER_THREAD;
    return worker->may_share && contest->node->key.size >= SHARE_SIZE &&
           contest->candidates.count >= each * threads;
}

static size_t width_at(const Search *search, const Node *node) {
    return node->key.size < BEAM_SIZE ? EXHAUSTIVE : (size_t)search->width;
}

static void hold(Worker *worker, Contest *contest) {
    const Node *node = contest->node;
    contest->candidates = list_candidates(worker, node, contest->aim, to_beat(contest),
                                          width_at(worker->search, node));
    lower_to(&contest->floor, contest->candidates.floor);
    bool is_root = worker->depth == 1;
    if (!is_worth_sharing(worker, contest, is_root)) {
        consider_the_rest(worker, contest);
        return;
    }
    if (is_root) {
        /* The favourite opening is much of all the work, so it is shared one level down. */
        consider(worker, contest, contest->next++);
    }
    if (!is_over(contest)) {
        worker->may_share = false;
        team_run(worker->search->team, join, contest);
        worker->may_share = true;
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
    if (node_is_settled(node, aim, limit) || !worker_can_go_deeper(worker)) {
        return;
    }
    const Knowledge *known = &node->known;
    Contest contest = {
        .search = search,
        .node = node,
        .aim = aim,
        .enough = aim == AIM_ANY ? UNREACHABLE - 1 : known->lower,
        .tried = NO_GUESS,
        .best = (uint64_t)(known->upper < limit ? known->upper : limit) << 32,
        .floor = UNREACHABLE,
    };
    Scratch mark = worker->scratch;
    worker->depth++;
    if (known->upper < UNREACHABLE || node->key.size < HINT_SIZE) {
        enter(worker, &contest, known->guess);
        contest.tried = known->guess;
    }
    if (!is_over(&contest)) {
        hold(worker, &contest);
    }
    worker->depth--;
    worker->scratch = mark;
    if (!search_is_halted(search)) {
        record(worker, &contest, node, limit);
    }
}
