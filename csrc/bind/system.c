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

static const char *check_path(lua_State *L, int argument) {
    size_t length = 0;
    const char *path = luaL_checklstring(L, argument, &length);
    luaL_argcheck(L, strlen(path) == length, argument, "contains a zero byte");
    return path;
}

/* Returns true, or nil and the text of an errno. */
static int push_outcome(lua_State *L, int error) {
    if (error != 0) {
        return fail_with_errno(L, error);
    }
    lua_pushboolean(L, true);
    return 1;
}

static int system_check_writable(lua_State *L) {
    return push_outcome(L, file_check_writable(check_path(L, 1)));
}

static int system_replace_file(lua_State *L) {
    size_t size = 0;
    const char *path = check_path(L, 1);
    const char *contents = luaL_checklstring(L, 2, &size);
    return push_outcome(L, file_replace(path, contents, size));
}

void open_system(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"clock", system_clock},
        {"cores", system_cores},
        {"simd", system_simd},
        {"check_writable", system_check_writable},
        {"replace_file", system_replace_file},
        {0},
    };
    luaL_setfuncs(L, functions, 0);
}
