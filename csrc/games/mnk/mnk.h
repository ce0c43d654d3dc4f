/* k in a row. A game or a solver is NULL, with the budget stopped, if memory is short. */
#ifndef ZAIDIMAS_GAMES_MNK_MNK_H
#define ZAIDIMAS_GAMES_MNK_MNK_H

#include "games/estimate.h"
#include "games/search/game.h"

/* The rules, for the general search. */
Game *mnk_game(const Board *board, Prunings prunings, Budget *budget);

/* Proof-number search on the live lines. With over 64 cells that matter, or under the exact rule,
 * it is the general search. */
Solver *mnk_solver(const Board *board, Prunings prunings, Budget *budget);

/* How many nodes to give the search for threats (threats/duel.h) before that solver is asked. */
uint64_t mnk_nodes_for_threats(const Board *board, Prunings prunings);

Estimator mnk_estimate;
Playout mnk_playout;

#endif
