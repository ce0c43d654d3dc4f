/* The Grundy value of a position is the least number that none of its children has. */
#include <string.h>

#include "games/search/path.h"
#include "games/search/search.h"
#include "games/table.h"

enum { FIRST_CAPACITY = 1024 };

/* A frame with n moves has a value of at most n, so it owns n + 1 flags, one for
 * each value that a child may take from it. They are stacked as the frames are. */
typedef struct {
    Solver solver;
    Path path;
    PositionTable table; /* holds each value plus one */
    bool *taken;
    size_t used;
    size_t capacity;
} Grundy;

static bool push_flags(Grundy *grundy, size_t count) {
    if (grundy->used + count > grundy->capacity) {
        size_t capacity = 2 * (grundy->used + count);
        bool *taken = budget_take(grundy->path.budget, capacity, sizeof(bool));
        if (taken == NULL) {
            return false;
        }
        memcpy(taken, grundy->taken, grundy->used * sizeof(bool));
        memory_give_back(&grundy->path.budget->memory, grundy->taken);
        grundy->taken = taken;
        grundy->capacity = capacity;
    }
    memset(grundy->taken + grundy->used, 0, count * sizeof(bool));
    grundy->used += count;
    return true;
}

/* Readies the top frame. Returns true if it needs no moves tried; its value is then in `best`. */
static bool enter(Grundy *grundy) {
    Frame *frame = path_top(&grundy->path);
    uint64_t found = position_table_find(&grundy->table, frame->key);
    frame->best = found != 0 ? (int32_t)(found - 1) : 0;
    if (found != 0) {
        return true;
    }
    Survey survey = path_survey(&grundy->path);
    if (survey.outcome == WIN || survey.outcome == DRAW) {
        grundy->path.flaw = FLAW_NOT_NORMAL;
    }
    return survey.outcome != UNKNOWN || !push_flags(grundy, (size_t)survey.moves + 1);
}

/* Hands the top frame's value to its parent. Returns true if that finishes the parent. */
static bool ascend(Grundy *grundy) {
    int32_t value = path_top(&grundy->path)->best;
    grundy->path.depth--;
    Frame *frame = path_top(&grundy->path);
    size_t first = grundy->used - (size_t)frame->moves - 1;
    if (value < frame->moves) {
        grundy->taken[first + (size_t)value] = true;
    }
    if (frame->tried < frame->moves) {
        return false;
    }
    while (grundy->taken[first + (size_t)frame->best]) {
        frame->best++;
    }
    grundy->used = first;
    position_table_put(&grundy->table, frame->key, (uint64_t)frame->best + 1);
    return true;
}

static SolverAnswer find_grundy(Solver *solver, Question question) {
    Grundy *grundy = (Grundy *)solver;
    Path *path = &grundy->path;
    path_restart(path, question.opening);
    bool finished = enter(grundy);
    while (path->flaw == FLAW_NONE && (!finished || path->depth > 0)) {
        if (finished) {
            finished = ascend(grundy);
        } else if (path_descend(path)) {
            finished = enter(grundy);
        } else {
            break;
        }
    }
    if (!path_settle(path)) {
        return (SolverAnswer){.outcome = UNKNOWN, .flaw = path->flaw};
    }
    int32_t value = path_top(path)->best;
    return (SolverAnswer){.outcome = value == 0 ? LOSS : WIN, .move = NO_MOVE, .number = value};
}

Solver *grundy_solver(Game *game, Budget *budget) {
    Grundy *grundy = game != NULL ? budget_take(budget, 1, sizeof(Grundy)) : NULL;
    if (grundy == NULL || !path_open(&grundy->path, game, budget) ||
        !position_table_open(&grundy->table, budget, game->key_words)) {
        return NULL;
    }
    grundy->solver.answer = find_grundy;
    grundy->capacity = FIRST_CAPACITY;
    grundy->taken = budget_take(budget, grundy->capacity, sizeof(bool));
    return grundy->taken != NULL ? &grundy->solver : NULL;
}
