/* The solvers of the two-player games. lua/types/games.lua describes the tables. */
#include <lauxlib.h>
#include <limits.h>
#include <string.h>

#include "bind/bind.h"
#include "bind/call.h"
#include "bind/scripted_game.h"
#include "bind/threat_checker.h"
#include "games/chomp/chomp.h"
#include "games/hex/hex.h"
#include "games/mnk/mnk.h"
#include "games/search/search.h"
#include "games/threats/duel.h"

enum { POSITION = 1, TASK, BUDGET };

/* A game on a Board. Only those with stones have the last two. */
typedef struct {
    Game *(*game)(const Board *board, Prunings prunings, Budget *budget);
    Solver *(*specialist)(const Board *board, Prunings prunings, Budget *budget);
    Estimator *estimate;
    Playout *playout;
} BoardGame;

static const char *const GAME_NAMES[] = {"mnk", "hex", "chomp", NULL};
static const BoardGame GAMES[] = {
    {mnk_game, mnk_solver, mnk_estimate, mnk_playout},
    {hex_game, hex_solver, hex_estimate, hex_playout},
    {chomp_game, chomp_solver, NULL, NULL},
};

typedef enum { BY_SPECIALIST, BY_ALPHA_BETA, BY_QUICKEST, BY_GRUNDY } Method;
static const char *const METHOD_NAMES[] = {"specialist", "alpha_beta", "quickest", "grundy", NULL};

/* In the order of their bits. */
static const char *const PRUNING_NAMES[] = {"symmetry",        "forced_moves",    "distance",
                                            "connections",     "must_play",       "dead_cells",
                                            "captured_cells",  "inferior_moves",  "threats",
                                            "potential",       "pairing",         "maker_breaker",
                                            "partial_pairing", "relevancy_zones", "dominated_moves",
                                            "decompositions",  "patterns",        NULL};

static const char *const OUTCOME_NAMES[] = {"loss", "draw", "win", "unknown", NULL};
static const char *const FLAW_NAMES[] = {NULL, "loops", "too_deep", "not_normal"};

static const BoardGame *check_board(lua_State *L, Board *board) {
    board->rows = (int)integer_field(L, POSITION, "rows", 1, MAX_SIDE);
    board->columns = (int)integer_field(L, POSITION, "columns", 1, MAX_SIDE);
    board->k = (int)integer_field(L, POSITION, "k", 1, MAX_SIDE);
    board->is_exact = boolean_field(L, POSITION, "exact");
    board->turn = boolean_field(L, POSITION, "black_to_move") ? BLACK : WHITE;
    size_t size = 0;
    lua_getfield(L, POSITION, "cells");
    const char *cells = lua_tolstring(L, -1, &size);
    luaL_argcheck(L, size == (size_t)board_size(board), POSITION, "the cells do not fit the board");
    for (size_t i = 0; i < size; i++) {
        board->cells[i] = cells[i] == '.' ? EMPTY : cells[i] == 'O' ? BLACK : WHITE;
    }
    lua_pop(L, 1);
    return &GAMES[choice_field(L, POSITION, "game", GAME_NAMES)];
}

static Prunings check_prunings(lua_State *L) {
    Prunings prunings = 0;
    luaL_argcheck(L, lua_getfield(L, TASK, "prunings") == LUA_TTABLE, TASK, "no prunings");
    for (int bit = 0; PRUNING_NAMES[bit] != NULL; bit++) {
        prunings |= (Prunings)boolean_field(L, -1, PRUNING_NAMES[bit]) << bit;
    }
    lua_pop(L, 1);
    return prunings;
}

static Solver *general_solver(Game *game, Method method, Budget *budget) {
    if (method == BY_GRUNDY) {
        return grundy_solver(game, budget);
    }
    return method == BY_QUICKEST ? quickest_solver(game, budget) : alpha_beta_solver(game, budget);
}

/* With no `game`, the position is a script. */
static Solver *open_solver(lua_State *L, Call *call, const BoardGame *game, const Board *board) {
    Budget *budget = &call->budget;
    Method method = (Method)choice_field(L, TASK, "method", METHOD_NAMES);
    if (game == NULL) {
        return general_solver(scripted_game(call, POSITION), method, budget);
    }
    Prunings prunings = check_prunings(L);
    if (method == BY_SPECIALIST) {
        return game->specialist(board, prunings, budget);
    }
    return general_solver(game->game(board, prunings, budget), method, budget);
}

/* Pops a question. */
static Question check_question(lua_State *L, const Board *board, bool has_stones) {
    int moves = board->rows > 0 ? board_size(board) : INT_MAX - 1;
    luaL_argcheck(L, lua_istable(L, -1), TASK, "a question is not a table");
    Question question = {
        .opening = (Move)integer_field(L, -1, "opening", 0, moves) - 1,
        .known = (Outcome)(LOSS + choice_field(L, -1, "known", OUTCOME_NAMES)),
    };
    bool is_on_board = board->rows > 0 && question.opening != NO_MOVE;
    luaL_argcheck(L, !is_on_board || (board->cells[question.opening] == EMPTY) == has_stones, TASK,
                  "an opening is not a legal move");
    lua_pop(L, 1);
    return question;
}

static void push_answer(lua_State *L, SolverAnswer answer) {
    lua_createtable(L, 0, 3);
    set_string(L, "value", OUTCOME_NAMES[answer.outcome - LOSS]);
    set_integer(L, "move", answer.move + 1);
    set_integer(L, "number", answer.number);
}

static int games_solve(lua_State *L) {
    luaL_checktype(L, POSITION, LUA_TTABLE);
    luaL_checktype(L, TASK, LUA_TTABLE);
    Board board = {0};
    const BoardGame *game = boolean_field(L, POSITION, "cells") ? check_board(L, &board) : NULL;
    bool has_stones = game != NULL && game->playout != NULL;
    Call *call = call_begin(L, BUDGET);
    Solver *solver = open_solver(L, call, game, &board);
    SolverAnswer answer = {.outcome = solver != NULL ? DRAW : UNKNOWN};
    lua_Integer count = (lua_Integer)lua_rawlen(L, TASK);
    lua_newtable(L);
    for (lua_Integer i = 1; i <= count && answer.outcome != UNKNOWN; i++) {
        if (count > 1) {
            call->budget.progress.fraction = (double)(i - 1) / (double)count;
        }
        lua_rawgeti(L, TASK, i);
        answer = solver->answer(solver, check_question(L, &board, has_stones));
        push_answer(L, answer);
        lua_rawseti(L, -2, i);
    }
    call_raise_pending(call);
    if (answer.flaw != FLAW_NONE) {
        lua_pushnil(L);
        lua_pushstring(L, FLAW_NAMES[answer.flaw]);
        return 2;
    }
    if (answer.outcome == UNKNOWN) {
        return call_fail(call);
    }
    set_integer(L, "nodes", (lua_Integer)atomic_load(&call->budget.nodes));
    return 1;
}

static void add_to_buffer(void *buffer, const char *text, size_t size) {
    luaL_addlstring(buffer, text, size);
}

static void push_proof(lua_State *L, Duel *duel) {
    luaL_Buffer buffer;
    luaL_buffinit(L, &buffer);
    duel_write(duel, add_to_buffer, &buffer);
    luaL_pushresult(&buffer);
}

/* Answers a question. If the task has a function `keep`, that receives the lemmas now and then,
 * and when the search ends. */
static SolverAnswer answer_and_keep(Call *call, Duel *duel, Move opening, uint64_t nodes) {
    enum { NODES_PER_CHECKPOINT = 1 << 25 };
    lua_State *L = call->L;
    if (!boolean_field(L, TASK, "keep")) {
        return duel_answer(duel, opening, nodes);
    }
    SolverAnswer answer;
    do {
        uint64_t share = nodes < NODES_PER_CHECKPOINT ? nodes : NODES_PER_CHECKPOINT;
        answer = duel_answer(duel, opening, share);
        nodes -= share;
        lua_getfield(L, TASK, "keep");
        push_proof(L, duel);
        call_back(call, 1, 0);
    } while (nodes > 0 && duel_is_unfinished(duel) && !budget_stopped(&call->budget));
    return answer;
}

static ThreatWeights check_weights(lua_State *L) {
    ThreatWeights weights = USUAL_WEIGHTS;
    float numbers[sizeof weights / sizeof(float)];
    if (lua_getfield(L, TASK, "weights") == LUA_TTABLE) {
        for (size_t i = 0; i < sizeof numbers / sizeof(float); i++) {
            lua_rawgeti(L, -1, (lua_Integer)i + 1);
            lua_Number number = lua_tonumber(L, -1);
            luaL_argcheck(L, 1e-4 <= number && number <= 1e3, TASK, "a weight is out of range");
            numbers[i] = (float)number;
            lua_pop(L, 1);
        }
        memcpy(&weights, numbers, sizeof weights);
    }
    lua_pop(L, 1);
    return weights;
}

static int games_prove_by_threats(lua_State *L) {
    luaL_checktype(L, POSITION, LUA_TTABLE);
    luaL_checktype(L, TASK, LUA_TTABLE);
    Board board;
    luaL_argcheck(L, check_board(L, &board)->game == mnk_game, POSITION, "not k in a row");
    uint64_t nodes = boolean_field(L, TASK, "nodes")
                         ? (uint64_t)integer_field(L, TASK, "nodes", 1, LUA_MAXINTEGER)
                         : mnk_nodes_for_threats(&board, check_prunings(L));
    ThreatWeights weights = check_weights(L);
    lua_settop(L, BUDGET);
    size_t size = 0;
    const char *proof =
        lua_getfield(L, TASK, "proof") == LUA_TSTRING ? lua_tolstring(L, -1, &size) : NULL;
    Call *call = call_begin(L, BUDGET);
    Duel *duel = duel_open(&board, &weights, &call->budget);
    bool is_ready =
        duel != NULL && (proof == NULL || duel_read(duel, (ProofText){proof, proof + size}));
    lua_Integer count = (lua_Integer)lua_rawlen(L, TASK);
    SolverAnswer answer = {.outcome = UNKNOWN};
    lua_newtable(L);
    for (lua_Integer i = 1; is_ready && i <= count; i++) {
        if (count > 1) {
            call->budget.progress.fraction = (double)(i - 1) / (double)count;
        }
        lua_rawgeti(L, TASK, i);
        answer = answer_and_keep(call, duel, check_question(L, &board, true).opening, nodes);
        push_answer(L, answer);
        lua_rawseti(L, -2, i);
        is_ready = answer.outcome != UNKNOWN || !budget_stopped(&call->budget);
    }
    call_raise_pending(call);
    if (!is_ready && budget_stopped(&call->budget)) {
        return call_fail(call);
    }
    if (!is_ready) {
        lua_pushnil(L);
        lua_pushliteral(L, "bad_proof");
        return 2;
    }
    set_integer(L, "nodes", (lua_Integer)atomic_load(&call->budget.nodes));
    if (count == 1 && answer.outcome != UNKNOWN) {
        push_proof(L, duel);
        lua_setfield(L, -2, "proof");
    }
    return 1;
}

/* The general search's game finds a win in one or a forced block, and then offers no other move. */
static Move forced_move(const BoardGame *rules, const Board *board, Budget *budget) {
    Game *game = rules->game(board, PRUNE_FORCED_MOVES, budget);
    void *node = game != NULL ? budget_take(budget, 1, game->node_size) : NULL;
    if (node == NULL) {
        return NO_MOVE;
    }
    game->start(game, node);
    return game->survey(game, node).moves == 1 ? game->move(game, node, 0) : NO_MOVE;
}

static int games_estimate(lua_State *L) {
    enum { FORCED, PLAYOUTS, SEARCH };
    static const char *const METHODS[] = {"forced", "playouts", "search", NULL};
    luaL_checktype(L, POSITION, LUA_TTABLE);
    luaL_checktype(L, TASK, LUA_TTABLE);
    Board board;
    const BoardGame *game = check_board(L, &board);
    luaL_argcheck(L, game->estimate != NULL && board_count_empty(&board) > 0, POSITION,
                  "no stone can be played");
    int method = choice_field(L, TASK, "method", METHODS);
    uint64_t effort = (uint64_t)integer_field(L, TASK, "effort", 1, LUA_MAXINTEGER);
    Random random = {(uint64_t)integer_field(L, TASK, "seed", LUA_MININTEGER, LUA_MAXINTEGER)};

    Call *call = call_begin(L, BUDGET);
    Budget *budget = &call->budget;
    Move move = method == FORCED ? forced_move(game, &board, budget)
                : method == SEARCH
                    ? game->estimate(&board, effort, &random, budget)
                    : estimate_by_playouts(game->playout, &board, effort, &random, budget);
    call_raise_pending(call);
    lua_pushinteger(L, move + 1);
    call_push_stop(call);
    return 2;
}

void open_games(lua_State *L) {
    static const luaL_Reg functions[] = {{"solve_game", games_solve},
                                         {"prove_by_threats", games_prove_by_threats},
                                         {"check_threats", games_check_threats},
                                         {"estimate_move", games_estimate},
                                         {0}};
    luaL_setfuncs(L, functions, 0);
}
