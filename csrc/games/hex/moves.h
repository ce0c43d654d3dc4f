/* Moves that need not be tried, because none of them can be the only way to win. */
#ifndef ZAIDIMAS_GAMES_HEX_MOVES_H
#define ZAIDIMAS_GAMES_HEX_MOVES_H

#include "games/hex/graph.h"

/* Those of some moves that a reply would make dead. `killers` has those replies for each cell.
 * The proof needs one of them, which is added to `carrier`. */
Cells vulnerable_moves(Cells moves, const Cells killers[CELL_BITS], Cells empty, Cells *carrier);

/* Some moves, less those that another cell of `betters` would make dead if the mover took it.
 * `killers` has the mover's stones that would do so. */
Cells without_killed_moves(Cells moves, const Cells killers[CELL_BITS], Cells betters);

/* Cells that a colour's stone on a cell would capture or make dead, so that a move on one of them
 * is no better. `neighbours` are the colour's, across its edges too. */
Cells cells_gained(const View *view, const Cells neighbours[CELL_BITS], int cell);

/* The image of some cells under the half turn, on a board whose `count` cells it reverses. */
Cells half_turned(Cells cells, int count);

/* Keeps one of each two moves that the half turn exchanges. */
Cells without_twins(Cells moves, int count);

#endif
