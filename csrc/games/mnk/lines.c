#include "games/mnk/lines.h"

static bool is_on_board(const Board *board, int row, int column) {
    return 0 <= row && row < board->rows && 0 <= column && column < board->columns;
}

int mnk_lines(const Board *board, Line lines[MAX_LINES]) {
    int reach = board->k - 1;
    int count = 0;
    for (int i = 0; i < (reach == 0 ? 1 : DIRECTIONS); i++) {
        int step = DOWN[i] * board->columns + ACROSS[i];
        for (int start = 0; start < board_size(board); start++) {
            int row = start / board->columns;
            int column = start % board->columns;
            if (is_on_board(board, row - DOWN[i], column - ACROSS[i])) {
                continue;
            }
            for (int n = reach; is_on_board(board, row + n * DOWN[i], column + n * ACROSS[i]);
                 n++) {
                lines[count++] = (Line){(int16_t)(start + (n - reach) * step), (int16_t)step};
            }
        }
    }
    return count;
}
