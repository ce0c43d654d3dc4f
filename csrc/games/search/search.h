/* The general exact searches. Each returns NULL, with the budget stopped, if memory is short,
 * or was short already and left `game` NULL. */
#ifndef ZAIDIMAS_GAMES_SEARCH_SEARCH_H
#define ZAIDIMAS_GAMES_SEARCH_SEARCH_H

#include "base/budget.h"
#include "games/search/game.h"

/* Finds the outcome and a best move; and if the game has margins, the margin as the number. */
Solver *alpha_beta_solver(Game *game, Budget *budget);

/* Told that a position is won or lost, finds the quickest win or the longest defence. */
Solver *quickest_solver(Game *game, Budget *budget);

/* Finds Grundy values. Every game must end with a loss for the side to move. */
Solver *grundy_solver(Game *game, Budget *budget);

#endif
