/* The Game of every board on which the players take turns to add a stone. */
#ifndef ZAIDIMAS_GAMES_SEARCH_STONES_H
#define ZAIDIMAS_GAMES_SEARCH_STONES_H

#include "base/budget.h"
#include "games/board.h"
#include "games/search/game.h"

/* What the rules of one such game make of a position. */
typedef struct {
    bool is_lost;           /* the last stone won */
    int lacking[2];         /* for each colour, the fewest more stones that could win */
    Move forced;            /* wins at once, or else stops the opponent from that; or NO_MOVE */
    int promise[MAX_CELLS]; /* of each empty cell; the highest is tried first */
} Assessment;

typedef void Assess(const Board *board, Assessment *assessment);

/* `symmetries` is how many of those in board.h the rules respect.
 * Returns NULL, with the budget stopped, if memory is short. */
Game *stones_game(const Board *board, Assess *assess, int symmetries, Prunings prunings,
                  Budget *budget);

#endif
