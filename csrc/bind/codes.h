/* The code-breaking types as Lua holds them. Each is one userdata with all its
 * memory inside, so the collector knows its weight and nothing needs closing.
 * Codes and answers cross as the integers of codes/rules.h. */
#ifndef ZAIDIMAS_BIND_CODES_H
#define ZAIDIMAS_BIND_CODES_H

#include <lauxlib.h>

#include "codes/problem.h"

/* The most codes that are ever listed. */
enum { MAX_CODES = 100 * 1000 * 1000 };

/* Later guesses are not followed for symmetry: a longer history has none to use. */
enum { MAX_HISTORY = 12 };

typedef struct {
    const Rules *rules; /* kept alive as the first user value */
    CodeList list;
    bool is_every_guess;
    bool is_chosen;  /* it began as some listed secrets, which no symmetry need keep */
    Demands demands; /* what hard mode would ask of the next guess */
    size_t history_length;
    Code history[MAX_HISTORY]; /* the guesses that it was filtered by */
} Set;

const Rules *check_rules(lua_State *L, int argument);
const Set *check_set(lua_State *L, int argument);
const Set *check_secrets(lua_State *L, int argument);

/* A guess, or with `is_secret` a secret, that the rules allow. */
Code check_code(lua_State *L, int argument, const Rules *rules, bool is_secret);

/* Gives a problem the prices of the request at that index, if it has any, and takes from its
 * symmetry what would change them. Their memory stays on the stack. */
void push_prices(lua_State *L, int request, Problem *problem);

#endif
