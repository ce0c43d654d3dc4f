#include "games/board.h"

typedef struct {
    bool flips_rows;
    bool flips_columns;
    bool transposes;
} Motion;

static const Motion MOTIONS[MAX_SYMMETRIES] = {
    {false, false, false}, {true, true, false}, {true, false, false}, {false, true, false},
    {false, false, true},  {true, true, true},  {true, false, true},  {false, true, true},
};

static int moved(const Board *board, Motion motion, int cell) {
    int row = cell / board->columns;
    int column = cell % board->columns;
    row = motion.flips_rows ? board->rows - 1 - row : row;
    column = motion.flips_columns ? board->columns - 1 - column : column;
    return motion.transposes ? column * board->columns + row : row * board->columns + column;
}

void board_symmetries(const Board *board, int most, Symmetries *symmetries) {
    int count = board->rows == board->columns ? MAX_SYMMETRIES : MAX_SYMMETRIES / 2;
    symmetries->count = count < most ? count : most;
    for (int i = 0; i < symmetries->count; i++) {
        for (int cell = 0; cell < board_size(board); cell++) {
            symmetries->image[i][cell] = (uint16_t)moved(board, MOTIONS[i], cell);
        }
    }
}

bool board_is_symmetric(const Board *board, const uint16_t image[MAX_CELLS]) {
    for (int cell = 0; cell < board_size(board); cell++) {
        if (board->cells[cell] != board->cells[image[cell]]) {
            return false;
        }
    }
    return true;
}

Board board_after(const Board *board, int cell) {
    Board after = *board;
    if (cell >= 0) {
        after.cells[cell] = (uint8_t)board->turn;
        after.turn = opponent(board->turn);
    }
    return after;
}

int board_count_empty(const Board *board) {
    int count = 0;
    for (int cell = 0; cell < board_size(board); cell++) {
        count += board->cells[cell] == EMPTY;
    }
    return count;
}

int board_remoteness(const Board *board, int cell) {
    int down = 2 * (cell / board->columns) - (board->rows - 1);
    int across = 2 * (cell % board->columns) - (board->columns - 1);
    return down * down + across * across;
}
