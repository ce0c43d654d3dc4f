#include "bind/scripted_game.h"

#include <lauxlib.h>
#include <limits.h>
#include <string.h>

#include "bind/bind.h"

/* A margin counts half points. lua/zaidimas/games/rules/defined.lua has the same limit. */
enum { UNITS_PER_POINT = 2, LARGEST_SCORE = 100000000 };

/* The stack slots of a game, counted from its base. The first are fields of the script. */
enum {
    MOVES,
    AFTER,
    WINNER,
    KEY,
    TURN,
    SCORE,
    COMPLAIN,
    START,
    FIELDS,
    STATES = FIELDS, /* the state at each depth of the search */
    LISTS,           /* and its moves */
    NUMBERS,         /* a number for each key that is not an integer itself */
};

static const char *const FIELD_NAMES[FIELDS] = {"moves", "after", "winner",   "key",
                                                "turn",  "score", "complain", "state"};
static const char *const SIDES[] = {"white", "black"};

typedef struct {
    int depth; /* from 1 */
    int side;  /* to move: an index of SIDES */
    bool moves_again;
} ScriptedNode;

typedef struct {
    Game game;
    Call *call;
    int base;
    int first_side; /* an index of SIDES */
    bool has[FIELDS];
    lua_Integer numbered; /* keys so far */
    int64_t heap_at_start;
} Script;

static bool has_stopped(Script *script) {
    return budget_stopped(&script->call->budget) != STOP_NONE;
}

static void push_slot(Script *script, int slot) {
    lua_pushvalue(script->call->L, script->base + slot);
}

static void push_state(Script *script, const ScriptedNode *node) {
    lua_rawgeti(script->call->L, script->base + STATES, node->depth);
}

/* Pushes what a callback makes of a node's state. If it raises, pushes nothing and returns false.
 */
static bool ask(Script *script, int callback, const ScriptedNode *node) {
    push_slot(script, callback);
    push_state(script, node);
    return call_back(script->call, 1, 1);
}

/* The value on top of the stack if it is a string, and else "". */
static const char *top_string(lua_State *L) {
    return lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : "";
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
    *(ScriptedNode *)node = (ScriptedNode){.depth = 1, .side = script->first_side};
    push_slot(script, START);
    lua_rawseti(script->call->L, script->base + STATES, 1);
}

static Outcome ask_winner(Script *script, const ScriptedNode *node) {
    lua_State *L = script->call->L;
    int side = node->side;
    push_slot(script, WINNER);
    push_state(script, node);
    lua_pushstring(L, SIDES[side]);
    if (!call_back(script->call, 2, 1)) {
        return LOSS;
    }
    const char *name = top_string(L);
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

static int count_moves(Script *script, const ScriptedNode *node) {
    lua_State *L = script->call->L;
    if (!ask(script, MOVES, node)) {
        return 0;
    }
    if (!lua_istable(L, -1) || lua_rawlen(L, -1) >= INT_MAX) {
        complain(script, MOVES);
        return 0;
    }
    int count = (int)lua_rawlen(L, -1);
    lua_rawseti(L, script->base + LISTS, node->depth);
    return count;
}

/* The margin of a finished game, for the side to move. */
static int32_t ask_margin(Script *script, const ScriptedNode *node) {
    lua_State *L = script->call->L;
    if (has_stopped(script) || !ask(script, SCORE, node)) {
        return 0;
    }
    lua_Number points = lua_tonumber(L, -1);
    bool fits =
        lua_type(L, -1) == LUA_TNUMBER && points >= -LARGEST_SCORE && points <= LARGEST_SCORE;
    int32_t margin = fits ? (int32_t)(points * UNITS_PER_POINT) : 0;
    if (!fits || margin != points * UNITS_PER_POINT) {
        complain(script, SCORE);
        return 0;
    }
    lua_pop(L, 1);
    return node->side == 0 ? margin : -margin;
}

/* Where `winner` names nobody, a game with no moves goes by its score, or else is lost. */
static Survey survey(Game *game, void *node) {
    Script *script = (Script *)game;
    if (has_stopped(script)) {
        return (Survey){.outcome = LOSS};
    }
    Outcome outcome = script->has[WINNER] ? ask_winner(script, node) : UNKNOWN;
    int moves = outcome == UNKNOWN ? count_moves(script, node) : 0;
    if (moves > 0) {
        return (Survey){.outcome = UNKNOWN, .moves = moves};
    }
    int32_t margin = script->has[SCORE] ? ask_margin(script, node) : 0;
    if (outcome == UNKNOWN) {
        outcome = script->has[SCORE] ? (Outcome)((margin > 0) - (margin < 0)) : LOSS;
    }
    return (Survey){.outcome = outcome, .margin = game->has_margins ? margin : 0};
}

static Move move(Game *game, const void *node, int index) {
    (void)game;
    (void)node;
    return index;
}

/* Pushes a move of a node that has been surveyed, or nil. */
static void push_move(Script *script, const ScriptedNode *node, Move index) {
    lua_State *L = script->call->L;
    if (lua_rawgeti(L, script->base + LISTS, node->depth) == LUA_TTABLE) {
        lua_rawgeti(L, -1, index + 1);
        lua_replace(L, -2);
    }
}

/* Sets the side to move of a new node, whose parent's was `previous`. */
static void ask_turn(Script *script, ScriptedNode *node, int previous) {
    lua_State *L = script->call->L;
    if (!ask(script, TURN, node)) {
        return;
    }
    node->moves_again = strcmp(top_string(L), SIDES[previous]) == 0;
    node->side = node->moves_again ? previous : 1 - previous;
    if (strcmp(top_string(L), SIDES[node->side]) == 0) {
        lua_pop(L, 1);
    } else {
        complain(script, TURN);
    }
}

static bool moves_again(Game *game, const void *node) {
    (void)game;
    return ((const ScriptedNode *)node)->moves_again;
}

static void play(Game *game, const void *memory, Move index, void *child) {
    Script *script = (Script *)game;
    const ScriptedNode *node = memory;
    lua_State *L = script->call->L;
    *(ScriptedNode *)child = (ScriptedNode){.depth = node->depth + 1, .side = 1 - node->side};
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
        return;
    }
    lua_rawseti(L, script->base + STATES, node->depth + 1);
    if (script->has[TURN]) {
        ask_turn(script, child, node->side);
    }
}

static size_t heap_growth(const Script *script) {
    int64_t growth = stepper_heap(script->call->stepper, script->call->L) - script->heap_at_start;
    return growth > 0 ? (size_t)growth : 0;
}

/* The states and keys live in Lua's heap, so its growth counts against the memory limit. */
static void limit_heap(Script *script) {
    size_t allowed = memory_left(&script->call->budget.memory);
    if (heap_growth(script) > allowed) {
        lua_gc(script->call->L, LUA_GCCOLLECT);
        if (heap_growth(script) > allowed - allowed / 4) {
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

/* If no callback speaks of White and Black, both sides share what is known of a state. */
static void key(Game *game, const void *memory, uint64_t *words) {
    Script *script = (Script *)game;
    const ScriptedNode *node = memory;
    lua_State *L = script->call->L;
    limit_heap(script);
    if (has_stopped(script) || (script->has[KEY] && !ask(script, KEY, node))) {
        return;
    }
    if (!script->has[KEY]) {
        push_state(script, node);
    }
    bool is_integer = lua_isinteger(L, -1);
    bool sides_differ = script->has[WINNER] || script->has[TURN] || script->has[SCORE];
    words[0] = 2 * (uint64_t)(sides_differ ? node->side : 0) + is_integer;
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
    bool wants_margin = boolean_field(L, index, "wants_margin");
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
        .game = {.node_size = sizeof(ScriptedNode),
                 .key_words = 2,
                 .nodes_per_poll = 1, /* a callback may take any time */
                 .start = start,
                 .survey = survey,
                 .move = move,
                 .play = play,
                 .key = key,
                 .moves_again = moves_again,
                 .has_margins = wants_margin},
        .call = call,
        .base = base,
        .first_side = first_side,
        .heap_at_start = stepper_heap(call->stepper, L),
    };
    for (int field = 0; field < FIELDS; field++) {
        script->has[field] = !lua_isnil(L, base + field);
    }
    return &script->game;
}
