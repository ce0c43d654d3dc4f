/* The proof-number search for Hex, on a board with at most 64 empty cells. */
#ifndef ZAIDIMAS_GAMES_HEX_PROVER_H
#define ZAIDIMAS_GAMES_HEX_PROVER_H

#include "base/budget.h"
#include "games/board.h"
#include "games/solver.h"

/* Returns NULL, with the budget stopped, if memory is short. */
Solver *hex_prover(const Board *board, Prunings prunings, Budget *budget);

#endif
