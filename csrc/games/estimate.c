#include "games/estimate.h"

#include <string.h>

static void swap(uint16_t *cells, int i, int j) {
    uint16_t cell = cells[i];
    cells[i] = cells[j];
    cells[j] = cell;
}

/* Leaves the first `kept` where they are. */
static void shuffle(uint16_t *cells, int kept, int count, Random *random) {
    for (int i = kept; i < count - 1; i++) {
        swap(cells, i, i + random_below(random, count - i));
    }
}

Move estimate_by_playouts(Playout *playout, const Board *board, uint64_t effort, Random *random,
                          Budget *budget) {
    uint16_t moves[MAX_CELLS] = {0};
    int64_t scores[MAX_CELLS] = {0};
    int count = 0;
    for (int cell = 0; cell < board_size(board); cell++) {
        moves[count] = (uint16_t)cell;
        count += board->cells[cell] == EMPTY;
    }
    shuffle(moves, 0, count, random);
    uint64_t spent = 0;
    do {
        for (int i = 0; i < count; i++) {
            Board game = *board;
            uint16_t order[MAX_CELLS];
            memcpy(order, moves, sizeof order);
            swap(order, 0, i);
            shuffle(order, 1, count, random);
            Colour winner = playout(&game, order, count);
            scores[i] += winner == EMPTY ? 0 : winner == board->turn ? 1 : -1;
        }
        spent += (uint64_t)count;
    } while (budget_spend(budget, (uint64_t)count) && spent < effort);
    int best = 0;
    for (int i = 1; i < count; i++) {
        best = scores[i] > scores[best] ? i : best;
    }
    return moves[best];
}
