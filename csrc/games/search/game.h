/* The interface through which the general search sees every game.
 *
 * A node is a block of `node_size` bytes whose layout only its game knows. The
 * search may move a node, so it holds no pointers into itself. A game that
 * fails stops the budget, and then whatever it returns is ignored. */
#ifndef ZAIDIMAS_GAMES_SEARCH_GAME_H
#define ZAIDIMAS_GAMES_SEARCH_GAME_H

#include <stdbool.h>
#include <stddef.h>

#include "games/solver.h"

/* A margin is by how much a finished game is won, in a unit of the game's choice. Its size is
 * below this. */
enum { MARGIN_LIMIT = 1 << 29 };

/* A first look at a position, from the side to move. */
typedef struct {
    Outcome outcome;  /* UNKNOWN while the game goes on */
    int moves;        /* how many are worth trying; at least one while the game goes on */
    int soonest_win;  /* the mover cannot win in fewer plies than this, */
    int soonest_loss; /* nor lose in fewer than this; 0 claims nothing */
    int32_t margin;   /* of a finished game that `has_margins` */
} Survey;

typedef struct Game Game;
struct Game {
    size_t node_size;
    size_t key_words;
    int nodes_per_poll; /* how many it can visit in about a millisecond */

    /* Writes the position that the game was made for. */
    void (*start)(Game *game, void *node);

    /* Comes before `move` and `play`, and may leave notes for them in the node. */
    Survey (*survey)(Game *game, void *node);

    /* The moves worth trying, the most promising first. */
    Move (*move)(Game *game, const void *node, int index);

    void (*play)(Game *game, const void *node, Move move, void *child);

    /* Positions with equal keys must have equal values. Symmetric ones should have equal keys. */
    void (*key)(Game *game, const void *node, uint64_t *key);

    /* Whether the side that played into this node is to move in it too. NULL if that is never so.
     */
    bool (*moves_again)(Game *game, const void *node);

    /* Whether the search should tell games with the same outcome apart by their margins. */
    bool has_margins;
};

#endif
