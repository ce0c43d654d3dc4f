/* Choosing a move where nothing can be proved. */
#ifndef ZAIDIMAS_GAMES_ESTIMATE_H
#define ZAIDIMAS_GAMES_ESTIMATE_H

#include "base/budget.h"
#include "games/board.h"
#include "games/solver.h"

typedef struct {
    uint64_t state;
} Random;

/* Returns the best move that it has found once it has spent `effort` nodes or the budget has
 * stopped; or NO_MOVE if memory is short from the start. The board must have an empty cell. */
typedef Move Estimator(const Board *board, uint64_t effort, Random *random, Budget *budget);

/* Plays the cells in this order, for each side in turn, and returns the winner or EMPTY. */
typedef Colour Playout(Board *board, const uint16_t *cells, int count);

/* An Estimator that knows only the rules: it takes the move that wins the most random games. */
Move estimate_by_playouts(Playout *playout, const Board *board, uint64_t effort, Random *random,
                          Budget *budget);

/* By SplitMix64. */
static inline uint64_t random_bits(Random *random) {
    uint64_t mixed = random->state += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    return (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
}

/* From 0 to count - 1. */
static inline int random_below(Random *random, int count) {
    return (int)((random_bits(random) >> 32) * (uint64_t)count >> 32);
}

#endif
