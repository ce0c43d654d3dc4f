/* zaidimas.core: the native half of the library. lua/types/ describes it. */
#include <lauxlib.h>

#include "bind/bind.h"

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

EXPORTED int luaopen_zaidimas_core(lua_State *L);

int luaopen_zaidimas_core(lua_State *L) {
    luaL_checkversion(L);
    lua_newtable(L);
    open_system(L);
    lua_pushcfunction(L, open_process);
    lua_setfield(L, -2, "open_process");
    open_rules(L);
    open_set(L);
    open_strategy(L);
    open_checker(L);
    open_table_checker(L);
    open_games(L);
    open_stepper(L);
    return 1;
}
