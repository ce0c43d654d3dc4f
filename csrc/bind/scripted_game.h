/* A Game whose rules are Lua functions. */
#ifndef ZAIDIMAS_BIND_SCRIPTED_GAME_H
#define ZAIDIMAS_BIND_SCRIPTED_GAME_H

#include "bind/call.h"
#include "games/search/game.h"

/* Reads the zaidimas.core.Script at `index`, and pushes what the game works with, which must
 * stay on the stack while it is searched. Returns NULL, with the budget stopped, if memory is
 * short. The game runs on the call's thread only. If Lua itself runs out of memory its error
 * passes through the search, which holds nothing that the call does not own. */
Game *scripted_game(Call *call, int index);

#endif
