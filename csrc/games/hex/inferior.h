/* Cells that can be filled, or left untried, without changing who wins. */
#ifndef ZAIDIMAS_GAMES_HEX_INFERIOR_H
#define ZAIDIMAS_GAMES_HEX_INFERIOR_H

#include "games/hex/graph.h"

/* A cell is dead if its colour can never decide the game. A colour has captured
 * a pair of cells if its stone on either makes the other dead. */
typedef struct {
    Cells dead;                  /* the cells that were filled as dead */
    Cells captured[2];           /* and as captured, by each colour */
    Cells killers[2][CELL_BITS]; /* of each cell left: where a colour's stone would make it dead */
} Inferior;

/* Fills dead and captured cells, as far as `prunings` allows, until there are no more.
 * It adds to what `inferior` holds. */
void fill_inferior_cells(Graph *graph, Prunings prunings, Inferior *inferior);

#endif
