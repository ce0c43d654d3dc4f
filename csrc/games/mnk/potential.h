/* The potential of Erdős and Selfridge, which shows without search that lines can be blocked. */
#ifndef ZAIDIMAS_GAMES_MNK_POTENTIAL_H
#define ZAIDIMAS_GAMES_MNK_POTENTIAL_H

#include "games/mnk/live.h"

/* The blocker succeeds if the sum of the potentials is less than that of a finished line when it
 * is to move, or less than half of that when it is not. Then `zone`, unless it is NULL, receives
 * the cells that the blocker cannot give away. */
bool potential_blocks(const Lines *lines, Cells empty, bool blocker_moves, Cells *zone);

#endif
