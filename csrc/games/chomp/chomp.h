/* Chomp. Nobody may bite the poison, and whoever is left with it alone has lost.
 * Each function returns NULL, with the budget stopped, if memory is short. */
#ifndef ZAIDIMAS_GAMES_CHOMP_CHOMP_H
#define ZAIDIMAS_GAMES_CHOMP_CHOMP_H

#include "base/budget.h"
#include "games/board.h"
#include "games/search/game.h"

/* The rules, for the general search. */
Game *chomp_game(const Board *board, Prunings prunings, Budget *budget);

/* Finds every losing shape inside the board's. It needs one bit for each shape. */
Solver *chomp_solver(const Board *board, Prunings prunings, Budget *budget);

#endif
