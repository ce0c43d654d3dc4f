/* Decompositions. A region is a connected set of empty cells with only stones and edges around it.
 */
#ifndef ZAIDIMAS_GAMES_HEX_REGIONS_H
#define ZAIDIMAS_GAMES_HEX_REGIONS_H

#include "games/hex/connections.h"
#include "games/hex/inferior.h"

/* Fills one region that is settled, and returns whether there was one. A region is dead if it
 * touches at most one group of some colour, and captured if it touches two and links them. */
bool fill_settled_region(ConnectionSearch *deduce, Deduction *deduction, Graph *graph,
                         Inferior *inferior);

#endif
