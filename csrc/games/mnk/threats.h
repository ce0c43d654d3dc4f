/* Wins that leave the other side no choice: each move threatens to finish a line. */
#ifndef ZAIDIMAS_GAMES_MNK_THREATS_H
#define ZAIDIMAS_GAMES_MNK_THREATS_H

#include "games/mnk/live.h"

/* Whether the side to move, which cannot finish a line, can make a double threat
 * after at most `preparations` single ones. */
bool threats_win(const Live *live, int preparations);

#endif
