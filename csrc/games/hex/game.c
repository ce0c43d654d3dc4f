/* Hex as the general search sees it. */
#include "games/hex/grid.h"
#include "games/hex/hex.h"
#include "games/search/stones.h"

enum { WORTH_OF_A_STONE = 16 };

/* A cell is the more promising, the shorter the chains through it. Returns an empty cell that
 * would complete one, or NO_MOVE. */
static Move weigh_chains(const Board *board, Colour colour, Assessment *assessment) {
    int near[MAX_CELLS];
    int far[MAX_CELLS];
    hex_distances(board, colour, NEAR_EDGE, near);
    hex_distances(board, colour, FAR_EDGE, far);
    Move finisher = NO_MOVE;
    int *lacking = &assessment->lacking[colour];
    *lacking = UNREACHABLE;
    for (int cell = 0; cell < board_size(board); cell++) {
        bool is_empty = board->cells[cell] == EMPTY;
        int length = near[cell] + far[cell] - is_empty;
        *lacking = length < *lacking ? length : *lacking;
        assessment->promise[cell] -= WORTH_OF_A_STONE * length;
        finisher = is_empty && length == 1 ? cell : finisher;
    }
    return finisher;
}

static void assess(const Board *board, Assessment *assessment) {
    for (int cell = 0; cell < board_size(board); cell++) {
        assessment->promise[cell] = -board_remoteness(board, cell);
    }
    Move win = weigh_chains(board, board->turn, assessment);
    Move block = weigh_chains(board, opponent(board->turn), assessment);
    assessment->is_lost = assessment->lacking[opponent(board->turn)] == 0;
    assessment->forced = win != NO_MOVE ? win : block;
}

Game *hex_game(const Board *board, Prunings prunings, Budget *budget) {
    return stones_game(board, assess, HALF_TURN + 1, prunings, budget);
}
