/* core.rules, core.tabulate and what can be asked of rules alone. */
#include <string.h>

#include "bind/bind.h"
#include "bind/codes.h"

static const char RULES_TYPE[] = "zaidimas.core.rules";

enum { MAX_TABULATED = 1 << 24 };

const Rules *check_rules(lua_State *L, int argument) {
    return luaL_checkudata(L, argument, RULES_TYPE);
}

Code check_code(lua_State *L, int argument, const Rules *rules, bool is_secret) {
    Code code = (Code)luaL_checkinteger(L, argument);
    luaL_argcheck(L, rules_allow(rules, code, is_secret), argument, "not a code of these rules");
    return code;
}

static void read_pattern(lua_State *L, Rules *rules) {
    rules->symbols = (int)integer_field(L, 1, "symbols", 1, MAX_SYMBOLS);
    rules->secret_repeats = boolean_field(L, 1, "secret_repeats");
    rules->guess_repeats = boolean_field(L, 1, "guess_repeats");
    if (lua_getfield(L, 1, "never_first") != LUA_TNIL) {
        rules->never_first = (int)integer_field(L, 1, "never_first", 0, rules->symbols - 1);
    }
    lua_pop(L, 1);
    luaL_argcheck(L, rules_count_pattern(rules), 1, "some secret is no guess, or there is none");
}

/* Copies the ascending codes of the table at `index`. Each must be a guess of `allowing`. */
static void read_codes(lua_State *L, int index, const Rules *allowing, Code *codes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(L, index, (lua_Integer)i + 1);
        codes[i] = (Code)luaL_checkinteger(L, lua_gettop(L));
        luaL_argcheck(L,
                      rules_allow(allowing, codes[i], false) && (i == 0 || codes[i - 1] < codes[i]),
                      1, "a list is out of order, or has a code that cannot be");
        lua_pop(L, 1);
    }
}

/* Reads the lists at stack slots 2 and 3 into the room that follows the rules. */
static void read_lists(lua_State *L, Rules *rules) {
    Code *guesses = (Code *)(rules + 1);
    Code *secrets = guesses + rules->guess_count;
    rules->symbols = (int)integer_field(L, 1, "symbols", 1, rules->scoring->most_symbols);
    while (rules->symbols > 1 << rules->symbol_bits) {
        rules->symbol_bits++;
    }
    luaL_argcheck(L, rules->length * rules->symbol_bits <= CODE_BITS, 1, "too many symbols");
    rules->secret_repeats = rules->guess_repeats = true;
    read_codes(L, 3, rules, guesses, (size_t)rules->guess_count);
    rules->listed_guesses = guesses;
    read_codes(L, 2, rules, secrets, (size_t)rules->secret_count);
    rules->listed_secrets = secrets;
}

static size_t push_list_field(lua_State *L, const char *name) {
    size_t count = lua_getfield(L, 1, name) == LUA_TTABLE ? (size_t)lua_rawlen(L, -1) : 0;
    luaL_argcheck(L, count <= MAX_CODES, 1, "too many codes");
    return count;
}

static int new_rules(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_settop(L, 1);
    size_t secrets = push_list_field(L, "secrets");
    size_t guesses = push_list_field(L, "guesses");
    lua_getfield(L, 1, "scoring");
    const Scoring *scoring = scoring_named(luaL_checkstring(L, lua_gettop(L)));
    luaL_argcheck(L, scoring != NULL && (secrets > 0) == (guesses > 0), 1, "no such rules");
    int length = (int)integer_field(L, 1, "length", 1, MAX_LENGTH);
    Rules *rules = lua_newuserdatauv(L, sizeof(Rules) + (secrets + guesses) * sizeof(Code), 0);
    *rules = (Rules){.length = length,
                     .symbol_bits = SYMBOL_BITS,
                     .never_first = NO_SYMBOL,
                     .secret_count = secrets,
                     .guess_count = guesses,
                     .scoring = scoring,
                     .answers = scoring->count_answers(length),
                     .kernels = kernels_for_this_cpu()};
    if (secrets > 0) {
        read_lists(L, rules);
    } else {
        read_pattern(L, rules);
    }
    luaL_setmetatable(L, RULES_TYPE);
    return 1;
}

/* Pushes tabulated rules whose table, still to be filled, has room for so many answers. */
static Rules *push_tabulated(lua_State *L, size_t secrets, size_t guesses, int answers) {
    size_t row_bytes = guesses * (answers > CELL_ANSWERS ? sizeof(Answer) : sizeof(Cell));
    size_t count = guesses > secrets ? guesses : secrets;
    Rules *rules =
        lua_newuserdatauv(L, sizeof(Rules) + count * sizeof(Code) + secrets * row_bytes, 0);
    Code *codes = (Code *)(rules + 1);
    for (size_t code = 0; code < count; code++) {
        codes[code] = code;
    }
    *rules = (Rules){.scoring = scoring_by_table(),
                     .listed_secrets = codes,
                     .listed_guesses = codes,
                     .never_first = NO_SYMBOL,
                     .answers = answers,
                     .secret_count = secrets,
                     .guess_count = guesses,
                     .table = codes + count,
                     .kernels = kernels_for_this_cpu()};
    return rules;
}

/* The table lies in the rules' own userdata, after their codes. */
static void *table_of(Rules *rules) {
    return (Code *)(rules + 1) +
           (rules->guess_count > rules->secret_count ? rules->guess_count : rules->secret_count);
}

static void store_row(Rules *rules, size_t secret, const Answer *row) {
    size_t guesses = (size_t)rules->guess_count;
    void *table = table_of(rules);
    if (rules_are_wide(rules)) {
        memcpy((Answer *)table + secret * guesses, row, guesses * sizeof *row);
        return;
    }
    Cell *cells = (Cell *)table + secret * guesses;
    for (size_t guess = 0; guess < guesses; guess++) {
        cells[guess] = (Cell)row[guess];
    }
}

/* Replaces the rules on top of the stack by wide ones, with the same first rows. */
static Rules *widen(lua_State *L, const Rules *narrow, size_t rows, int answers) {
    size_t guesses = (size_t)narrow->guess_count;
    Rules *wide = push_tabulated(L, (size_t)narrow->secret_count, guesses, answers);
    Answer *table = table_of(wide);
    for (size_t i = 0; i < rows * guesses; i++) {
        table[i] = ((const Cell *)narrow->table)[i];
    }
    lua_replace(L, -2);
    return wide;
}

/* Reads and pops the row on top of the stack, and returns its greatest answer. Only the guess
 * `winner` may win. */
static int pop_row(lua_State *L, Answer *row, size_t winner, size_t guesses) {
    size_t length = 0;
    const char *text = lua_type(L, -1) == LUA_TSTRING ? lua_tolstring(L, -1, &length) : "";
    const unsigned char *bytes = (const unsigned char *)text;
    if (length != guesses && length != 2 * guesses) {
        luaL_error(L, "a row must be a string with one answer for each guess");
    }
    int greatest = 0;
    for (size_t guess = 0; guess < guesses; guess++) {
        row[guess] = (Answer)(length == guesses ? bytes[guess]
                                                : bytes[2 * guess] | bytes[2 * guess + 1] << 8);
        if (row[guess] >= MAX_ANSWERS || (row[guess] == WINNING_ANSWER) != (guess == winner)) {
            luaL_error(L, "a row has an answer that cannot be");
        }
        greatest = row[guess] > greatest ? row[guess] : greatest;
    }
    lua_pop(L, 1);
    return greatest;
}

static int tabulate(lua_State *L) {
    size_t secrets = (size_t)check_range(L, 1, 1, MAX_TABULATED);
    bool has_tests = lua_toboolean(L, 4);
    size_t guesses = (size_t)check_range(L, 2, has_tests ? 1 : (lua_Integer)secrets, MAX_TABULATED);
    luaL_checktype(L, 3, LUA_TFUNCTION);
    luaL_argcheck(L, guesses <= SIZE_MAX / 16 / secrets, 2, "too many");
    Answer *row = lua_newuserdatauv(L, guesses * sizeof *row, 0);
    Rules *rules = push_tabulated(L, secrets, guesses, 2);
    for (size_t secret = 0; secret < secrets; secret++) {
        lua_pushvalue(L, 3);
        lua_pushinteger(L, (lua_Integer)secret);
        lua_call(L, 1, 1);
        int answers = pop_row(L, row, has_tests ? guesses : secret, guesses) + 1;
        if (answers > CELL_ANSWERS && !rules_are_wide(rules)) {
            rules = widen(L, rules, secret, answers);
        }
        rules->answers = answers > rules->answers ? answers : rules->answers;
        store_row(rules, secret, row);
    }
    rules->has_tests = has_tests;
    luaL_setmetatable(L, RULES_TYPE);
    return 1;
}

static int rules_counts(lua_State *L) {
    const Rules *rules = check_rules(L, 1);
    lua_pushinteger(L, (lua_Integer)rules->secret_count);
    lua_pushinteger(L, (lua_Integer)rules->guess_count);
    return 2;
}

static int rules_answers(lua_State *L) {
    lua_pushinteger(L, check_rules(L, 1)->answers);
    return 1;
}

static int rules_list_bytes(lua_State *L) {
    const Rules *rules = check_rules(L, 1);
    lua_pushinteger(L, (lua_Integer)list_bytes(rules, (size_t)check_range(L, 2, 0, MAX_CODES)));
    return 1;
}

static int allows(lua_State *L) {
    Code code = (Code)luaL_checkinteger(L, 2);
    lua_pushboolean(L, rules_allow(check_rules(L, 1), code, lua_toboolean(L, 3)));
    return 1;
}

static int score(lua_State *L) {
    const Rules *rules = check_rules(L, 1);
    Code secret = check_code(L, 2, rules, true);
    lua_pushinteger(L, rules_score(rules, secret, check_code(L, 3, rules, false)));
    return 1;
}

void open_rules(lua_State *L) {
    static const luaL_Reg functions[] = {{"rules", new_rules}, {"tabulate", tabulate}, {0}};
    static const luaL_Reg methods[] = {
        {"counts", rules_counts}, {"answers", rules_answers}, {"list_bytes", rules_list_bytes},
        {"allows", allows},       {"score", score},           {0}};
    luaL_setfuncs(L, functions, 0);
    define_type(L, RULES_TYPE, methods);
    set_integer(L, "MAX_ANSWERS", MAX_ANSWERS);
    set_integer(L, "CELL_ANSWERS", CELL_ANSWERS);
    set_integer(L, "MAX_CODES", MAX_CODES);
}
