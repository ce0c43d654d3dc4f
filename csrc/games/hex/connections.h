/* Virtual connections, found by Anshelevich's H-search.
 *
 * Two points, each a group or an empty cell, have a link if their colour can join
 * them even when the other moves first, and a threat if it can when it moves first
 * itself. From links with carriers that do not meet, and from threats, come more:
 *
 *     link(a, group) and link(group, b)      give link(a, b)
 *     link(a, cell) and link(cell, b)        give threat(a, b), by playing the cell
 *     threats(a, b) with no cell in common   give link(a, b)
 *
 * Between two empty cells only neighbours and bridges are used. That loses little,
 * and spares most of the work. */
#ifndef ZAIDIMAS_GAMES_HEX_CONNECTIONS_H
#define ZAIDIMAS_GAMES_HEX_CONNECTIONS_H

#include "base/budget.h"
#include "games/hex/graph.h"
#include "games/hex/wins.h"

/* What one colour has. */
typedef struct {
    Wins wins;
    Cells neighbours[CELL_BITS]; /* of each cell, but not across the edges */
    Cells bridged[CELL_BITS];    /* the other cells with which it shares two neighbours */
    Cells linked[EDGES];         /* the cells that have a link to each edge */
} Connections;

/* Where new connections may start. From nowhere, only a win by one stone is seen. */
typedef enum { FROM_NOWHERE, FROM_EDGES, FROM_ALL_GROUPS } Origins;

typedef struct Deduction Deduction;

/* Room for any number of searches. Returns NULL, with the budget stopped, if memory is short. */
Deduction *deduction_open(Budget *budget);

void deduce_connections(Deduction *deduction, const Graph *graph, Colour colour, Origins origins,
                        Connections *connections);

#endif
