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
 * The carrier of a link or a threat is the empty cells that it needs.
 * Between two empty cells only neighbours and bridges are used. That loses little,
 * and spares most of the work. */
#ifndef ZAIDIMAS_GAMES_HEX_CONNECTIONS_H
#define ZAIDIMAS_GAMES_HEX_CONNECTIONS_H

#include "games/hex/graph.h"
#include "games/hex/wins.h"

/* What one colour has. Proofs use only its wins. */
typedef struct {
    Wins wins;
    Cells neighbours[CELL_BITS]; /* of each cell, but not across the edges */
    Cells bridged[CELL_BITS];    /* the other cells with which it shares two neighbours */
    int link_counts[CELL_BITS];  /* from each cell to groups */
    Cells linked[EDGES];         /* the cells that have a link to each edge */
    Cells threatening;           /* the cells with a link to one edge and a threat to the other */
    Cells joiners;               /* the cells that would link a group to an edge at last */
    Cells keys;                  /* the first moves of the wins that were deduced */
} Connections;

/* Where new connections may start. From nowhere, only a win by one stone is seen. */
typedef enum { FROM_NOWHERE, FROM_EDGES, FROM_ALL_GROUPS } Origins;

typedef struct Deduction Deduction;

/* Adds to the wins that `connections` holds, and sets its other members. It may end early once the
 * edges are linked. */
typedef void ConnectionSearch(Deduction *deduction, const Graph *graph, Colour colour,
                              Origins origins, Connections *connections);

#endif
