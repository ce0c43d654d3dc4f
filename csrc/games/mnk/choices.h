/* The moves worth trying in a position, with a first guess at what each will cost to prove. */
#ifndef ZAIDIMAS_GAMES_MNK_CHOICES_H
#define ZAIDIMAS_GAMES_MNK_CHOICES_H

#include "games/mnk/pairing.h"
#include "games/proof/problem.h"

/* Lists the moves of the real game, for the question whether the attacker can win it. */
void list_choices(const Live *live, Colour attacker, Prunings prunings, ProofNode *node);

/* Lists some moves of the Maker-Breaker game, where `pairing` is the nearest to one that was found.
 */
void list_breaker_choices(const Lines *lines, const Pairing *pairing, bool makes, Cells moves,
                          ProofNode *node);

/* A cell's companions are the cells in all the lines that it is in. A companion does all that the
 * cell does, for either side. Returns the moves that have none, and of equals the first.
 * `betters` receives a companion of each move that is left out. */
Cells undominated(Cells moves, const Cells companions[CELL_BITS], Cells *betters);

/* The tag of a key, which keeps apart the questions that share one search. */
static inline uint32_t mnk_tag(bool is_maker_breaker, Colour attacker, Colour turn, bool is_root) {
    return (uint32_t)is_maker_breaker << 3 | (uint32_t)is_root << 2 | attacker << 1 | turn;
}

#endif
