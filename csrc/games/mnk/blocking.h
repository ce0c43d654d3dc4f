/* Two ways to see, without search, that all of one colour's lines can be blocked. */
#ifndef ZAIDIMAS_GAMES_MNK_BLOCKING_H
#define ZAIDIMAS_GAMES_MNK_BLOCKING_H

#include "games/mnk/live.h"

/* Erdős and Selfridge: the blocker succeeds if the sum of the potentials is less than
 * that of a finished line when it is to move, or less than half of that when it is not. */
bool potential_blocks(const Lines *lines, bool blocker_moves);

/* Whether a brief search finds pairs of empty cells, with none in common, such that
 * every line holds a pair. The blocker then answers a cell with its partner. */
bool pairing_blocks(const Lines *lines, Cells empty);

#endif
