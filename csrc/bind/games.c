/* The solvers of the two-player games. lua/types/games.lua describes the tables. */
#include <lauxlib.h>
#include <limits.h>
#include <string.h>

#include "bind/bind.h"
#include "bind/job.h"
#include "bind/scripted_game.h"
#include "games/chomp/chomp.h"
#include "games/hex/hex.h"
#include "games/mnk/mnk.h"
#include "games/search/search.h"

enum { POSITION = 1, TASK, BUDGET };

/* A game on a Board. A specialist that returns NULL and leaves the budget running declines. */
typedef struct {
    Game *(*game)(const Board *board, Prunings prunings, Budget *budget);
    Solver *(*specialist)(const Board *board, Prunings prunings, Budget *budget);
} BoardGame;

static const char *const GAME_NAMES[] = {"mnk", "hex", "chomp", NULL};
static const BoardGame GAMES[] = {
    {mnk_game, NULL},
    {hex_game, NULL},
    {chomp_game, chomp_solver},
};

typedef enum { BY_SPECIALIST, BY_ALPHA_BETA, BY_QUICKEST, BY_GRUNDY } Method;
static const char *const METHOD_NAMES[] = {"specialist", "alpha_beta", "quickest", "grundy", NULL};

/* In the order of their bits. */
static const char *const PRUNING_NAMES[] = {"symmetry", "forced_moves", "distance", NULL};

static const char *const OUTCOME_NAMES[] = {"loss", "draw", "win", "unknown", NULL};
static const char *const FLAW_NAMES[] = {NULL, "loops", "too_deep", "not_normal"};

static int choice_field(lua_State *L, int index, const char *name, const char *const choices[]) {
    lua_getfield(L, index, name);
    int choice = luaL_checkoption(L, -1, NULL, choices);
    lua_pop(L, 1);
    return choice;
}

static const BoardGame *check_board(lua_State *L, Board *board) {
    board->rows = (int)integer_field(L, POSITION, "rows", 1, MAX_SIDE);
    board->columns = (int)integer_field(L, POSITION, "columns", 1, MAX_SIDE);
    board->k = (int)integer_field(L, POSITION, "k", 1, MAX_SIDE);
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
    if (game == NULL) {
        return NULL;
    }
    if (method == BY_GRUNDY) {
        return grundy_solver(game, budget);
    }
    return method == BY_QUICKEST ? quickest_solver(game, budget) : alpha_beta_solver(game, budget);
}

/* Also gives the number of moves that a question may name. */
static Solver *open_solver(lua_State *L, Job *job, int *moves) {
    Budget *budget = &job->budget;
    Method method = (Method)choice_field(L, TASK, "method", METHOD_NAMES);
    if (!boolean_field(L, POSITION, "cells")) {
        *moves = INT_MAX - 1;
        return general_solver(scripted_game(job, POSITION), method, budget);
    }
    Board board;
    const BoardGame *game = check_board(L, &board);
    Prunings prunings = check_prunings(L);
    *moves = board_size(&board);
    if (method == BY_SPECIALIST && game->specialist != NULL) {
        Solver *specialist = game->specialist(&board, prunings, budget);
        if (specialist != NULL || budget_stopped(budget)) {
            return specialist;
        }
    }
    return general_solver(game->game(&board, prunings, budget), method, budget);
}

/* Pops a question. */
static Question check_question(lua_State *L, int moves) {
    luaL_argcheck(L, lua_istable(L, -1), TASK, "a question is not a table");
    Question question = {
        .opening = (Move)integer_field(L, -1, "opening", 0, moves) - 1,
        .known = (Outcome)(LOSS + choice_field(L, -1, "known", OUTCOME_NAMES)),
    };
    lua_pop(L, 1);
    return question;
}

static void push_answer(lua_State *L, Answer answer) {
    lua_createtable(L, 0, 3);
    lua_pushstring(L, OUTCOME_NAMES[answer.outcome - LOSS]);
    lua_setfield(L, -2, "value");
    set_integer(L, "move", answer.move + 1);
    set_integer(L, "number", answer.number);
}

static int games_solve(lua_State *L) {
    luaL_checktype(L, POSITION, LUA_TTABLE);
    luaL_checktype(L, TASK, LUA_TTABLE);
    Job *job = job_begin(L, BUDGET);
    int moves = 0;
    Solver *solver = open_solver(L, job, &moves);
    Answer answer = {.outcome = solver != NULL ? DRAW : UNKNOWN};
    lua_Integer count = (lua_Integer)lua_rawlen(L, TASK);
    lua_newtable(L);
    for (lua_Integer i = 1; i <= count && answer.outcome != UNKNOWN; i++) {
        if (count > 1) {
            job->budget.progress.fraction = (double)(i - 1) / (double)count;
        }
        lua_rawgeti(L, TASK, i);
        answer = solver->answer(solver, check_question(L, moves));
        push_answer(L, answer);
        lua_rawseti(L, -2, i);
    }
    job_raise_pending(job);
    if (answer.flaw != FLAW_NONE) {
        lua_pushnil(L);
        lua_pushstring(L, FLAW_NAMES[answer.flaw]);
        return 2;
    }
    if (answer.outcome == UNKNOWN) {
        return job_fail(job);
    }
    set_integer(L, "nodes", (lua_Integer)atomic_load(&job->budget.nodes));
    return 1;
}

void open_games(lua_State *L) {
    static const luaL_Reg functions[] = {{"solve_game", games_solve}, {0}};
    luaL_setfuncs(L, functions, 0);
}
