/* All that can be said of a Hex position without searching. */
#ifndef ZAIDIMAS_GAMES_HEX_STUDY_H
#define ZAIDIMAS_GAMES_HEX_STUDY_H

#include "games/hex/connections.h"
#include "games/hex/inferior.h"

/* A proof has a carrier too: its winner still wins if every other empty cell is given away. */
typedef struct {
    Outcome outcome; /* for the side to move, or UNKNOWN */
    int move;        /* the one that wins; NO_MOVE if any does */
    Cells carrier;   /* of the proof; until there is one, of what refutes the moves not `open` */
    Cells open;      /* the moves that may yet win */
    float odds;      /* above 1 if the side to move seems the better off */
} Standing;

/* `inferior` comes from filling the graph. Unless that decides the position, `order` receives
 * the open moves with the most promising first. */
Standing study_position(Deduction *deduction, const Graph *graph, Colour turn,
                        const Inferior *inferior, Prunings prunings, uint8_t order[CELL_BITS]);

#endif
