/* Alpha-beta with a null window: every probe asks only whether a score reaches a target.
 *
 * A score is for the side to move: 0 for a draw, VICTORY - p for a win and
 * p - VICTORY for a loss, where p is the plies to the end if they matter, and
 * else 0. The table keeps a lower and an upper bound for each position. */
#include "games/search/path.h"
#include "games/search/search.h"
#include "games/table.h"

enum { VICTORY = 1 << 30, FARTHEST_HORIZON = 64 };

/* The target of a probe that cuts nothing off, and so finds every score exactly. */
enum { EXACT = INT32_MAX };

typedef int32_t Score;

typedef struct {
    Score lower;
    Score upper;
} Bounds;

typedef struct {
    Solver solver;
    Path path;
    Table table;
    Score ply;      /* what one more ply takes off a win: 1 or 0 */
    Move best_move; /* of the last probe that reached its target */
} Search;

/* The sign bit of each half is flipped, so that no bounds look like a free slot. */
static const uint64_t SIGNS = 0x8000000080000000U;

static Bounds recall(const Search *search, const Frame *frame) {
    uint64_t found = table_find(&search->table, frame->key);
    if (found == 0) {
        return (Bounds){-VICTORY, VICTORY};
    }
    uint64_t halves = found ^ SIGNS;
    return (Bounds){(Score)(uint32_t)(halves >> 32), (Score)(uint32_t)halves};
}

static void remember(Search *search, const Frame *frame) {
    Bounds bounds = recall(search, frame);
    if (frame->target == EXACT) {
        bounds.lower = bounds.upper = frame->best;
    } else if (frame->best >= frame->target) {
        bounds.lower = frame->best;
    } else {
        bounds.upper = frame->best;
    }
    uint64_t halves = ((uint64_t)(uint32_t)bounds.lower << 32 | (uint32_t)bounds.upper) ^ SIGNS;
    table_put(&search->table, frame->key, halves);
}

static Score sign(Score score) {
    return (score > 0) - (score < 0);
}

static Score seen_by_parent(const Search *search, Score score) {
    return -score + sign(score) * search->ply;
}

/* The parent reaches its target exactly if some child falls short of this one. */
static Score target_for_child(const Search *search, Score target) {
    return target == EXACT ? EXACT : -target - sign(target) * search->ply + 1;
}

static bool decides(Bounds bounds, Frame *frame) {
    frame->best = bounds.lower >= frame->target ? bounds.lower : bounds.upper;
    if (frame->target == EXACT) {
        return bounds.lower == bounds.upper;
    }
    return bounds.lower >= frame->target || bounds.upper < frame->target;
}

/* Readies the top frame. Returns true if its `best` is known without trying a move.
 * The root tries its moves in any case, as one of them is wanted. */
static bool enter(Search *search, Score target) {
    Frame *frame = path_top(&search->path);
    bool is_root = search->path.depth == 0;
    frame->target = target;
    if (!is_root && decides(recall(search, frame), frame)) {
        return true;
    }
    Survey survey = path_survey(&search->path);
    if (survey.outcome != UNKNOWN) {
        frame->best = survey.outcome * VICTORY;
        return true;
    }
    Bounds reach = {search->ply * (survey.soonest_loss > 1 ? survey.soonest_loss : 1) - VICTORY,
                    VICTORY - search->ply * (survey.soonest_win > 1 ? survey.soonest_win : 1)};
    if (!is_root && decides(reach, frame)) {
        return true;
    }
    frame->best = -VICTORY;
    return false;
}

/* Hands the top frame's score to its parent. Returns true if that finishes the parent. */
static bool ascend(Search *search) {
    Score score = seen_by_parent(search, path_top(&search->path)->best);
    search->path.depth--;
    Frame *frame = path_top(&search->path);
    bool is_wanted = score >= frame->target || (frame->target == EXACT && score > frame->best);
    if (search->path.depth == 0 && is_wanted) {
        search->best_move = path_last_move(&search->path);
    }
    frame->best = score > frame->best ? score : frame->best;
    if (frame->best < frame->target && frame->tried < frame->moves) {
        return false;
    }
    remember(search, frame);
    return true;
}

/* Probes the root, and narrows `bounds` to one side of the target, often by more.
 * Returns false if the search must end. */
static bool probe(Search *search, Score target, Bounds *bounds) {
    Path *path = &search->path;
    bool finished = enter(search, target);
    while (!finished || path->depth > 0) {
        if (finished) {
            finished = ascend(search);
        } else {
            Score next = target_for_child(search, path_top(path)->target);
            if (!path_descend(path)) {
                return false;
            }
            finished = enter(search, next);
        }
    }
    Score score = path_top(path)->best;
    bounds->lower = score >= target || target == EXACT ? score : bounds->lower;
    bounds->upper = score < target ? score : bounds->upper;
    return !budget_stopped(path->budget);
}

static Answer conclude(Search *search, Bounds bounds) {
    if (!path_settle(&search->path)) {
        return (Answer){.outcome = UNKNOWN, .flaw = search->path.flaw};
    }
    Score direction = sign(bounds.lower);
    return (Answer){.outcome = (Outcome)direction,
                    .move = search->best_move,
                    .number = VICTORY - direction * bounds.lower};
}

static Answer find_outcome(Solver *solver, Question question) {
    Search *search = (Search *)solver;
    Bounds bounds = {-VICTORY, VICTORY};
    search->best_move = NO_MOVE;
    path_restart(&search->path, question.opening);
    if (probe(search, 1, &bounds) && bounds.lower < bounds.upper) {
        probe(search, 0, &bounds);
    }
    return conclude(search, bounds);
}

/* Short games are cheap to rule out, so the horizon recedes by a quarter at a time
 * until the end of the game is within it, and only then is the gap halved. A very
 * long game would meet each position with ever new targets, so it is scored exactly. */
static Score next_target(Bounds bounds) {
    Score ruled_out = VICTORY - (bounds.lower > 0 ? bounds.upper : -bounds.lower);
    if (ruled_out > FARTHEST_HORIZON) {
        return EXACT;
    }
    Score halfway = bounds.lower + (bounds.upper - bounds.lower + 1) / 2;
    if (bounds.lower > 0) {
        Score receded = bounds.upper - ruled_out / 4;
        return receded > halfway ? receded : halfway;
    }
    Score receded = bounds.lower + 1 + ruled_out / 4;
    return receded < halfway ? receded : halfway;
}

static Answer find_quickest(Solver *solver, Question question) {
    Search *search = (Search *)solver;
    Bounds bounds = question.known == WIN ? (Bounds){VICTORY - MAX_DEPTH, VICTORY}
                                          : (Bounds){-VICTORY, MAX_DEPTH - VICTORY};
    search->best_move = NO_MOVE;
    path_restart(&search->path, question.opening);
    bool is_running = true;
    while (is_running && bounds.lower < bounds.upper) {
        is_running = probe(search, next_target(bounds), &bounds);
    }
    return conclude(search, bounds);
}

static Solver *open_search(Game *game, Budget *budget, Score ply) {
    Search *search = game != NULL ? budget_take(budget, 1, sizeof(Search)) : NULL;
    if (search == NULL || !path_open(&search->path, game, budget) ||
        !table_open(&search->table, budget, game->key_words)) {
        return NULL;
    }
    search->solver.answer = ply == 0 ? find_outcome : find_quickest;
    search->ply = ply;
    return &search->solver;
}

Solver *alpha_beta_solver(Game *game, Budget *budget) {
    return open_search(game, budget, 0);
}

Solver *quickest_solver(Game *game, Budget *budget) {
    return open_search(game, budget, 1);
}
