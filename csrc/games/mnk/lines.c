#include "games/mnk/lines.h"

static bool is_on_board(const Board *board, int row, int column) {
    return 0 <= row && row < board->rows && 0 <= column && column < board->columns;
}

int mnk_lines(const Board *board, Line lines[MAX_LINES]) {
    int reach = board->k - 1;
    int count = 0;
    for (int i = 0; i < (reach == 0 && !board->is_exact ? 1 : DIRECTIONS); i++) {
        int step = DOWN[i] * board->columns + ACROSS[i];
        for (int start = 0; start < board_size(board); start++) {
            int row = start / board->columns;
            int column = start % board->columns;
            if (is_on_board(board, row - DOWN[i], column - ACROSS[i])) {
                continue;
            }
            for (int n = reach; is_on_board(board, row + n * DOWN[i], column + n * ACROSS[i]);
                 n++) {
                int first = start + (n - reach) * step;
                bool goes_on =
                    is_on_board(board, row + (n + 1) * DOWN[i], column + (n + 1) * ACROSS[i]);
                int before = board->is_exact && n > reach ? first - step : NO_FLANK;
                int after = board->is_exact && goes_on ? first + board->k * step : NO_FLANK;
                lines[count++] =
                    (Line){(int16_t)first, (int16_t)step, {(int16_t)before, (int16_t)after}};
            }
        }
    }
    return count;
}

static int run_length(const Board *board, int cell, int down, int across) {
    int length = 0;
    int row = cell / board->columns + down;
    int column = cell % board->columns + across;
    while (is_on_board(board, row, column) &&
           board->cells[row * board->columns + column] == board->cells[cell]) {
        length++;
        row += down;
        column += across;
    }
    return length;
}

bool completes_line(const Board *board, int cell) {
    for (int i = 0; i < DIRECTIONS; i++) {
        int length = run_length(board, cell, -DOWN[i], -ACROSS[i]) + 1 +
                     run_length(board, cell, DOWN[i], ACROSS[i]);
        if (board->is_exact ? length == board->k : length >= board->k) {
            return true;
        }
    }
    return false;
}
