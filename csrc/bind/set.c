/* Sets of codes: listing, filtering and partitioning. */
#include <string.h>

#include "base/memory.h"
#include "bind/bind.h"
#include "bind/call.h"
#include "bind/codes.h"

static const char SET_TYPE[] = "zaidimas.core.set";

const Set *check_set(lua_State *L, int argument) {
    return luaL_checkudata(L, argument, SET_TYPE);
}

/* Pushes an empty set of the rules at `rules_index`. */
static Set *push_set(lua_State *L, int rules_index, size_t capacity) {
    const Rules *rules = lua_touserdata(L, rules_index);
    Set *set = lua_newuserdatauv(L, sizeof(Set) + CACHE_LINE + list_bytes(rules, capacity), 1);
    char *room = (char *)(set + 1) + CACHE_LINE - (uintptr_t)(set + 1) % CACHE_LINE;
    *set = (Set){.rules = rules, .list = list_at(rules, room, capacity)};
    luaL_setmetatable(L, SET_TYPE);
    lua_pushvalue(L, rules_index);
    lua_setiuservalue(L, -2, 1);
    return set;
}

static int push_every_code(lua_State *L, bool is_secret) {
    const Rules *rules = check_rules(L, 1);
    bool has_budget = !lua_isnoneornil(L, 2);
    uint64_t count = is_secret ? rules->secret_count : rules->guess_count;
    luaL_argcheck(L, count <= MAX_CODES, 1, "too many codes");
    Set *set = push_set(L, 1, (size_t)count);
    set->is_every_guess = count == rules->guess_count;
    int slot = lua_gettop(L);
    if (!has_budget) {
        list_every_code(rules, is_secret, NULL, &set->list);
        return 1;
    }
    Call *call = call_begin(L, 2);
    bool is_whole = list_every_code(rules, is_secret, &call->budget, &set->list);
    call_raise_pending(call);
    if (!is_whole || budget_stopped(&call->budget)) {
        return call_fail(call);
    }
    lua_pushvalue(L, slot);
    return 1;
}

static int every_secret(lua_State *L) {
    return push_every_code(L, true);
}

static int every_guess(lua_State *L) {
    return push_every_code(L, false);
}

static int some_secrets(lua_State *L) {
    const Rules *rules = check_rules(L, 1);
    luaL_checktype(L, 2, LUA_TTABLE);
    size_t count = (size_t)lua_rawlen(L, 2);
    luaL_argcheck(L, count <= MAX_CODES, 2, "too many codes");
    Set *set = push_set(L, 1, count);
    set->is_chosen = true;
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(L, 2, (lua_Integer)i + 1);
        Code secret = check_code(L, lua_gettop(L), rules, true);
        luaL_argcheck(L, i == 0 || set->list.codes[i - 1] < secret, 2, "out of order");
        set->list.codes[set->list.count++] = secret;
        lua_pop(L, 1);
    }
    list_seal(rules, &set->list);
    return 1;
}

const Set *check_secrets(lua_State *L, int argument) {
    const Set *set = check_set(L, argument);
    luaL_argcheck(L, !set->is_every_guess || set->list.count == set->rules->secret_count, argument,
                  "not a set of secrets");
    return set;
}

static int set_count(lua_State *L) {
    lua_pushinteger(L, (lua_Integer)check_set(L, 1)->list.count);
    return 1;
}

static int set_at(lua_State *L) {
    const CodeList *list = &check_set(L, 1)->list;
    lua_pushinteger(L,
                    (lua_Integer)list->codes[check_range(L, 2, 1, (lua_Integer)list->count) - 1]);
    return 1;
}

static int set_contains(lua_State *L) {
    const CodeList *list = &check_set(L, 1)->list;
    lua_pushboolean(L, list_find(list, (Code)luaL_checkinteger(L, 2)) < list->count);
    return 1;
}

static int set_allows_hard(lua_State *L) {
    const Set *set = check_set(L, 1);
    lua_pushboolean(L,
                    demands_allow(set->rules, set->demands, check_code(L, 2, set->rules, false)));
    return 1;
}

static int set_partition(lua_State *L) {
    const Set *set = check_secrets(L, 1);
    Code guess = check_code(L, 2, set->rules, false);
    size_t few_counts[CELL_ANSWERS];
    size_t *counts = rules_are_wide(set->rules)
                         ? lua_newuserdatauv(L, (size_t)set->rules->answers * sizeof *counts, 0)
                         : few_counts;
    list_partition(set->rules, &set->list, guess, counts);
    lua_createtable(L, set->rules->answers, 0);
    for (int answer = 0; answer < set->rules->answers; answer++) {
        lua_pushinteger(L, (lua_Integer)counts[answer]);
        lua_rawseti(L, -2, answer + 1);
    }
    return 1;
}

static int set_filter(lua_State *L) {
    const Set *set = check_secrets(L, 1);
    Code guess = check_code(L, 2, set->rules, false);
    Answer answer = (Answer)check_range(L, 3, 0, MAX_ANSWERS);
    bool or_wins = lua_toboolean(L, 4) && !set->rules->has_tests;
    size_t count = list_count_giving(set->rules, &set->list, guess, answer);
    lua_getiuservalue(L, 1, 1);
    Set *kept = push_set(L, lua_gettop(L), count + or_wins);
    list_filter(set->rules, &set->list, guess, answer, or_wins, &kept->list);
    memcpy(kept->history, set->history, sizeof kept->history);
    if (set->history_length < MAX_HISTORY) {
        kept->history[set->history_length] = guess;
    }
    if (set->rules->scoring->hints != NULL && kept->list.count > 0 && !or_wins) {
        kept->demands = demands_after(set->rules, set->demands, guess, answer);
    }
    kept->is_chosen = set->is_chosen;
    kept->history_length = set->history_length + 1;
    return 1;
}

void open_set(lua_State *L) {
    static const luaL_Reg functions[] = {{"every_secret", every_secret},
                                         {"every_guess", every_guess},
                                         {"some_secrets", some_secrets},
                                         {0}};
    static const luaL_Reg methods[] = {
        {"count", set_count},
        {"at", set_at},
        {"contains", set_contains},
        {"filter", set_filter},
        {"partition", set_partition},
        {"allows_hard", set_allows_hard},
        {0},
    };
    luaL_setfuncs(L, functions, 0);
    define_type(L, SET_TYPE, methods);
}
