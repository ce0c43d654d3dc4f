/* The known ways for one colour to join its edges. Each needs only some empty cells, its carrier.
 */
#ifndef ZAIDIMAS_GAMES_HEX_WINS_H
#define ZAIDIMAS_GAMES_HEX_WINS_H

#include "games/cells.h"
#include "games/solver.h"

enum { USUAL_WINS = 40, MAX_WINS = USUAL_WINS + CELL_BITS };

/* All of these win if the colour moves first. */
typedef struct {
    int count;
    Cells carriers[MAX_WINS];
    Cells common;   /* the cells that all of them need: the other colour must play in one */
    Cells smallest; /* of the carriers */
    int key;        /* the first move for the smallest; NO_MOVE if it needs none */
    bool is_linked; /* one of them wins even if the other colour moves first, */
    Cells link;     /* and this is the smallest such carrier */
} Wins;

void wins_clear(Wins *wins, Cells empty);

void wins_add(Wins *wins, Cells carrier, int key);

/* Adds to `cover` a few cells, so that for each of some moves that is not in `common` it holds a
 * carrier without that move. */
Cells wins_cover(const Wins *wins, Cells moves, Cells cover);

#endif
