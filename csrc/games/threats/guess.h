/* Which moves the threat search tries, and how hard each looks. No proof depends on this. */
#ifndef ZAIDIMAS_GAMES_THREATS_GUESS_H
#define ZAIDIMAS_GAMES_THREATS_GUESS_H

#include "games/threats/fight.h"

enum { MOST_OPTIONS = 14, SHAPES = 256 };

/* The moves of one side that are being worked on, the likeliest first. An effort guesses the size
 * of the attacker's proof after the move, and is 0 until there is a guess. */
typedef struct {
    float efforts[MOST_OPTIONS];
    int16_t cells[MOST_OPTIONS];
    uint8_t doubts[MOST_OPTIONS]; /* how far an attack's first guess lagged behind the best */
    uint16_t count;
} Options;

/* What a stone is worth in one direction, by the live lines that it would join there. */
typedef struct {
    float attack[SHAPES];
    float block[SHAPES];
    float stop[SHAPES];
    float counter[SHAPES];
} ShapeValues;

void value_shapes(ShapeValues *values);

/* The attacker's most promising moves, if any. It cannot finish a line. `hint` has won in a
 * position much like this one, or is NO_MOVE. */
void guess_attacks(const Ground *ground, const ShapeValues *values, const Fight *fight, Move last,
                   Move hint, Options *options);

/* The replies among `open` that look the hardest to beat. */
void guess_defences(const Ground *ground, const ShapeValues *values, const Fight *fight,
                    const CellSet open, Move killer, Options *options);

#endif
