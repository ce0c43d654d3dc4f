/* What the binding files share: table fields, and the parts of zaidimas.core. */
#ifndef ZAIDIMAS_BIND_BIND_H
#define ZAIDIMAS_BIND_BIND_H

#include <lauxlib.h>
#include <stdbool.h>

/* Each adds its functions to the table on top of the stack. */
void open_system(lua_State *L);
void open_rules(lua_State *L);
void open_set(lua_State *L);
void open_strategy(lua_State *L);
void open_checker(lua_State *L);
void open_table_checker(lua_State *L);
void open_games(lua_State *L);
void open_stepper(lua_State *L);

/* Returns a table of the functions that run other programs. Only a program that asks gets them. */
int open_process(lua_State *L);

/* Registers the metatable of a userdata that has methods and needs no closing. */
void define_type(lua_State *L, const char *name, const luaL_Reg *methods);

/* These read a field of the table at `index`, and raise if it is unfit. */
lua_Integer integer_field(lua_State *L, int index, const char *name, lua_Integer least,
                          lua_Integer most);
double number_field(lua_State *L, int index, const char *name); /* not negative */
bool boolean_field(lua_State *L, int index, const char *name);  /* absent is false */
int choice_field(lua_State *L, int index, const char *name, const char *const choices[]);

/* An argument that must be an integer from `least` to `most`. */
lua_Integer check_range(lua_State *L, int argument, lua_Integer least, lua_Integer most);

/* These set a field of the table on top of the stack. */
void set_integer(lua_State *L, const char *name, lua_Integer value);
void set_number(lua_State *L, const char *name, double value);
void set_boolean(lua_State *L, const char *name, bool value);
void set_string(lua_State *L, const char *name, const char *value); /* NULL is nil */

/* Returns `nil, text` for an error of the system; see os/error.h. */
int fail_with_error(lua_State *L, int error);

#endif
