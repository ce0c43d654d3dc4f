/* The geometry of the Hex board. The neighbours of a cell go round it in this order:
 *
 *        0 1          a1 b1 c1
 *       5 . 2          a2 b2 c2
 *        4 3            a3 b3 c3
 */
#ifndef ZAIDIMAS_GAMES_HEX_GRID_H
#define ZAIDIMAS_GAMES_HEX_GRID_H

#include <stdbool.h>

#include "games/board.h"
#include "games/solver.h"

enum { RING = 6, OFF_BOARD = -1, UNREACHABLE = MAX_CELLS };

/* A colour's two edges: top and bottom, or left and right. */
typedef enum { NEAR_EDGE, FAR_EDGE } Edge;

/* The neighbour in one of the six directions, or OFF_BOARD. */
int hex_neighbour(const Board *board, int cell, int direction);

bool hex_touches(const Board *board, int cell, Colour colour, Edge edge);

/* For each cell, the fewest stones that a colour must add to join it to an edge, one on the cell
 * itself included; or UNREACHABLE. */
void hex_distances(const Board *board, Colour colour, Edge edge, int distances[MAX_CELLS]);

#endif
