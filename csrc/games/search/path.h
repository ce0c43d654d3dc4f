/* The line of play that a search is in, as a stack with a frame for each position. It lives on
 * the heap, so a game may be millions of moves deep, and it notices a game that goes round in a
 * circle. */
#ifndef ZAIDIMAS_GAMES_SEARCH_PATH_H
#define ZAIDIMAS_GAMES_SEARCH_PATH_H

#include "base/budget.h"
#include "games/search/game.h"

enum { MAX_DEPTH = 1 << 22 };

typedef struct {
    int moves;
    int tried;
    int32_t target; /* `target` and `best` are for the search to use */
    int32_t best;
    bool moves_again; /* the side to move is the same as in the frame below */
    uint64_t key[];   /* the node follows the key */
} Frame;

typedef struct {
    Game *game;
    Budget *budget;
    Flaw flaw;
    int depth; /* of the top frame; the root's is 0 */
    int capacity;
    int unpolled; /* nodes that the budget has not been told of */
    size_t frame_size;
    char *frames;
} Path;

/* Returns false, with the budget stopped, if memory is short. */
bool path_open(Path *path, Game *game, Budget *budget);

/* Makes the game's start, or the position after an opening, the only frame. */
void path_restart(Path *path, Move opening);

/* Plays the top frame's next move and pushes the result, which may move every frame.
 * Returns false if the search must end. */
bool path_descend(Path *path);

/* Surveys the top frame, and readies its moves. */
Survey path_survey(Path *path);

/* The move that the top frame tried last. */
Move path_last_move(const Path *path);

/* Tells the budget of the last nodes. Returns whether the search ended by itself, unflawed. */
bool path_settle(Path *path);

static inline Frame *path_frame(const Path *path, int depth) {
    return (Frame *)(void *)(path->frames + (size_t)depth * path->frame_size);
}

static inline Frame *path_top(const Path *path) {
    return path_frame(path, path->depth);
}

#endif
