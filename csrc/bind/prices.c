/* The prices of a request, as arrays over its problem's secrets and guesses. */
#include "bind/bind.h"
#include "bind/codes.h"
#include "codes/search/bounds.h"

static const lua_Integer MOST_COST = 1 << 26;

/* Reads maps from codes to numbers, and follows what they leave of the problem's symmetry. */
typedef struct {
    lua_State *L;
    Problem *problem;
    int map; /* its place on the stack, where it may be nil */
} MapReader;

static MapReader push_map(lua_State *L, int prices, const char *name, Problem *problem) {
    int type = lua_getfield(L, prices, name);
    if (type != LUA_TNIL && type != LUA_TTABLE) {
        luaL_error(L, "%s must be a table", name);
    }
    return (MapReader){L, problem, type == LUA_TNIL ? 0 : lua_gettop(L)};
}

/* A code's value, or `usual`. No symmetry may move a code that has another. */
static lua_Integer read_value(const MapReader *reader, Code code, lua_Integer usual,
                              lua_Integer least, lua_Integer most) {
    if (reader->map == 0) {
        return usual;
    }
    lua_Integer value = usual;
    if (lua_rawgeti(reader->L, reader->map, (lua_Integer)code) != LUA_TNIL) {
        value = check_range(reader->L, lua_gettop(reader->L), least, most);
    }
    lua_pop(reader->L, 1);
    Symmetry *symmetry = &reader->problem->symmetry;
    if (value != usual && symmetry->count > 0) {
        *symmetry = symmetry_after(reader->problem->rules, symmetry, code, symmetry->relabellings);
    }
    return value;
}

/* Returns their sum. */
static double push_weights(lua_State *L, int index, Problem *problem, Prices *prices) {
    const CodeList *secrets = problem->secrets;
    lua_Integer most = (lua_Integer)UNREACHABLE;
    lua_Integer usual = integer_field(L, index, "usual_weight", 0, most);
    MapReader reader = push_map(L, index, "weights", problem);
    prices->weights = lua_newuserdatauv(L, secrets->count * sizeof(uint64_t), 0);
    double sum = 0;
    for (size_t i = 0; i < secrets->count; i++) {
        prices->weights[i] = (uint64_t)read_value(&reader, secrets->codes[i], usual, 0, most);
        sum += (double)prices->weights[i];
    }
    return sum;
}

/* Returns the greatest. */
static uint32_t push_costs(lua_State *L, int index, Problem *problem, Prices *prices) {
    const CodeList *guesses = problem->guesses;
    lua_Integer usual = integer_field(L, index, "usual_cost", 1, MOST_COST);
    MapReader reader = push_map(L, index, "costs", problem);
    if (reader.map == 0) {
        return prices->cheapest = 1;
    }
    prices->costs = lua_newuserdatauv(L, guesses->count * sizeof(uint32_t), 0);
    prices->cheapest = UINT32_MAX;
    uint32_t dearest = 0;
    for (size_t i = 0; i < guesses->count; i++) {
        uint32_t cost = (uint32_t)read_value(&reader, guesses->codes[i], usual, 1, MOST_COST);
        prices->costs[i] = cost;
        prices->cheapest = cost < prices->cheapest ? cost : prices->cheapest;
        dearest = cost > dearest ? cost : dearest;
    }
    return dearest;
}

/* Each label becomes the place of the first secret that has it. */
static void push_labels(lua_State *L, int index, Problem *problem, Prices *prices) {
    const CodeList *secrets = problem->secrets;
    MapReader reader = push_map(L, index, "labels", problem);
    if (reader.map != 0 && !prices->ends_on_knowing) {
        luaL_error(L, "labels need a game that ends on knowing");
    }
    prices->labels = lua_newuserdatauv(L, secrets->count * sizeof(uint32_t), 0);
    lua_newtable(L);
    for (size_t i = 0; i < secrets->count; i++) {
        lua_Integer label = read_value(&reader, secrets->codes[i], -1, 0, MAX_CODES);
        bool is_shared = lua_rawgeti(L, -1, label) != LUA_TNIL;
        prices->labels[i] = is_shared ? (uint32_t)lua_tointeger(L, -1) : (uint32_t)i;
        prices->shares_labels |= is_shared;
        lua_pop(L, 1);
        if (label >= 0 && !is_shared) {
            lua_pushinteger(L, (lua_Integer)i);
            lua_rawseti(L, -2, label);
        }
    }
    if (problem->rules->has_tests) {
        void *room = lua_newuserdatauv(L, twins_bytes(secrets->count), 0);
        prices_join_twins(prices, problem->rules, secrets, room);
        lua_pop(L, 1);
    }
}

void push_prices(lua_State *L, int request, Problem *problem) {
    luaL_checkstack(L, LUA_MINSTACK * 2, NULL);
    if (lua_getfield(L, request, "prices") != LUA_TTABLE) {
        luaL_argcheck(L, !problem->rules->has_tests, request, "tests need prices");
        return;
    }
    int index = lua_gettop(L);
    Prices *prices = lua_newuserdatauv(L, sizeof *prices, 0);
    *prices = (Prices){.ends_on_knowing = boolean_field(L, index, "ends_on_knowing")};
    luaL_argcheck(L,
                  !problem->rules->has_tests || (prices->ends_on_knowing && !problem->consistent),
                  request, "a test never wins");
    double weight = push_weights(L, index, problem, prices);
    double dearest = push_costs(L, index, problem, prices);
    push_labels(L, index, problem, prices);
    size_t longest = smaller(smaller(problem->secrets->count, problem->guesses->count), UNLIMITED);
    luaL_argcheck(L, weight * dearest * (double)(longest + 1) < (double)UNREACHABLE, request,
                  "a total could overflow");
    problem->prices = prices;
}
