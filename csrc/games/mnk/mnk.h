/* k in a row. Each function returns NULL, with the budget stopped, if memory is short. */
#ifndef ZAIDIMAS_GAMES_MNK_MNK_H
#define ZAIDIMAS_GAMES_MNK_MNK_H

#include "base/budget.h"
#include "games/board.h"
#include "games/search/game.h"

/* The rules, for the general search. */
Game *mnk_game(const Board *board, Prunings prunings, Budget *budget);

#endif
