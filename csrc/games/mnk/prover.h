/* The proof-number search for k in a row, on at most 64 cells that matter. */
#ifndef ZAIDIMAS_GAMES_MNK_PROVER_H
#define ZAIDIMAS_GAMES_MNK_PROVER_H

#include "base/budget.h"
#include "games/board.h"
#include "games/solver.h"

/* Returns NULL if there are more; or, with the budget stopped, if memory is short. */
Solver *mnk_prover(const Board *board, Prunings prunings, Budget *budget);

#endif
