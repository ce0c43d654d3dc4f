/* A position of k in a row as nothing but its live lines: for each colour, those
 * that the other has not yet blocked. */
#ifndef ZAIDIMAS_GAMES_MNK_LIVE_H
#define ZAIDIMAS_GAMES_MNK_LIVE_H

#include "games/board.h"
#include "games/cells.h"
#include "games/solver.h"

/* The potential of a line is WHOLE_LINE, halved for each stone that it lacks. */
enum { MAX_LIVE = 256, WHOLE_LINE = 1 << MAX_SIDE };

typedef struct {
    int count;
    Cells span;      /* all the cells of these lines, filled or not */
    Cells finishers; /* the cells that would complete one */
    uint8_t lacking[MAX_LIVE];
    Cells cells[MAX_LIVE];
} Lines;

typedef struct {
    Colour turn;
    Cells empty; /* only the cells in some live line; no other can matter */
    Lines lines[2];
} Live;

/* Numbers the empty cells of the live lines, and gives their `places` on the board.
 * Returns false if there are too many cells or lines. The game must not be over. */
bool live_from_board(Live *live, const Board *board, Move places[CELL_BITS]);

/* The lines after their colour has played a cell, which leaves `empty`. `after` may be `lines`. */
void lines_advance(const Lines *lines, int cell, Cells empty, Lines *after);

/* The lines after the other colour has played a cell. `after` may be `lines`. */
void lines_block(const Lines *lines, int cell, Lines *after);

/* The position after a move that does not win. `after` may be `live` itself. */
void live_play(const Live *live, int cell, Live *after);

#endif
