/* Hex. White joins the top to the bottom, and Black the left to the right.
 * A game or a solver is NULL, with the budget stopped, if memory is short. */
#ifndef ZAIDIMAS_GAMES_HEX_HEX_H
#define ZAIDIMAS_GAMES_HEX_HEX_H

#include "games/estimate.h"
#include "games/search/game.h"

/* The rules, for the general search. */
Game *hex_game(const Board *board, Prunings prunings, Budget *budget);

/* Proof-number search with virtual connections. */
Solver *hex_solver(const Board *board, Prunings prunings, Budget *budget);

Estimator hex_estimate;
Playout hex_playout;

#endif
