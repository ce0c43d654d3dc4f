/* Hex. White joins the top to the bottom, and Black the left to the right.
 * Each function returns NULL, with the budget stopped, if memory is short. */
#ifndef ZAIDIMAS_GAMES_HEX_HEX_H
#define ZAIDIMAS_GAMES_HEX_HEX_H

#include "base/budget.h"
#include "games/board.h"
#include "games/search/game.h"

/* The rules, for the general search. */
Game *hex_game(const Board *board, Prunings prunings, Budget *budget);

#endif
