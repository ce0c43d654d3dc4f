/* A Hex position as each colour sees it: empty cells, and the groups of its stones between them. */
#ifndef ZAIDIMAS_GAMES_HEX_GRAPH_H
#define ZAIDIMAS_GAMES_HEX_GRAPH_H

#include "games/cells.h"
#include "games/hex/grid.h"

/* A cell touches at most three groups, and one that is kept has at least three liberties. */
enum { EDGES = 2, MAX_GROUPS = EDGES + CELL_BITS + 1 };

/* A group is known by its liberties: the empty cells that touch it. The first two are the edges,
 * with all that is joined to them. Any set here may still name cells that have been filled. */
typedef struct {
    Cells beside[CELL_BITS]; /* on the board, or across a group with only those two liberties */
    Cells groups[MAX_GROUPS];
    int group_count;
    bool has_won;
} View;

typedef struct {
    Cells empty;
    Cells stones[2]; /* those added since the graph was made */
    View views[2];
} Graph;

/* The board must have at most 64 empty cells. `places` receives where each is on the board. */
void graph_from_board(Graph *graph, const Board *board, Move places[CELL_BITS]);

void graph_add_stones(Graph *graph, Colour colour, Cells stones);

/* For each empty cell, the others that a colour's stone there would be joined to,
 * directly or across a group; across an edge only if `across_edges`. */
void graph_neighbours(const Graph *graph, Colour colour, bool across_edges,
                      Cells neighbours[CELL_BITS]);

#endif
