/* Which moves the threat search tries, and how hard each looks. No proof depends on this. */
#ifndef ZAIDIMAS_GAMES_THREATS_GUESS_H
#define ZAIDIMAS_GAMES_THREATS_GUESS_H

#include "games/threats/fight.h"
#include "games/threats/weights.h"

enum { MOST_OPTIONS = 14, SHAPES = 256 };

/* Some moves of one side, the likeliest first. An effort guesses the size of the attacker's proof
 * after the move, and is 0 until there is a guess. */
typedef struct {
    float efforts[MOST_OPTIONS];
    int16_t cells[MOST_OPTIONS];
    int count;
} Options;

/* The weights, with each ShapeWeights worked out for every shape. */
typedef struct {
    const Ground *ground;
    ThreatWeights weights;
    float attack[SHAPES];
    float block[SHAPES];
    float stop[SHAPES];
    float counter[SHAPES];
} Guide;

void guide_open(Guide *guide, const Ground *ground, const ThreatWeights *weights);

/* The attacker's most promising moves, if any. It cannot finish a line. `last` was its move before,
 * and `hint` has won in a position much like this one; either may be NO_MOVE. */
void guess_attacks(const Guide *guide, const Fight *fight, Move last, Move hint, Options *options);

/* The replies among `open` that look the hardest to beat. `killer` beat another, or is NO_MOVE. */
void guess_defences(const Guide *guide, const Fight *fight, const CellSet open, Move killer,
                    Options *options);

static inline Options only_option(Move cell) {
    return (Options){.cells = {(int16_t)cell}, .count = 1};
}

#endif
