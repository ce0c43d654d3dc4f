#include "games/search/path.h"

#include <string.h>

enum { FIRST_CAPACITY = 16 };

static void *node_of(const Path *path, Frame *frame) {
    return frame->key + path->game->key_words;
}

bool path_open(Path *path, Game *game, Budget *budget) {
    size_t size = sizeof(Frame) + game->key_words * sizeof(uint64_t) + game->node_size;
    *path = (Path){.game = game,
                   .budget = budget,
                   .capacity = FIRST_CAPACITY,
                   .frame_size = round_up(size, sizeof(uint64_t))};
    path->frames = budget_take(budget, FIRST_CAPACITY, path->frame_size);
    return path->frames != NULL;
}

void path_restart(Path *path, Move opening) {
    Game *game = path->game;
    Frame *root = path_frame(path, 0);
    path->depth = 0;
    if (opening == NO_MOVE) {
        game->start(game, node_of(path, root));
    } else {
        void *start = node_of(path, path_frame(path, 1));
        game->start(game, start);
        game->survey(game, start);
        game->play(game, start, opening, node_of(path, root));
    }
    game->key(game, node_of(path, root), root->key);
}

static bool grow(Path *path) {
    if (path->capacity >= MAX_DEPTH) {
        path->flaw = FLAW_TOO_DEEP;
        return false;
    }
    char *frames = budget_take(path->budget, 2 * (size_t)path->capacity, path->frame_size);
    if (frames == NULL) {
        return false;
    }
    memcpy(frames, path->frames, (size_t)path->capacity * path->frame_size);
    memory_give_back(&path->budget->memory, path->frames);
    path->frames = frames;
    path->capacity *= 2;
    return true;
}

/* Brent's cycle detection: a path that goes round in a circle sooner or later meets again the
 * position that it had when its depth was last a power of two. */
static bool has_circled(const Path *path) {
    if (path->depth < FIRST_CAPACITY) {
        return false;
    }
    int landmark = 1 << (31 - __builtin_clz((unsigned)path->depth - 1));
    return memcmp(path_top(path)->key, path_frame(path, landmark)->key,
                  path->game->key_words * sizeof(uint64_t)) == 0;
}

bool path_settle(Path *path) {
    bool was_running = !budget_stopped(path->budget);
    budget_spend(path->budget, (uint64_t)path->unpolled);
    path->unpolled = 0;
    return was_running && path->flaw == FLAW_NONE;
}

bool path_descend(Path *path) {
    Game *game = path->game;
    if (path->depth + 1 == path->capacity && !grow(path)) {
        return false;
    }
    if (++path->unpolled >= game->nodes_per_poll) {
        path_settle(path);
    }
    Frame *parent = path_top(path);
    Frame *child = path_frame(path, ++path->depth);
    const void *node = node_of(path, parent);
    game->play(game, node, game->move(game, node, parent->tried++), node_of(path, child));
    game->key(game, node_of(path, child), child->key);
    child->moves_again = game->moves_again != NULL && game->moves_again(game, node_of(path, child));
    if (budget_stopped(path->budget)) {
        return false;
    }
    path->flaw = has_circled(path) ? FLAW_LOOPS : FLAW_NONE;
    return path->flaw == FLAW_NONE;
}

Survey path_survey(Path *path) {
    Frame *frame = path_top(path);
    Survey survey = path->game->survey(path->game, node_of(path, frame));
    frame->moves = survey.moves;
    frame->tried = 0;
    return survey;
}

Move path_last_move(const Path *path) {
    Frame *frame = path_top(path);
    return path->game->move(path->game, node_of(path, frame), frame->tried - 1);
}
