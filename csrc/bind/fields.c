#include <lauxlib.h>

#include "bind/bind.h"
#include "os/error.h"

void define_type(lua_State *L, const char *name, const luaL_Reg *methods) {
    luaL_newmetatable(L, name);
    lua_newtable(L);
    luaL_setfuncs(L, methods, 0);
    lua_setfield(L, -2, "__index");
    lua_pop(L, 1);
}

lua_Integer integer_field(lua_State *L, int index, const char *name, lua_Integer least,
                          lua_Integer most) {
    int is_integer = 0;
    lua_getfield(L, index, name);
    lua_Integer value = lua_tointegerx(L, -1, &is_integer);
    if (!is_integer || value < least || value > most) {
        luaL_error(L, "'%s' must be an integer from %I to %I", name, least, most);
    }
    lua_pop(L, 1);
    return value;
}

double number_field(lua_State *L, int index, const char *name) {
    int is_number = 0;
    lua_getfield(L, index, name);
    double value = lua_tonumberx(L, -1, &is_number);
    if (!is_number || !(value >= 0)) {
        luaL_error(L, "'%s' must be a number that is not negative", name);
    }
    lua_pop(L, 1);
    return value;
}

bool boolean_field(lua_State *L, int index, const char *name) {
    lua_getfield(L, index, name);
    bool value = lua_toboolean(L, -1);
    lua_pop(L, 1);
    return value;
}

int choice_field(lua_State *L, int index, const char *name, const char *const choices[]) {
    lua_getfield(L, index, name);
    int choice = luaL_checkoption(L, lua_gettop(L), NULL, choices);
    lua_pop(L, 1);
    return choice;
}

lua_Integer check_range(lua_State *L, int argument, lua_Integer least, lua_Integer most) {
    lua_Integer value = luaL_checkinteger(L, argument);
    luaL_argcheck(L, least <= value && value <= most, argument, "out of range");
    return value;
}

void set_integer(lua_State *L, const char *name, lua_Integer value) {
    lua_pushinteger(L, value);
    lua_setfield(L, -2, name);
}

void set_number(lua_State *L, const char *name, double value) {
    lua_pushnumber(L, value);
    lua_setfield(L, -2, name);
}

void set_boolean(lua_State *L, const char *name, bool value) {
    lua_pushboolean(L, value);
    lua_setfield(L, -2, name);
}

void set_string(lua_State *L, const char *name, const char *value) {
    lua_pushstring(L, value);
    lua_setfield(L, -2, name);
}

int fail_with_error(lua_State *L, int error) {
    char text[ERROR_TEXT_SIZE];
    lua_pushnil(L);
    lua_pushstring(L, error_describe(error, text));
    return 2;
}
