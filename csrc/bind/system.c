/* The few things about the machine that plain Lua cannot do or know. */
#include <lauxlib.h>
#include <string.h>

#include "base/budget.h"
#include "base/cpu.h"
#include "base/file.h"
#include "base/team.h"
#include "bind/bind.h"

static int system_clock(lua_State *L) {
    lua_pushnumber(L, clock_seconds());
    return 1;
}

static int system_cores(lua_State *L) {
    int cores = cpu_cores();
    lua_pushinteger(L, cores < TEAM_MAX ? cores : TEAM_MAX);
    return 1;
}

static int system_simd(lua_State *L) {
    lua_pushstring(L, cpu_simd_name(cpu_simd()));
    return 1;
}

static int system_replace_file(lua_State *L) {
    size_t path_length = 0;
    size_t size = 0;
    const char *path = luaL_checklstring(L, 1, &path_length);
    const char *contents = luaL_checklstring(L, 2, &size);
    luaL_argcheck(L, strlen(path) == path_length, 1, "contains a zero byte");
    int error = file_replace(path, contents, size);
    if (error != 0) {
        lua_pushnil(L);
        lua_pushstring(L, strerror(error));
        return 2;
    }
    lua_pushboolean(L, true);
    return 1;
}

void open_system(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"clock", system_clock},
        {"cores", system_cores},
        {"simd", system_simd},
        {"replace_file", system_replace_file},
        {0},
    };
    luaL_setfuncs(L, functions, 0);
}
