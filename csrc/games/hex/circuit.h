/* Shannon's way to judge a Hex position: wire a colour's cells together, and put a voltage
 * across its edges. It only orders the search; no proof depends on it. */
#ifndef ZAIDIMAS_GAMES_HEX_CIRCUIT_H
#define ZAIDIMAS_GAMES_HEX_CIRCUIT_H

#include "games/hex/connections.h"

/* Returns the current, which is above 0, and gives each empty cell's share of it. */
typedef float CurrentMeter(const Graph *graph, Colour colour, const Connections *connections,
                           float shares[CELL_BITS]);

#endif
