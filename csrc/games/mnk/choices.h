/* The moves worth trying in a position, with a first guess at what each will cost to prove. */
#ifndef ZAIDIMAS_GAMES_MNK_CHOICES_H
#define ZAIDIMAS_GAMES_MNK_CHOICES_H

#include "games/mnk/live.h"

/* The estimated work to show that a side gets its way, and that it does not. 0 means shown. */
typedef struct {
    float proof;
    float disproof;
} Effort;

typedef struct {
    int move;
    float weight;
    Effort effort; /* for the side that moves; never 0 */
} Choice;

/* The attacker gets its way by winning, and the other side by anything else.
 * Lists the most promising move first, and returns the count. */
int list_choices(const Live *live, Colour attacker, Prunings prunings, Choice choices[CELL_BITS]);

#endif
