/* The lines of a board: every run of k cells that would win. */
#ifndef ZAIDIMAS_GAMES_MNK_LINES_H
#define ZAIDIMAS_GAMES_MNK_LINES_H

#include "games/board.h"

enum { DIRECTIONS = 4, MAX_LINES = DIRECTIONS * MAX_CELLS };

static const int DOWN[DIRECTIONS] = {0, 1, 1, 1};
static const int ACROSS[DIRECTIONS] = {1, 0, 1, -1};

enum { NO_FLANK = -1 };

/* Its cells are first, first + step, ..., first + (k - 1) * step. Under the exact rule it does not
 * win for a colour that has a stone on a flank: the cell just before it, or the one just after. */
typedef struct {
    int16_t first;
    int16_t step;
    int16_t flanks[2]; /* NO_FLANK off the board, and wherever a longer line wins too */
} Line;

/* Returns how many there are. Those of one row, column or diagonal come together, in order. */
int mnk_lines(const Board *board, Line lines[MAX_LINES]);

/* Whether the stone on a cell is in a line that wins. */
bool completes_line(const Board *board, int cell);

static inline bool is_flanked_by(const Board *board, Line line, Colour colour) {
    return (line.flanks[0] != NO_FLANK && board->cells[line.flanks[0]] == colour) ||
           (line.flanks[1] != NO_FLANK && board->cells[line.flanks[1]] == colour);
}

#endif
