/* Alpha-beta with a null window: every probe asks only whether a score reaches a target.
 *
 * A score is for the side to move: 0 for a draw, VICTORY - p for a win and
 * p - VICTORY for a loss, where p is the plies to the end if they matter, and
 * else 0. In a game with margins the margin is added, so the outcome counts first.
 * The table keeps a lower and an upper bound for each position. */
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
    PositionTable table;
    Score highest;  /* no score is above this, or below its negative */
    Score ply;      /* what one more ply takes off a win: 1 or 0 */
    Move best_move; /* of the last probe that reached its target */
} Search;

/* The sign bit of each half is flipped, so that no bounds look like a free slot. */
static const uint64_t SIGNS = 0x8000000080000000U;

static Bounds recall(const Search *search, const Frame *frame) {
    uint64_t found = position_table_find(&search->table, frame->key);
    if (found == 0) {
        return (Bounds){-search->highest, search->highest};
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
    position_table_put(&search->table, frame->key, halves);
}

static Score sign(Score score) {
    return (score > 0) - (score < 0);
}

static Score seen_by_parent(const Search *search, const Frame *child) {
    Score score = child->best - sign(child->best) * search->ply;
    return child->moves_again ? score : -score;
}

/* A move reaches its parent's target exactly if the child reaches the target returned here, where
 * the same side moves again, or else falls short of it. */
static Score target_for_child(const Search *search, Score target, const Frame *child) {
    if (target == EXACT) {
        return EXACT;
    }
    Score needed = target + sign(target) * search->ply;
    return child->moves_again ? needed : 1 - needed;
}

/* Whether the bounds answer the frame's probe. If so, its `best` is set to the answer. */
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
        frame->best = survey.outcome * VICTORY + survey.margin;
        return true;
    }
    Score to_loss = search->ply * (survey.soonest_loss > 1 ? survey.soonest_loss : 1);
    Score to_win = search->ply * (survey.soonest_win > 1 ? survey.soonest_win : 1);
    Bounds reach = {to_loss - search->highest, search->highest - to_win};
    if (!is_root && decides(reach, frame)) {
        return true;
    }
    frame->best = -search->highest;
    return false;
}

/* Hands the top frame's score to its parent. Returns true if that finishes the parent. */
static bool ascend(Search *search) {
    Score score = seen_by_parent(search, path_top(&search->path));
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
            Score wanted = path_top(path)->target;
            if (!path_descend(path)) {
                return false;
            }
            finished = enter(search, target_for_child(search, wanted, path_top(path)));
        }
    }
    Score score = path_top(path)->best;
    bounds->lower = score >= target || target == EXACT ? score : bounds->lower;
    bounds->upper = score < target ? score : bounds->upper;
    return !budget_stopped(path->budget);
}

static SolverAnswer conclude(Search *search, Score score) {
    if (!path_settle(&search->path)) {
        return (SolverAnswer){.outcome = UNKNOWN, .flaw = search->path.flaw};
    }
    Outcome outcome = score >= VICTORY / 2 ? WIN : score <= -VICTORY / 2 ? LOSS : DRAW;
    Score rest = score - outcome * VICTORY;
    return (SolverAnswer){.outcome = outcome,
                          .move = search->best_move,
                          .number = search->ply == 0 ? rest : -outcome * rest};
}

/* The next probe for a score. The first two find its sign, which is all that a game without
 * margins needs. Then the probes move outwards by `stride`, until they can halve a gap. */
static Score next_score_target(Bounds bounds, int64_t stride) {
    if (bounds.lower <= 0 && bounds.upper >= 0) {
        return bounds.upper > 0 ? 1 : 0;
    }
    int64_t half = ((int64_t)bounds.upper - bounds.lower + 1) / 2;
    Score step = (Score)(stride < half ? stride : half);
    return bounds.lower > 0 ? bounds.lower + step : bounds.upper - step + 1;
}

static SolverAnswer find_outcome(Solver *solver, Question question) {
    Search *search = (Search *)solver;
    Bounds bounds = {-search->highest, search->highest};
    search->best_move = NO_MOVE;
    path_restart(&search->path, question.opening);
    bool is_running = true;
    for (int64_t stride = 1; is_running && bounds.lower < bounds.upper;) {
        is_running = probe(search, next_score_target(bounds, stride), &bounds);
        stride = stride < VICTORY ? 2 * stride : stride;
    }
    return conclude(search, bounds.lower);
}

/* The next probe for the length of a game. Short games are cheap to rule out, so the length that
 * is tried grows by a quarter at a time until the game ends within it, and only then is the gap
 * halved. A very long game would meet each position with ever new targets, so it is scored
 * exactly. */
static Score next_length_target(Bounds bounds) {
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

static SolverAnswer find_quickest(Solver *solver, Question question) {
    Search *search = (Search *)solver;
    Bounds bounds = question.known == WIN ? (Bounds){VICTORY - MAX_DEPTH, VICTORY}
                                          : (Bounds){-VICTORY, MAX_DEPTH - VICTORY};
    search->best_move = NO_MOVE;
    path_restart(&search->path, question.opening);
    bool is_running = true;
    while (is_running && bounds.lower < bounds.upper) {
        is_running = probe(search, next_length_target(bounds), &bounds);
    }
    return conclude(search, bounds.lower);
}

static Solver *open_search(Game *game, Budget *budget, Score ply) {
    Search *search = game != NULL ? budget_take(budget, 1, sizeof(Search)) : NULL;
    if (search == NULL || !path_open(&search->path, game, budget) ||
        !position_table_open(&search->table, budget, game->key_words)) {
        return NULL;
    }
    search->solver.answer = ply == 0 ? find_outcome : find_quickest;
    search->highest = VICTORY + (game->has_margins ? MARGIN_LIMIT : 0);
    search->ply = ply;
    return &search->solver;
}

Solver *alpha_beta_solver(Game *game, Budget *budget) {
    return open_search(game, budget, 0);
}

Solver *quickest_solver(Game *game, Budget *budget) {
    return open_search(game, budget, 1);
}
