#include "games/mnk/lines.h"

int mnk_lines(const Board *board, Line lines[MAX_LINES]) {
    int reach = board->k - 1;
    int count = 0;
    for (int i = 0; i < (reach == 0 ? 1 : DIRECTIONS); i++) {
        int step = DOWN[i] * board->columns + ACROSS[i];
        int leftmost = ACROSS[i] < 0 ? reach : 0;
        int end = board->columns - (ACROSS[i] > 0 ? reach : 0);
        for (int row = 0; row + DOWN[i] * reach < board->rows; row++) {
            for (int column = leftmost; column < end; column++) {
                lines[count++] = (Line){(int16_t)(row * board->columns + column), (int16_t)step};
            }
        }
    }
    return count;
}
