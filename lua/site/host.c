/* The Lua interpreter of the site, with the core linked in. browser/worker.js calls it. */
#include <emscripten.h>
#include <lauxlib.h>
#include <lualib.h>

#include "bind/bind.h"

int luaopen_lfs(lua_State *L);
int luaopen_zaidimas_core(lua_State *L);
const char *host_respond(const char *request);

/* Stands in for bind/process.c. */
int open_process(lua_State *L) {
    return luaL_error(L, "a browser cannot start other programs");
}

/* clang-format off */
EM_JS(void, show_progress, (const char *json), { Module["onProgress"](UTF8ToString(json)); })
/* clang-format on */

static int report(lua_State *L) {
    show_progress(luaL_checkstring(L, 1));
    return 0;
}

static lua_State *new_interpreter(void) {
    static const luaL_Reg modules[] = {
        {"lfs", luaopen_lfs}, {"zaidimas.core", luaopen_zaidimas_core}, {0}};
    lua_State *L = luaL_newstate();
    luaL_openlibs(L);
    luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_PRELOAD_TABLE);
    luaL_setfuncs(L, modules, 0);
    return L;
}

/* Takes a request and gives its response, both in JSON. The response lasts until the next call.
 * An error that the site's Lua does not catch aborts the instance. */
EMSCRIPTEN_KEEPALIVE const char *host_respond(const char *request) {
    static lua_State *L;
    if (L == NULL) {
        L = new_interpreter();
    }
    lua_settop(L, 0);
    luaL_loadstring(L, "return require('site').respond(...)");
    lua_pushstring(L, request);
    lua_pushcfunction(L, report);
    lua_call(L, 2, 1);
    return lua_tostring(L, -1);
}
