/* The lines of a board: every run of k cells that would win. */
#ifndef ZAIDIMAS_GAMES_MNK_LINES_H
#define ZAIDIMAS_GAMES_MNK_LINES_H

#include "games/board.h"

enum { DIRECTIONS = 4, MAX_LINES = DIRECTIONS * MAX_CELLS };

static const int DOWN[DIRECTIONS] = {0, 1, 1, 1};
static const int ACROSS[DIRECTIONS] = {1, 0, 1, -1};

/* Its cells are first, first + step, ..., first + (k - 1) * step. */
typedef struct {
    int16_t first;
    int16_t step;
} Line;

/* Returns how many there are. Those of one row, column or diagonal come together, in order. */
int mnk_lines(const Board *board, Line lines[MAX_LINES]);

#endif
