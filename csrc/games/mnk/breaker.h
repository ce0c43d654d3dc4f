/* The Maker-Breaker game on one colour's lines: Maker wins by filling a line, and Breaker by
 * blocking them all. Breaker's own lines count for nothing, which makes it far quicker to search
 * than the real game. If Breaker wins it, Maker's colour cannot win the real game either. */
#ifndef ZAIDIMAS_GAMES_MNK_BREAKER_H
#define ZAIDIMAS_GAMES_MNK_BREAKER_H

#include "games/mnk/mirrors.h"
#include "games/proof/problem.h"

typedef struct {
    ProofProblem problem;
    Prunings prunings;
    const Mirrors *mirrors;
    Colour maker;
} BreakerProblem;

typedef struct {
    Position position;
    bool is_root;
    int mirror;      /* through which it has been turned since the last move, or NO_MIRROR */
    Cells needed[2]; /* what simplifying it adds to a zone, by the winner's colour; not turned */
    Cells empty;     /* only the cells in some line */
    Cells companions[CELL_BITS]; /* the cells in all the lines that a cell is in; not turned */
    Lines lines;
} BreakerPosition;

BreakerProblem breaker_problem(Prunings prunings, const Mirrors *mirrors, Colour maker);

void breaker_root(const BreakerProblem *problem, const Live *live, BreakerPosition *root);

#endif
