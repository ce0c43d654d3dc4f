/* core.check_threats, which lua/types/games.lua describes. */
#ifndef ZAIDIMAS_BIND_THREAT_CHECKER_H
#define ZAIDIMAS_BIND_THREAT_CHECKER_H

#include <lua.h>

int games_check_threats(lua_State *L);

#endif
