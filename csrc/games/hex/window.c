/* Proofs on a board with more empty cells than the prover takes.
 *
 * A colour keeps the 64 cells on its shortest chains and gives the rest to its
 * opponent. If it wins even so, it wins. If neither colour does, only the general
 * search is left. */
#include "games/cells.h"
#include "games/hex/grid.h"
#include "games/hex/hex.h"
#include "games/hex/prover.h"
#include "games/search/search.h"

typedef struct {
    Solver solver;
    Budget *budget;
    Prunings prunings;
    Board board;
    Solver *general;
} Windows;

static Board window_for(const Board *board, Colour colour) {
    int near[MAX_CELLS];
    int far[MAX_CELLS];
    hex_distances(board, colour, NEAR_EDGE, near);
    hex_distances(board, colour, FAR_EDGE, far);
    Board window = *board;
    for (int cell = 0; cell < board_size(board); cell++) {
        window.cells[cell] =
            board->cells[cell] == EMPTY ? (uint8_t)opponent(colour) : board->cells[cell];
    }
    for (int kept = 0; kept < CELL_BITS; kept++) {
        int best = NO_MOVE;
        for (int cell = 0; cell < board_size(board); cell++) {
            bool is_given = window.cells[cell] != board->cells[cell];
            if (is_given && (best == NO_MOVE || near[cell] + far[cell] < near[best] + far[best])) {
                best = cell;
            }
        }
        if (best != NO_MOVE) {
            window.cells[best] = EMPTY;
        }
    }
    return window;
}

static SolverAnswer prove_in_window(Windows *windows, const Board *board, Colour colour) {
    const Allocation *mark = windows->budget->memory.newest;
    Board window = window_for(board, colour);
    Solver *prover = hex_prover(&window, windows->prunings, windows->budget);
    SolverAnswer answer = {.outcome = UNKNOWN};
    if (prover != NULL) {
        answer = prover->answer(prover, (Question){.opening = NO_MOVE});
    }
    memory_rewind(&windows->budget->memory, mark);
    return answer;
}

static SolverAnswer prove(Solver *solver, Question question) {
    Windows *windows = (Windows *)solver;
    Board board = board_after(&windows->board, question.opening);
    SolverAnswer answer = prove_in_window(windows, &board, board.turn);
    if (answer.outcome != LOSS) {
        return answer;
    }
    answer = prove_in_window(windows, &board, opponent(board.turn));
    return answer.outcome != WIN ? answer : windows->general->answer(windows->general, question);
}

Solver *hex_solver(const Board *board, Prunings prunings, Budget *budget) {
    if (board_count_empty(board) <= CELL_BITS) {
        return hex_prover(board, prunings, budget);
    }
    Solver *general = alpha_beta_solver(hex_game(board, prunings, budget), budget);
    Windows *windows = general != NULL ? budget_take(budget, 1, sizeof(Windows)) : NULL;
    if (windows == NULL) {
        return NULL;
    }
    *windows = (Windows){{prove}, budget, prunings, *board, general};
    return &windows->solver;
}
