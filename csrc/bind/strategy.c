/* The searches of code-breaking. Each takes (secrets, guesses, request, budget);
 * lua/types/codes.lua describes the request and the results. */
#include "bind/bind.h"
#include "bind/call.h"
#include "bind/certificate.h"
#include "bind/codes.h"
#include "bind/table_proof.h"
#include "codes/greedy.h"
#include "codes/liar/search.h"
#include "codes/openings.h"
#include "codes/rank.h"
#include "codes/search/bounds.h"
#include "codes/solve.h"

enum { SECRETS = 1, GUESSES, REQUEST, BUDGET };

static uint64_t request_number(lua_State *L, const char *name, lua_Integer most,
                               uint64_t if_absent) {
    bool is_absent = lua_getfield(L, REQUEST, name) == LUA_TNIL;
    lua_pop(L, 1);
    return is_absent ? if_absent : (uint64_t)integer_field(L, REQUEST, name, 0, most);
}

/* A count that is 0 if absent. */
static uint32_t request_count(lua_State *L, const char *name) {
    return (uint32_t)request_number(L, name, MAX_CODES, 0);
}

static Heuristic check_heuristic(lua_State *L) {
    static const char *const names[] = {
        [HEURISTIC_KNUTH] = "knuth",     [HEURISTIC_EXPECTED_SIZE] = "expected_size",
        [HEURISTIC_ENTROPY] = "entropy", [HEURISTIC_MOST_PARTS] = "most_parts",
        [HEURISTIC_FIRST] = "first",     NULL,
    };
    return (Heuristic)choice_field(L, REQUEST, "heuristic", names);
}

/* The symmetry that a set's history leaves. Its memory stays on the stack. */
static Symmetry push_symmetry(lua_State *L, const Set *set) {
    if (set->history_length > MAX_HISTORY || set->is_chosen) {
        return (Symmetry){0};
    }
    Relabelling *room = lua_newuserdatauv(L, symmetry_capacity(set->rules) * sizeof *room, 0);
    Symmetry symmetry = symmetry_at_start(set->rules, room);
    for (size_t i = 0; i < set->history_length; i++) {
        symmetry = symmetry_after(set->rules, &symmetry, set->history[i], room);
    }
    return symmetry;
}

static Problem check_problem(lua_State *L) {
    const Set *secrets = check_secrets(L, SECRETS);
    const Set *guesses = check_set(L, GUESSES);
    luaL_checktype(L, REQUEST, LUA_TTABLE);
    lua_settop(L, BUDGET);
    Problem problem = {.rules = secrets->rules,
                       .secrets = &secrets->list,
                       .guesses = &guesses->list,
                       .consistent = boolean_field(L, REQUEST, "consistent"),
                       .first_guess = NO_CODE};
    problem.is_hard = boolean_field(L, REQUEST, "hard") && !problem.consistent;
    problem.demands = problem.is_hard ? secrets->demands : NO_DEMANDS;
    luaL_argcheck(L, !problem.is_hard || problem.rules->scoring->hints != NULL, REQUEST,
                  "this scoring has no hard mode");
    luaL_argcheck(L, secrets->list.count > 0, SECRETS, "empty");
    luaL_argcheck(L, problem.consistent ? guesses == secrets : guesses->is_every_guess, GUESSES,
                  "not the guesses to choose from");
    luaL_argcheck(L, guesses->rules == secrets->rules, GUESSES, "of other rules");
    if (lua_getfield(L, REQUEST, "first_guess") != LUA_TNIL) {
        problem.first_guess = (Code)luaL_checkinteger(L, lua_gettop(L));
        luaL_argcheck(L,
                      list_find(problem.guesses, problem.first_guess) < problem.guesses->count &&
                          demands_allow(problem.rules, problem.demands, problem.first_guess),
                      REQUEST, "first_guess is not allowed");
    }
    problem.symmetry = push_symmetry(L, secrets);
    push_prices(L, REQUEST, &problem);
    return problem;
}

/* Packs the nodes into a string: far smaller than tables, until Lua wants them. */
static void push_tree(lua_State *L, const Tree *tree) {
    luaL_Buffer buffer;
    luaL_buffinit(L, &buffer);
    for (size_t i = 0; i < tree->count; i++) {
        const TreeNode *node = &tree->nodes[i];
        luaL_addlstring(&buffer, (const char *)&node->guess, sizeof node->guess);
        luaL_addlstring(&buffer, (const char *)&node->parent, sizeof node->parent);
        luaL_addlstring(&buffer, (const char *)&node->answer, sizeof node->answer);
        luaL_addchar(&buffer, node->is_known ? 2 : (char)node->wins);
    }
    luaL_pushresult(&buffer);
}

static void push_findings(lua_State *L, Budget *budget, const Problem *problem,
                          const Solution *solution) {
    lua_newtable(L);
    if (solution->tree.count > 0) {
        push_tree(L, &solution->tree);
        lua_setfield(L, -2, "nodes");
    }
    set_integer(L, "least_worst", solution->least_worst);
    set_integer(L, "least_total", (lua_Integer)solution->least_total);
    if (problem->prices != NULL && problem->prices->costs != NULL) {
        set_integer(L, "least_dearest", (lua_Integer)solution->least_dearest);
    }
    set_integer(L, "searched", (lua_Integer)atomic_load(&budget->nodes));
}

static void preview_solution(lua_State *L, Budget *budget, const void *problem) {
    push_findings(L, budget, problem, budget->best);
}

static int push_solution(lua_State *L, Call *call, const Problem *problem,
                         const Solution *solution) {
    call_raise_pending(call);
    push_findings(L, &call->budget, problem, solution);
    call_push_stop(call);
    lua_setfield(L, -2, "stop");
    return 1;
}

/* An exact search that also gives the text of a certificate that carries its table. */
static int solve_with_table(lua_State *L, const Problem *problem, Goal goal) {
    luaL_argcheck(L, !problem->is_hard && goal.max_guesses > 0, REQUEST,
                  "there is no such certificate");
    Call *call = call_begin(L, BUDGET);
    call_offer_preview(call, preview_solution, problem);
    TableWriter *writer = table_writer_attach(problem, &goal, &call->budget);
    Solution solution = solve(problem, goal, &call->budget);
    push_solution(L, call, problem, &solution);
    if (!budget_stopped(&call->budget)) {
        set_table_proof(L, problem, table_writer_proof(writer));
    }
    return 1;
}

static int solve_exactly(lua_State *L) {
    static const char *const objectives[] = {
        [MINIMIZE_WORST] = "worst", [MINIMIZE_TOTAL] = "average", NULL};
    Problem problem = check_problem(L);
    Goal goal = {.objective = (Objective)choice_field(L, REQUEST, "minimize", objectives),
                 .max_guesses = (uint32_t)request_number(L, "max_guesses", MAX_CODES, UINT32_MAX),
                 .must_beat = request_number(L, "must_beat", (lua_Integer)UNREACHABLE, 0),
                 .is_sketch = boolean_field(L, REQUEST, "is_sketch")};
    problem.slice = request_count(L, "slice");
    problem.slices = request_count(L, "slices");
    luaL_argcheck(L, problem.slices < 2 || problem.first_guess == NO_CODE, REQUEST,
                  "one opening has no slices");
    if (boolean_field(L, REQUEST, "certifies_table")) {
        return solve_with_table(L, &problem, goal);
    }
    Spelling spelling;
    bool is_certified = check_spelling(L, REQUEST, &problem, &spelling);
    luaL_argcheck(L, !is_certified || (problem.prices == NULL && goal.max_guesses > 0), REQUEST,
                  "there is no such certificate");
    Call *call = call_begin(L, BUDGET);
    call_offer_preview(call, preview_solution, &problem);
    Writer *writer = is_certified ? writer_new(&problem, &call->budget) : NULL;
    if (writer != NULL) {
        writer_attach(writer, &goal);
    }
    Solution solution = solve(&problem, goal, &call->budget);
    push_solution(L, call, &problem, &solution);
    if (is_certified && !budget_stopped(&call->budget)) {
        set_lemmas(L, &spelling, writer);
    }
    return 1;
}

static int join_pieces(lua_State *L) {
    Problem problem = check_problem(L);
    Spelling spelling;
    luaL_argcheck(L, check_spelling(L, REQUEST, &problem, &spelling) && problem.prices == NULL,
                  REQUEST, "there is no such certificate");
    lua_getfield(L, REQUEST, "claim");
    Bound claim = check_bound(L, lua_gettop(L));
    size_t count = 0;
    const Citation *cited = push_citations(L, REQUEST, problem.rules, &count);
    Call *call = call_begin(L, BUDGET);
    Writer *writer = writer_new(&problem, &call->budget);
    for (size_t i = 0; i < count && budget_spend(&call->budget, 0); i++) {
        writer_cite(writer, cited[i].guess, cited[i].answer, cited[i].bound);
    }
    if (!budget_stopped(&call->budget)) {
        writer_join(writer, claim);
    }
    call_raise_pending(call);
    if (budget_stopped(&call->budget)) {
        return call_fail(call);
    }
    lua_newtable(L);
    set_lemmas(L, &spelling, writer);
    return 1;
}

/* Reads the request's steps. Their memory stays on the stack. */
static void push_steps(lua_State *L, const Rules *rules, LiarGoal *goal) {
    bool is_given = lua_getfield(L, REQUEST, "steps") == LUA_TTABLE;
    int list = lua_gettop(L);
    goal->step_count = is_given ? (size_t)lua_rawlen(L, list) : 0;
    luaL_argcheck(L, goal->step_count <= MAX_CODES, REQUEST, "too many steps");
    Step *steps = lua_newuserdatauv(L, goal->step_count * sizeof *steps, 0);
    for (size_t i = 0; i < goal->step_count; i++) {
        luaL_argcheck(L, lua_rawgeti(L, list, (lua_Integer)i + 1) == LUA_TTABLE, REQUEST,
                      "a step is no table");
        steps[i].answer = (Answer)integer_field(L, -1, "answer", 1, MAX_ANSWERS);
        lua_getfield(L, -1, "guess");
        steps[i].guess = check_code(L, lua_gettop(L), rules, false);
        lua_pop(L, 2);
    }
    goal->steps = steps;
}

static int solve_against_liar(lua_State *L) {
    Problem problem = check_problem(L);
    luaL_argcheck(L, !problem.consistent && !problem.is_hard, REQUEST,
                  "every guess must be allowed");
    luaL_argcheck(L, problem.prices == NULL, REQUEST, "the liar knows no prices");
    luaL_argcheck(L, !rules_are_wide(problem.rules), SECRETS, "too many answers");
    LiarGoal goal = {.lies = (int)integer_field(L, REQUEST, "lies", 0, MAX_LIES),
                     .max_guesses = request_count(L, "max_guesses")};
    push_steps(L, problem.rules, &goal);
    Call *call = call_begin(L, BUDGET);
    call_offer_preview(call, preview_solution, &problem);
    Solution solution = solve_with_lies(&problem, goal, &call->budget);
    return push_solution(L, call, &problem, &solution);
}

static int solve_greedily(lua_State *L) {
    Problem problem = check_problem(L);
    Heuristic heuristic = check_heuristic(L);
    Call *call = call_begin(L, BUDGET);
    Solution solution = solution_by_counting(&problem, &call->budget);
    solution.tree = tree_new(&call->budget, problem.secrets->count);
    greedy_tree(&problem, heuristic, &call->budget, &solution.tree);
    return push_solution(L, call, &problem, &solution);
}

static int best_guess(lua_State *L) {
    Problem problem = check_problem(L);
    Heuristic heuristic = check_heuristic(L);
    Call *call = call_begin(L, BUDGET);
    const CodeList *secrets = problem.secrets;
    Picker *picker = picker_new(&problem, heuristic, &call->budget);
    Code guess = picker ? picker_pick(picker, secrets->codes, secrets->count, &problem.symmetry,
                                      problem.demands)
                        : 0;
    call_raise_pending(call);
    if (budget_stopped(&call->budget)) {
        return call_fail(call);
    }
    lua_pushinteger(L, (lua_Integer)guess);
    return 1;
}

static int rank(lua_State *L) {
    Problem problem = check_problem(L);
    Heuristic heuristic = check_heuristic(L);
    size_t count = (size_t)integer_field(L, REQUEST, "limit", 1, MAX_CODES);
    Call *call = call_begin(L, BUDGET);
    const Ranked *ranked = rank_guesses(&problem, heuristic, &call->budget, &count);
    call_raise_pending(call);
    if (ranked == NULL) {
        return call_fail(call);
    }
    lua_createtable(L, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        lua_pushinteger(L, (lua_Integer)ranked[i].guess);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static int openings(lua_State *L) {
    Problem problem = check_problem(L);
    lua_Integer limit = integer_field(L, REQUEST, "limit", 1, MAX_CODES);
    lua_Integer count = 0;
    lua_newtable(L);
    for (size_t i = 0; i < problem.guesses->count && count < limit; i++) {
        Code guess = problem.guesses->codes[i];
        if (demands_allow(problem.rules, problem.demands, guess) &&
            symmetry_keeps(problem.rules, &problem.symmetry, guess)) {
            lua_pushinteger(L, (lua_Integer)guess);
            lua_rawseti(L, -2, ++count);
        }
    }
    return 1;
}

static int find_best_openings(lua_State *L) {
    Problem problem = check_problem(L);
    size_t wanted = (size_t)integer_field(L, REQUEST, "limit", 1, MAX_CODES);
    uint32_t max_guesses = request_count(L, "max_guesses");
    Call *call = call_begin(L, BUDGET);
    Openings found = best_openings(&problem, wanted, max_guesses, &call->budget);
    call_raise_pending(call);
    lua_createtable(L, (int)found.count, 0);
    for (size_t i = 0; i < found.count; i++) {
        lua_newtable(L);
        set_integer(L, "guess", (lua_Integer)found.best[i].guess);
        set_integer(L, "total", (lua_Integer)found.best[i].total);
        set_integer(L, "lower_bound", (lua_Integer)found.best[i].least_total);
        set_boolean(L, "proved", found.best[i].is_proved);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    call_push_stop(call);
    return 2;
}

void open_strategy(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"solve_exactly", solve_exactly},
        {"join_pieces", join_pieces},
        {"solve_greedily", solve_greedily},
        {"best_guess", best_guess},
        {"rank", rank},
        {"openings", openings},
        {"best_openings", find_best_openings},
        {"solve_with_lies", solve_against_liar},
        {0},
    };
    luaL_setfuncs(L, functions, 0);
    set_integer(L, "MAX_LIES", MAX_LIES);
    set_integer(L, "TREE_BYTES", (lua_Integer)greedy_bytes_per_secret());
}
