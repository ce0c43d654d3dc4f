/* Other programs, for zaidimas.io.process; see os/child.h. */
#include <lauxlib.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "bind/bind.h"
#include "os/child.h"
#include "os/error.h"

static const char CHILD_TYPE[] = "zaidimas.core.child";

enum { CHUNK_BYTES = 16384, MOST_WORDS = 100000, LONGEST_WAIT_MS = 1000 };

/* The string on top of the stack. Its table, lower on the stack, keeps it alive. */
static char *pop_word(lua_State *L) {
    size_t length = 0;
    const char *word = lua_type(L, -1) == LUA_TSTRING ? lua_tolstring(L, -1, &length) : NULL;
    if (word == NULL || strlen(word) != length) {
        luaL_error(L, "expected a string without zero bytes");
    }
    lua_pop(L, 1);
    return (char *)word;
}

/* The words of a list in the first argument, then NULL; or NULL if it has no such field. The list
 * and the array stay on the stack. */
static char **push_words(lua_State *L, const char *field) {
    if (lua_getfield(L, 1, field) == LUA_TNIL) {
        return NULL;
    }
    int list = lua_gettop(L);
    size_t count = lua_rawlen(L, list);
    luaL_argcheck(L, lua_istable(L, list) && count <= MOST_WORDS, 1, "has an unfit list");
    char **words = lua_newuserdatauv(L, (count + 1) * sizeof(char *), 0);
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(L, list, (lua_Integer)i + 1);
        words[i] = pop_word(L);
    }
    words[count] = NULL;
    return words;
}

/* (launch) -> child, or nil and why not */
static int new_child(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    Launch launch = {
        .memory_bytes = number_field(L, 1, "memory_mb") * MEGABYTE,
        .cpu_seconds = number_field(L, 1, "seconds"),
        .is_bare = boolean_field(L, 1, "is_bare"),
    };
    lua_getfield(L, 1, "folder");
    launch.folder = luaL_optstring(L, -1, NULL);
    lua_getfield(L, 1, "writable");
    launch.writable = luaL_optstring(L, -1, NULL);
    launch.arguments = push_words(L, "command");
    launch.settings = push_words(L, "settings");
    launch.readable = push_words(L, "readable");
    bool is_whole = launch.arguments != NULL && launch.arguments[0] != NULL &&
                    launch.settings != NULL && (launch.writable == NULL || launch.readable != NULL);
    luaL_argcheck(L, is_whole, 1, "lacks a program, settings or what it may read");
    Child *child = lua_newuserdatauv(L, child_size(), 0);
    int error = child_open(child, &launch);
    luaL_setmetatable(L, CHILD_TYPE);
    if (error != 0) {
        child_close(child);
        return fail_with_error(L, error);
    }
    return 1;
}

static Child *check_child(lua_State *L) {
    return luaL_checkudata(L, 1, CHILD_TYPE);
}

static int check_stream(lua_State *L, bool is_input) {
    int stream = (int)check_range(L, 2, 0, CHILD_STREAMS - 1);
    luaL_argcheck(L, child_reads(stream) == is_input, 2, "runs the other way");
    return stream;
}

static int method_start(lua_State *L) {
    int error = child_start(check_child(L));
    lua_pushboolean(L, true);
    return error == 0 ? 1 : fail_with_error(L, error);
}

static int method_read(lua_State *L) {
    char chunk[CHUNK_BYTES];
    Child *child = check_child(L);
    lua_pushlstring(L, chunk, child_read(child, check_stream(L, false), chunk, sizeof chunk));
    return 1;
}

static int method_write(lua_State *L) {
    size_t size = 0;
    Child *child = check_child(L);
    const char *bytes = luaL_checklstring(L, 3, &size);
    child_write(child, check_stream(L, true), bytes, size);
    return 0;
}

static int method_end_input(lua_State *L) {
    Child *child = check_child(L);
    child_close_stream(child, check_stream(L, true));
    return 0;
}

static int method_is_busy(lua_State *L) {
    lua_pushboolean(L, child_is_busy(check_child(L)));
    return 1;
}

static int method_stop(lua_State *L) {
    child_stop(check_child(L));
    return 0;
}

static int method_ending(lua_State *L) {
    const Ending *ending = child_ending(check_child(L));
    if (ending == NULL) {
        return 0;
    }
    char text[ERROR_TEXT_SIZE];
    lua_newtable(L);
    set_string(L, "error", ending->error != 0 ? error_describe(ending->error, text) : NULL);
    set_string(L, "signal", ending->signal != 0 ? child_signal_name(ending->signal) : NULL);
    set_integer(L, "status", ending->status);
    set_boolean(L, "filled_file", ending->filled_file);
    set_number(L, "cpu_seconds", ending->cpu_seconds);
    set_number(L, "memory_mb", ending->memory_bytes / MEGABYTE);
    return 1;
}

static int method_close(lua_State *L) {
    child_close(check_child(L));
    return 0;
}

/* (children, seconds) */
static int await_children(lua_State *L) {
    Child *children[CHILD_MOST_AWAITED];
    luaL_checktype(L, 1, LUA_TTABLE);
    double milliseconds = luaL_checknumber(L, 2) * 1000 + 1;
    size_t count = lua_rawlen(L, 1);
    luaL_argcheck(L, count <= CHILD_MOST_AWAITED, 1, "too long");
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(L, 1, (lua_Integer)i + 1);
        children[i] = luaL_checkudata(L, -1, CHILD_TYPE);
        lua_pop(L, 1);
    }
    milliseconds = milliseconds < LONGEST_WAIT_MS ? milliseconds : LONGEST_WAIT_MS;
    child_await(children, count, milliseconds > 0 ? (int)milliseconds : 0);
    return 0;
}

static int confinement_obstacle(lua_State *L) {
    lua_pushstring(L, child_confinement_obstacle());
    return 1;
}

/* (path, contents) -> whether the file holds just that. Lua would make garbage of all it compared.
 */
static int file_holds(lua_State *L) {
    size_t left = 0;
    const char *expected = luaL_checklstring(L, 2, &left);
    FILE *file = fopen(luaL_checkstring(L, 1), "rb");
    char chunk[CHUNK_BYTES];
    bool is_same = file != NULL;
    for (size_t size = sizeof chunk; is_same && size == sizeof chunk;) {
        size = fread(chunk, 1, sizeof chunk, file);
        is_same = size <= left && memcmp(chunk, expected, size) == 0;
        expected += is_same ? size : 0;
        left -= is_same ? size : 0;
    }
    if (file != NULL) {
        fclose(file);
    }
    lua_pushboolean(L, is_same && left == 0);
    return 1;
}

int open_process(lua_State *L) {
    static const luaL_Reg methods[] = {
        {"start", method_start},     {"read", method_read},
        {"write", method_write},     {"end_input", method_end_input},
        {"is_busy", method_is_busy}, {"stop", method_stop},
        {"ending", method_ending},   {0},
    };
    static const luaL_Reg metamethods[] = {{"__close", method_close}, {"__gc", method_close}, {0}};
    static const luaL_Reg functions[] = {
        {"child", new_child},
        {"await", await_children},
        {"confinement_obstacle", confinement_obstacle},
        {"file_holds", file_holds},
        {0},
    };
    define_type(L, CHILD_TYPE, methods);
    luaL_getmetatable(L, CHILD_TYPE);
    luaL_setfuncs(L, metamethods, 0);
    lua_pop(L, 1);
    luaL_newlib(L, functions);
    return 1;
}
