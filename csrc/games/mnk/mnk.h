/* k in a row. A game or a solver is NULL, with the budget stopped, if memory is short. */
#ifndef ZAIDIMAS_GAMES_MNK_MNK_H
#define ZAIDIMAS_GAMES_MNK_MNK_H

#include "games/estimate.h"
#include "games/search/game.h"

/* The rules, for the general search. */
Game *mnk_game(const Board *board, Prunings prunings, Budget *budget);

/* Proof-number search on the live lines. With over 64 cells that matter, it can
 * only look for a sequence of threats before it hands over to the general search. */
Solver *mnk_solver(const Board *board, Prunings prunings, Budget *budget);

Estimator mnk_estimate;
Playout mnk_playout;

#endif
