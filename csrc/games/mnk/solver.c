/* Picks the solver for k in a row. */
#include "games/mnk/live.h"
#include "games/mnk/mnk.h"
#include "games/mnk/prover.h"
#include "games/search/search.h"

/* The general search may finish a board of few cells, so it does not wait long for threats. */
enum { NODES_BEFORE_GENERAL_SEARCH = 1 << 15 };

/* The prover takes an extra stone never to hurt, which under the exact rule it can. */
static bool allows_prover(const Board *board, Prunings prunings) {
    return prunings & PRUNE_DEAD_CELLS && !board->is_exact;
}

Solver *mnk_solver(const Board *board, Prunings prunings, Budget *budget) {
    Solver *prover = allows_prover(board, prunings) ? mnk_prover(board, prunings, budget) : NULL;
    return prover != NULL ? prover : alpha_beta_solver(mnk_game(board, prunings, budget), budget);
}

uint64_t mnk_nodes_for_threats(const Board *board, Prunings prunings) {
    Live live;
    Move places[CELL_BITS];
    if (allows_prover(board, prunings) && live_from_board(&live, board, places)) {
        return 0;
    }
    return board_count_empty(board) > CELL_BITS ? UINT64_MAX : NODES_BEFORE_GENERAL_SEARCH;
}
