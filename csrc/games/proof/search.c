/* The search follows the move that seems cheapest to prove, until its effort passes a limit at
 * which another would be cheaper. A node on the current path keeps the efforts of its moves, so
 * the search ends however much the caches forget.
 *
 * Every thread runs the same search from the root. Each prefers moves on which no other is busy,
 * and now and then compares its path with the caches, to drop work that is no longer needed. */
#include "games/proof/search.h"

#include <string.h>

#include "base/team.h"

enum { MOST_PLIES = CELL_BITS + 2, BUSY_ROWS = 256 };

static const float ENDLESS = 1e30F;
static const float HUGE_EFFORT = 1e28F;

/* Each visit to a move may raise its efforts by this factor at least. */
static const float LEAST_ALLOWANCE = 1.1F;

/* A move on which another thread is busy seems this many times dearer. It is small, so that the
 * threads share a line of play and part near its end: with 3 they tried more moves that the proof
 * did not need. spec/bench/board_threads.lua counts their nodes. */
static const float BUSY_FACTOR = 1.2F;

/* It has only the upper half of each float. */
typedef struct {
    uint8_t cell;
    uint16_t proof;
    uint16_t disproof;
    uint16_t doubt;
} PackedMove;

/* An undecided ProofNode as the cache keeps it. */
typedef struct {
    Cells zone;
    Cells open;
    uint32_t notes[2];
    int count;
    PackedMove moves[CELL_BITS];
} PackedNode;

/* One position on a thread's path. */
typedef struct {
    ProofNode node;
    int move; /* that is being tried */
} Frame;

typedef struct {
    ProofSearch *search;
    char *positions; /* one for each frame */
    void *scratch;
    uint64_t nodes;
    int unpolled;
    int visits_to_poll;
    int useful_frames; /* deeper frames return at once */
    Frame frames[MOST_PLIES];
} Worker;

struct ProofSearch {
    /* How many threads are on a move, by the hash of its position: only a hint. It comes first,
       so that each row is a line of memory. */
    atomic_uchar busy[BUSY_ROWS][CELL_BITS];
    Budget *budget;
    size_t position_size;
    size_t scratch_offset; /* each Worker is followed by its positions, then its scratch space */
    size_t worker_size;
    int worker_count;
    char *workers;
    const ProofProblem *problem;
    const Position *root;
    uint64_t first_node; /* the count in the budget when the run began */
    uint64_t most_nodes;
    bool is_shared;
    atomic_bool is_decided;
    Verdict result; /* set by the thread that sets `is_decided` */
    GameCache verdicts;
    GameCache undecided;
};

static float least(float a, float b) {
    return a < b ? a : b;
}

static float greatest(float a, float b) {
    return a > b ? a : b;
}

static Effort reversed_if(bool reverses, Effort effort) {
    return reverses ? (Effort){effort.disproof, effort.proof} : effort;
}

static Worker *worker_at(const ProofSearch *search, int member) {
    return (Worker *)(void *)(search->workers + (size_t)member * search->worker_size);
}

static Position *position_at(const Worker *worker, int depth) {
    return (Position *)(void *)(worker->positions + (size_t)depth * worker->search->position_size);
}

static uint16_t pack_float(float number) {
    return (uint16_t)((FloatBits){.number = number}.bits >> 16);
}

static float unpack_float(uint16_t half) {
    return (FloatBits){.bits = (int32_t)half << 16}.number;
}

static void save_node(ProofSearch *search, const PositionKey *key, const ProofNode *node,
                      uint64_t work) {
    PackedNode packed = {
        .zone = node->verdict.zone, .open = node->open, .notes = {node->notes[0], node->notes[1]}};
    for (int i = 0; i < node->count; i++) {
        uint8_t move = node->order[i];
        if (has_cell(node->open, move)) {
            packed.moves[packed.count++] = (PackedMove){move, pack_float(node->efforts[move].proof),
                                                        pack_float(node->efforts[move].disproof),
                                                        pack_float(node->doubts[move])};
        }
    }
    game_cache_put(&search->undecided, key, &packed, work);
}

static bool load_node(ProofSearch *search, const PositionKey *key, ProofNode *node) {
    PackedNode packed;
    if (!game_cache_find(&search->undecided, key, &packed)) {
        return false;
    }
    node->verdict = (Verdict){UNKNOWN, NO_MOVE, packed.zone};
    node->open = packed.open;
    memcpy(node->notes, packed.notes, sizeof node->notes);
    node->count = packed.count;
    for (int i = 0; i < packed.count; i++) {
        PackedMove move = packed.moves[i];
        node->order[i] = move.cell;
        node->efforts[move.cell] = (Effort){unpack_float(move.proof), unpack_float(move.disproof)};
        node->doubts[move.cell] = unpack_float(move.doubt);
    }
    return true;
}

/* Takes in what other threads know of a node, and tells them what this one does. */
static void exchange(ProofSearch *search, const PositionKey *key, ProofNode *node) {
    if (game_cache_find(&search->verdicts, key, &node->verdict)) {
        return;
    }
    ProofNode theirs;
    if (load_node(search, key, &theirs)) {
        if (!is_within(node->open, theirs.open)) {
            node->open &= theirs.open;
            node->verdict.zone |= theirs.verdict.zone;
        }
        for (int i = 0; i < theirs.count; i++) {
            Effort *mine = &node->efforts[theirs.order[i]];
            Effort other = theirs.efforts[theirs.order[i]];
            *mine = other.proof + other.disproof > mine->proof + mine->disproof ? other : *mine;
        }
    }
    save_node(search, key, node, 0);
}

static bool run_is_over(ProofSearch *search) {
    uint64_t nodes = atomic_load_explicit(&search->budget->nodes, memory_order_relaxed);
    return atomic_load_explicit(&search->is_decided, memory_order_relaxed) ||
           budget_stopped(search->budget) || nodes - search->first_node >= search->most_nodes;
}

/* Looks at the budget, and marks the frames that are no longer of use. */
static void poll(Worker *worker, int depth) {
    ProofSearch *search = worker->search;
    budget_spend(search->budget, (uint64_t)worker->unpolled);
    worker->unpolled = 0;
    worker->visits_to_poll = search->problem->nodes_per_poll;
    if (worker == worker_at(search, 0)) {
        game_cache_grow(&search->verdicts);
        game_cache_grow(&search->undecided);
    }
    if (run_is_over(search)) {
        worker->useful_frames = 0;
    }
    for (int i = 0; search->is_shared && i < depth && i < worker->useful_frames; i++) {
        Frame *frame = &worker->frames[i];
        exchange(search, &position_at(worker, i)->key, &frame->node);
        if (frame->node.verdict.outcome != UNKNOWN || !has_cell(frame->node.open, frame->move)) {
            worker->useful_frames = i + 1;
        }
    }
}

/* By cell. NULL if there is only one thread. */
static atomic_uchar *busy_marks(ProofSearch *search, const PositionKey *key) {
    return search->is_shared ? search->busy[(hash_key(key) >> 32) % BUSY_ROWS] : NULL;
}

/* Where a node stands: one move is enough to prove it, and all must be disproved. */
typedef struct {
    Effort effort;
    int best;          /* the move to try, or NO_MOVE if none is left */
    float doubt;       /* by which the proof effort of that move was multiplied */
    float switch_cost; /* the proof effort of that move at which another would be chosen */
} Tally;

static Tally tally_of(ProofSearch *search, const PositionKey *key, const ProofNode *node) {
    Tally tally = {.effort = {HUGE_EFFORT, 0}, .best = NO_MOVE};
    float costs[2] = {ENDLESS, ENDLESS};
    float best_factor = 1;
    float rank = 1;
    float scale = 0; /* by which the first open move has no doubt */
    const atomic_uchar *marks = busy_marks(search, key);
    for (int i = 0; i < node->count; i++) {
        int move = node->order[i];
        if (!has_cell(node->open, move)) {
            continue;
        }
        Effort effort = node->efforts[move];
        scale = scale != 0 ? scale : 1 / node->doubts[move];
        float doubt = rank * node->doubts[move] * scale;
        bool is_busy =
            marks != NULL && atomic_load_explicit(&marks[move], memory_order_relaxed) != 0;
        float factor = is_busy ? doubt * BUSY_FACTOR : doubt;
        float cost = least(effort.proof * factor, HUGE_EFFORT);
        costs[1] = least(costs[1], greatest(costs[0], cost));
        if (cost < costs[0]) {
            costs[0] = cost;
            best_factor = factor;
            tally.best = move;
            tally.doubt = doubt;
        }
        tally.effort.proof = least(tally.effort.proof, effort.proof * doubt);
        tally.effort.disproof += effort.disproof;
        rank += search->problem->doubt_per_rank;
    }
    tally.effort.disproof = least(tally.effort.disproof, HUGE_EFFORT);
    tally.switch_cost = costs[1] / best_factor;
    return tally;
}

/* The efforts of the best move at which its node reaches a limit, or prefers another move. */
static Effort limit_for_move(const ProofProblem *problem, const Tally *tally, Effort now,
                             Effort limit) {
    float proof = least(limit.proof / tally->doubt, tally->switch_cost * problem->patience);
    float disproof = limit.disproof - tally->effort.disproof + now.disproof;
    return (Effort){greatest(proof, now.proof * LEAST_ALLOWANCE),
                    greatest(disproof, now.disproof * LEAST_ALLOWANCE)};
}

/* Takes in the verdict on the position after a move. */
static void learn(const ProofProblem *problem, Colour turn, ProofNode *node, int move,
                  const Position *after, Verdict verdict) {
    Colour winner = verdict.outcome == WIN ? after->turn : opponent(after->turn);
    Cells zone = problem->zone_before != NULL
                     ? problem->zone_before(problem, after, winner, verdict.zone)
                     : ALL_CELLS;
    if (winner == turn) {
        node->verdict = won(move, zone | only(move));
    } else {
        node->open &= (problem->prunes_by_zones ? zone : ALL_CELLS) & ~only(move);
        node->verdict.zone |= zone;
    }
}

static Effort visit(Worker *worker, int depth, Effort limit);

static void try_move(Worker *worker, int depth, int move, Effort limit) {
    ProofSearch *search = worker->search;
    const Position *position = position_at(worker, depth);
    Position *after = position_at(worker, depth + 1);
    Frame *frame = &worker->frames[depth];
    frame->move = move;
    search->problem->play(search->problem, worker->scratch, position, move, after);
    bool turns = after->turn != position->turn;
    atomic_uchar *marks = busy_marks(search, &position->key);
    if (marks != NULL) {
        atomic_fetch_add_explicit(&marks[move], 1, memory_order_relaxed);
    }
    Effort effort = visit(worker, depth + 1, reversed_if(turns, limit));
    if (marks != NULL) {
        atomic_fetch_sub_explicit(&marks[move], 1, memory_order_relaxed);
    }
    Verdict verdict = worker->frames[depth + 1].node.verdict;
    if (verdict.outcome == UNKNOWN) {
        frame->node.efforts[move] = reversed_if(turns, effort);
    } else if (frame->node.verdict.outcome == UNKNOWN) {
        learn(search->problem, position->turn, &frame->node, move, after, verdict);
    }
    if (frame->node.verdict.outcome == UNKNOWN && search->problem->review != NULL) {
        search->problem->review(search->problem, worker->scratch, position, &frame->node);
    }
    if (worker->useful_frames == depth + 1) {
        worker->useful_frames = MOST_PLIES;
    }
}

/* Tries moves until a node is decided or one of its efforts, which it returns, reaches the limit.
 */
static Effort deepen(Worker *worker, int depth, Effort limit) {
    ProofSearch *search = worker->search;
    ProofNode *node = &worker->frames[depth].node;
    while (node->verdict.outcome == UNKNOWN) {
        Tally tally = tally_of(search, &position_at(worker, depth)->key, node);
        if (tally.best == NO_MOVE) {
            node->verdict.outcome = LOSS;
        } else if (tally.effort.proof >= limit.proof || tally.effort.disproof >= limit.disproof ||
                   depth >= worker->useful_frames) {
            return tally.effort;
        } else {
            try_move(worker, depth, tally.best,
                     limit_for_move(search->problem, &tally, node->efforts[tally.best], limit));
        }
    }
    return limit;
}

/* Works on the position at a depth, and leaves its verdict in the frame. Returns its efforts if it
 * is still undecided. */
static Effort visit(Worker *worker, int depth, Effort limit) {
    ProofSearch *search = worker->search;
    const ProofProblem *problem = search->problem;
    const Position *position = position_at(worker, depth);
    ProofNode *node = &worker->frames[depth].node;
    game_cache_prefetch(&search->verdicts, &position->key);
    game_cache_prefetch(&search->undecided, &position->key);
    if (--worker->visits_to_poll <= 0) {
        poll(worker, depth);
    }
    if (game_cache_find(&search->verdicts, &position->key, &node->verdict)) {
        return limit;
    }
    uint64_t nodes_before = worker->nodes;
    bool was_saved = load_node(search, &position->key, node);
    if (!was_saved) {
        node->verdict = (Verdict){UNKNOWN, NO_MOVE, 0};
        node->open = ALL_CELLS;
        node->notes[0] = node->notes[1] = 0;
        node->count = 0;
        problem->study(problem, worker->scratch, position, node);
        worker->nodes++;
        worker->unpolled++;
    } else if (problem->review != NULL) {
        problem->review(problem, worker->scratch, position, node);
    }
    Effort effort = deepen(worker, depth, limit);
    uint64_t work = worker->nodes - nodes_before;
    if (node->verdict.outcome == UNKNOWN) {
        save_node(search, &position->key, node, work);
        return effort;
    }
    if (was_saved || search->is_shared) {
        work += game_cache_remove(&search->undecided, &position->key);
    }
    if (problem->note_win != NULL && node->verdict.move != NO_MOVE && work > 1) {
        problem->note_win(problem, worker->scratch, position, node->verdict);
    }
    game_cache_put(&search->verdicts, &position->key, &node->verdict, work);
    return effort;
}

/* One thread's share of a run. */
static void work_from_root(void *argument, int member) {
    ProofSearch *search = argument;
    if (member >= search->worker_count) {
        return;
    }
    Worker *worker = worker_at(search, member);
    worker->search = search;
    worker->positions = (char *)(worker + 1);
    worker->scratch = (char *)worker + search->scratch_offset;
    worker->useful_frames = MOST_PLIES;
    memcpy(worker->positions, search->root, search->position_size);
    visit(worker, 0, (Effort){ENDLESS, ENDLESS});
    budget_count(search->budget, (uint64_t)worker->unpolled);
    worker->unpolled = 0;
    Verdict verdict = worker->frames[0].node.verdict;
    if (verdict.outcome != UNKNOWN && !atomic_exchange(&search->is_decided, true)) {
        search->result = verdict;
    }
}

Verdict proof_search_run(ProofSearch *search, const ProofProblem *problem, const Position *root,
                         uint64_t most_nodes) {
    Team *team = team_start(search->budget);
    search->problem = problem;
    search->root = root;
    search->first_node = atomic_load(&search->budget->nodes);
    search->most_nodes = most_nodes;
    search->is_shared = team != NULL && team_size(team) > 1 && search->worker_count > 1;
    search->result = (Verdict){UNKNOWN, NO_MOVE, 0};
    atomic_store(&search->is_decided, false);
    if (!run_is_over(search)) {
        team_run(team, work_from_root, search);
    }
    team_finish(team);
    return search->result;
}

void *proof_search_scratch(const ProofSearch *search) {
    return search->workers + search->scratch_offset;
}

ProofSearch *proof_search_open(Budget *budget, size_t position_size, size_t scratch_size) {
    ProofSearch *search = budget_take(budget, 1, sizeof(ProofSearch));
    if (search == NULL) {
        return NULL;
    }
    search->budget = budget;
    search->position_size = position_size;
    search->scratch_offset = round_up(sizeof(Worker) + MOST_PLIES * position_size, CACHE_LINE);
    search->worker_size = search->scratch_offset + round_up(scratch_size, CACHE_LINE);
    /* The threads may take up to half of the memory. */
    size_t affordable = memory_left(&budget->memory) / 2 / search->worker_size;
    search->worker_count = affordable > 1 ? (int)smaller(affordable, (size_t)budget->threads) : 1;
    search->workers = budget_take(budget, (size_t)search->worker_count, search->worker_size);
    /* A sixteenth is left over, for the team and the allocator. */
    size_t sixteenth = memory_left(&budget->memory) / 16;
    bool is_open = search->workers != NULL &&
                   game_cache_open(&search->verdicts, budget, sizeof(Verdict), 11 * sixteenth) &&
                   game_cache_open(&search->undecided, budget, sizeof(PackedNode), 4 * sixteenth);
    return is_open ? search : NULL;
}
