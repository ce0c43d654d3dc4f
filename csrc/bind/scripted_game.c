#include "bind/scripted_game.h"

#include <lauxlib.h>
#include <limits.h>
#include <string.h>

#include "bind/bind.h"

enum { NODES_PER_POLL = 16, MOVES_PER_WEIGHING = 1024 };

/* The stack slots of a game, counted from its base. The first are fields of the script. */
enum {
    MOVES,
    AFTER,
    WINNER,
    KEY,
    COMPLAIN,
    START,
    FIELDS,
    STATES = FIELDS, /* the state at each depth of the search */
    LISTS,           /* and its moves */
    NUMBERS,         /* a number for each key that is not an integer itself */
};

static const char *const FIELD_NAMES[FIELDS] = {"moves", "after",    "winner",
                                                "key",   "complain", "state"};
static const char *const SIDES[] = {"white", "black"};

typedef struct {
    int depth; /* from 1 */
} Node;

typedef struct {
    Game game;
    Call *call;
    int base;
    int first_side; /* an index of SIDES */
    bool has_winner;
    bool has_key;
    lua_Integer numbered;
    size_t unweighed; /* moves listed since the heap was last weighed */
    size_t heap_at_start;
} Script;

static bool has_stopped(Script *script) {
    return budget_stopped(&script->call->budget) != STOP_NONE;
}

static void push_slot(Script *script, int slot) {
    lua_pushvalue(script->call->L, script->base + slot);
}

static void push_state(Script *script, const Node *node) {
    lua_rawgeti(script->call->L, script->base + STATES, node->depth);
}

static int side_to_move(const Script *script, const Node *node) {
    return (script->first_side + node->depth - 1) % 2;
}

/* Pops what a callback should not have returned, and lets the script raise the error. */
static void complain(Script *script, int callback) {
    lua_State *L = script->call->L;
    push_slot(script, COMPLAIN);
    lua_pushstring(L, FIELD_NAMES[callback]);
    lua_rotate(L, -3, -1);
    call_back(script->call, 2, 0);
    budget_stop(&script->call->budget, STOP_ERROR);
}

static void start(Game *game, void *node) {
    Script *script = (Script *)game;
    *(Node *)node = (Node){.depth = 1};
    push_slot(script, START);
    lua_rawseti(script->call->L, script->base + STATES, 1);
}

static Outcome ask_winner(Script *script, const Node *node) {
    lua_State *L = script->call->L;
    int side = side_to_move(script, node);
    push_slot(script, WINNER);
    push_state(script, node);
    lua_pushstring(L, SIDES[side]);
    if (!call_back(script->call, 2, 1)) {
        return LOSS;
    }
    const char *name = lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : "";
    Outcome outcome = strcmp(name, SIDES[side]) == 0       ? WIN
                      : strcmp(name, SIDES[1 - side]) == 0 ? LOSS
                      : strcmp(name, "draw") == 0          ? DRAW
                                                           : UNKNOWN;
    if (outcome == UNKNOWN && lua_toboolean(L, -1)) {
        complain(script, WINNER);
        return LOSS;
    }
    lua_pop(L, 1);
    return outcome;
}

static int count_moves(Script *script, const Node *node) {
    lua_State *L = script->call->L;
    push_slot(script, MOVES);
    push_state(script, node);
    if (!call_back(script->call, 1, 1)) {
        return 0;
    }
    if (!lua_istable(L, -1) || lua_rawlen(L, -1) >= INT_MAX) {
        complain(script, MOVES);
        return 0;
    }
    int count = (int)lua_rawlen(L, -1);
    script->unweighed += (size_t)count;
    lua_rawseti(L, script->base + LISTS, node->depth);
    return count;
}

static Survey survey(Game *game, void *node) {
    Script *script = (Script *)game;
    if (has_stopped(script)) {
        return (Survey){.outcome = LOSS};
    }
    Outcome outcome = script->has_winner ? ask_winner(script, node) : UNKNOWN;
    if (outcome != UNKNOWN) {
        return (Survey){.outcome = outcome};
    }
    int moves = count_moves(script, node);
    return (Survey){.outcome = moves > 0 ? UNKNOWN : LOSS, .moves = moves};
}

static Move move(Game *game, const void *node, int index) {
    (void)game;
    (void)node;
    return index;
}

/* Pushes a move of a node that has been surveyed, or nil. */
static void push_move(Script *script, const Node *node, Move index) {
    lua_State *L = script->call->L;
    if (lua_rawgeti(L, script->base + LISTS, node->depth) == LUA_TTABLE) {
        lua_rawgeti(L, -1, index + 1);
        lua_replace(L, -2);
    }
}

static void play(Game *game, const void *memory, Move index, void *child) {
    Script *script = (Script *)game;
    const Node *node = memory;
    lua_State *L = script->call->L;
    *(Node *)child = (Node){.depth = node->depth + 1};
    if (has_stopped(script)) {
        return;
    }
    push_slot(script, AFTER);
    push_state(script, node);
    const void *old_table = lua_istable(L, -1) ? lua_topointer(L, -1) : NULL;
    push_move(script, node, index);
    if (!call_back(script->call, 2, 1)) {
        return;
    }
    if (lua_isnil(L, -1) || (old_table != NULL && lua_topointer(L, -1) == old_table)) {
        complain(script, AFTER);
    } else {
        lua_rawseti(L, script->base + STATES, node->depth + 1);
    }
}

static size_t heap_size(lua_State *L) {
    int kilobytes = lua_gc(L, LUA_GCCOUNT);
    return kilobytes > 0 ? (size_t)kilobytes * 1024 : 0;
}

/* The states and keys live in Lua's heap, so its growth counts against the memory limit. */
static void weigh_heap(Script *script) {
    lua_State *L = script->call->L;
    size_t allowed = script->heap_at_start + memory_left(&script->call->budget.memory);
    if (heap_size(L) > allowed) {
        lua_gc(L, LUA_GCCOLLECT);
        if (heap_size(L) > allowed - (allowed - script->heap_at_start) / 4) {
            budget_stop(&script->call->budget, STOP_MEMORY);
        }
    }
}

/* Pops a key, and returns the number that stands for it. */
static lua_Integer number_for_key(Script *script) {
    lua_State *L = script->call->L;
    lua_pushvalue(L, -1);
    if (lua_rawget(L, script->base + NUMBERS) == LUA_TNUMBER) {
        lua_Integer number = lua_tointeger(L, -1);
        lua_pop(L, 2);
        return number;
    }
    lua_pop(L, 1);
    lua_pushinteger(L, ++script->numbered);
    lua_rawset(L, script->base + NUMBERS);
    return script->numbered;
}

static bool can_be_key(lua_State *L) {
    int type = lua_type(L, -1);
    bool is_number = type == LUA_TNUMBER && lua_rawequal(L, -1, -1); /* and not NaN */
    return is_number || type == LUA_TSTRING || type == LUA_TBOOLEAN;
}

/* Only `winner` is told whose turn it is. Without it, both sides share what is known. */
static void key(Game *game, const void *node, uint64_t *words) {
    Script *script = (Script *)game;
    lua_State *L = script->call->L;
    if (script->unweighed >= MOVES_PER_WEIGHING) {
        script->unweighed = 0;
        budget_spend(&script->call->budget, 0);
        weigh_heap(script);
    }
    if (has_stopped(script)) {
        return;
    }
    if (script->has_key) {
        push_slot(script, KEY);
    }
    push_state(script, node);
    if (script->has_key && !call_back(script->call, 1, 1)) {
        return;
    }
    bool is_integer = lua_isinteger(L, -1);
    words[0] = 2 * (uint64_t)(script->has_winner ? side_to_move(script, node) : 0) + is_integer;
    if (is_integer) {
        words[1] = (uint64_t)lua_tointeger(L, -1);
        lua_pop(L, 1);
    } else if (can_be_key(L)) {
        words[1] = (uint64_t)number_for_key(script);
    } else {
        complain(script, KEY);
    }
}

Game *scripted_game(Call *call, int index) {
    lua_State *L = call->L;
    luaL_checkstack(L, NUMBERS + LUA_MINSTACK, NULL);
    int first_side = boolean_field(L, index, "black_to_move");
    int base = lua_gettop(L) + 1;
    for (int slot = 0; slot <= NUMBERS; slot++) {
        if (slot < FIELDS) {
            lua_getfield(L, index, FIELD_NAMES[slot]);
        } else {
            lua_newtable(L);
        }
    }
    Script *script = budget_take(&call->budget, 1, sizeof(Script));
    if (script == NULL) {
        return NULL;
    }
    *script = (Script){
        .game = {sizeof(Node), 2, NODES_PER_POLL, start, survey, move, play, key},
        .call = call,
        .base = base,
        .first_side = first_side,
        .has_winner = !lua_isnil(L, base + WINNER),
        .has_key = !lua_isnil(L, base + KEY),
        .heap_at_start = heap_size(L),
    };
    return &script->game;
}
