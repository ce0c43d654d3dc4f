/* The order in which to try the moves of a Hex position, and a first guess at what each will cost
 * to prove. No proof depends on either. */
#ifndef ZAIDIMAS_GAMES_HEX_GUESS_H
#define ZAIDIMAS_GAMES_HEX_GUESS_H

#include "games/hex/circuit.h"
#include "games/hex/study.h"

/* How often each move has lately been the one that won, from 0 to 1. It starts zeroed. */
typedef struct {
    /* By the colour, by how many plies ago less one, by the move made then, and by the move. */
    float won_after[2][RECENT_MOVES][CELL_BITS][CELL_BITS];
} History;

void history_add(History *history, const HexPosition *at, int winning_move);

/* What has been found out about a position. */
typedef struct {
    const HexPosition *at;
    const Connections *mine; /* of the side to move */
    const Connections *theirs;
    const Cells *gains; /* for each move, the cells that it captures or makes dead */
    const History *history;
} Evidence;

/* Lists some moves in a node, with their efforts. If `drops_gained`, it leaves out the moves that a
 * listed one gains. */
void list_guesses(const Evidence *evidence, CurrentMeter *measure_current, Cells moves,
                  bool drops_gained, ProofNode *node);

#endif
