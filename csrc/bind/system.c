/* The few things about the machine that plain Lua cannot do or know. */
#include <lauxlib.h>
#include <limits.h>
#include <string.h>

#include "base/cpu.h"
#include "base/memory.h"
#include "base/team.h"
#include "bind/bind.h"
#include "os/clock.h"
#include "os/console.h"
#include "os/file.h"
#include "os/pages.h"
#include "os/thread.h"

static int system_clock(lua_State *L) {
    lua_pushnumber(L, clock_seconds());
    return 1;
}

static int system_cores(lua_State *L) {
    int cores = thread_cores();
    lua_pushinteger(L, cores < TEAM_MAX ? cores : TEAM_MAX);
    return 1;
}

static int system_memory_mb(lua_State *L) {
    lua_pushnumber(L, pages_installed_bytes() / MEGABYTE);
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

/* Returns true, or nil and the error in words. */
static int push_outcome(lua_State *L, int error) {
    if (error != 0) {
        return fail_with_error(L, error);
    }
    lua_pushboolean(L, true);
    return 1;
}

static int system_check_writable(lua_State *L) {
    return push_outcome(L, file_check_writable(check_path(L, 1)));
}

enum { CHUNK_FUNCTION = 2, CHUNK = 3 };

typedef struct {
    lua_State *L;
    bool has_raised;
} ChunkSource;

/* The chunk stays on the stack, and so does an error, which waits until the draft is removed. */
static const char *next_chunk(void *opaque, size_t *size) {
    ChunkSource *source = opaque;
    lua_State *L = source->L;
    lua_settop(L, CHUNK_FUNCTION);
    lua_pushvalue(L, CHUNK_FUNCTION);
    source->has_raised = lua_pcall(L, 0, 1, 0) != LUA_OK;
    *size = 0;
    if (source->has_raised) {
        return NULL;
    }
    return lua_type(L, CHUNK) == LUA_TSTRING ? lua_tolstring(L, CHUNK, size) : "";
}

static int system_replace_file(lua_State *L) {
    const char *path = check_path(L, 1);
    luaL_checktype(L, CHUNK_FUNCTION, LUA_TFUNCTION);
    ChunkSource source = {.L = L};
    int error = file_replace(path, (FileContents){next_chunk, &source});
    return source.has_raised ? lua_error(L) : push_outcome(L, error);
}

static int system_make_scratch_folder(lua_State *L) {
    char path[FILE_PATH_SIZE];
    int error = file_make_scratch_folder(path);
    if (error != 0) {
        return fail_with_error(L, error);
    }
    lua_pushstring(L, path);
    return 1;
}

static int system_prepare_console(lua_State *L) {
    (void)L;
    console_prepare();
    return 0;
}

static int system_hold_interrupts(lua_State *L) {
    console_hold_interrupts(lua_toboolean(L, 1));
    return 0;
}

static int system_ignore_sigpipe(lua_State *L) {
    (void)L;
    console_ignore_sigpipe();
    return 0;
}

/* debug.getinfo(level, "S").source, since a host may leave out the debug library. */
static int system_source_at(lua_State *L) {
    lua_Debug frame;
    if (!lua_getstack(L, (int)check_range(L, 1, 0, INT_MAX), &frame)) {
        return 0;
    }
    lua_getinfo(L, "S", &frame);
    lua_pushlstring(L, frame.source, frame.srclen);
    return 1;
}

void open_system(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"clock", system_clock},
        {"cores", system_cores},
        {"memory_mb", system_memory_mb},
        {"simd", system_simd},
        {"check_writable", system_check_writable},
        {"replace_file", system_replace_file},
        {"make_scratch_folder", system_make_scratch_folder},
        {"prepare_console", system_prepare_console},
        {"hold_interrupts", system_hold_interrupts},
        {"ignore_sigpipe", system_ignore_sigpipe},
        {"source_at", system_source_at},
        {0},
    };
    luaL_setfuncs(L, functions, 0);
}
