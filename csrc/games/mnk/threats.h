/* Wins that leave the other side no choice: each move threatens to finish a line. */
#ifndef ZAIDIMAS_GAMES_MNK_THREATS_H
#define ZAIDIMAS_GAMES_MNK_THREATS_H

#include "games/mnk/live.h"

/* Whether the side to move, which cannot finish a line, can make a double threat
 * after at most `preparations` single ones. */
bool threats_win(const Live *live, int preparations);

/* The cells that stop every double threat which the colour of these lines could make with one
 * move; ALL_CELLS if there is none. Adds to `zone` the cells of the threats that rule out the rest.
 */
Cells stop_double_threats(const Lines *lines, Cells empty, Cells *zone);

#endif
