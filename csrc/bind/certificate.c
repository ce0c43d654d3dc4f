/* Certificates as Lua sees them: the writer's lemmas as text, and the bounds that pieces prove. */
#include "bind/certificate.h"

#include <string.h>

#include "bind/bind.h"
#include "bind/codes.h"

enum { CODES_PER_LINE = 12 };

bool check_spelling(lua_State *L, int index, const Problem *problem, Spelling *spelling) {
    const Rules *rules = problem->rules;
    if (lua_getfield(L, index, "spelling") == LUA_TNIL) {
        return false;
    }
    luaL_argcheck(L, lua_istable(L, -1) && rules->length > 0, index,
                  "this search has no certificate");
    *spelling = (Spelling){.rules = rules, .answers = lua_gettop(L)};
    size_t count = 0;
    lua_getfield(L, -1, "symbols");
    const char *symbols = lua_tolstring(L, -1, &count);
    luaL_argcheck(L, symbols != NULL && count == (size_t)rules->symbols, index, "bad spelling");
    memcpy(spelling->symbols, symbols, count);
    for (int answer = 0; answer < rules->answers; answer++) {
        luaL_argcheck(L, lua_rawgeti(L, spelling->answers, answer) == LUA_TSTRING, index,
                      "bad spelling");
        lua_pop(L, 1);
    }
    return true;
}

Bound check_bound(lua_State *L, int index) {
    Bound bound = {.total = NO_FLOOR, .left = ANY_NUMBER};
    luaL_checktype(L, index, LUA_TTABLE);
    if (lua_getfield(L, index, "total") != LUA_TNIL) {
        bound.total = (uint32_t)integer_field(L, index, "total", 1, NO_FLOOR);
    }
    if (lua_getfield(L, index, "max_guesses") != LUA_TNIL) {
        bound.left = (int)integer_field(L, index, "max_guesses", 0, MAX_CODES);
    }
    lua_pop(L, 2);
    return bound;
}

const Citation *push_citations(lua_State *L, int index, const Rules *rules, size_t *count) {
    luaL_argcheck(L, lua_getfield(L, index, "cited") == LUA_TTABLE, index, "nothing is cited");
    int list = lua_gettop(L);
    *count = (size_t)lua_rawlen(L, list);
    luaL_argcheck(L, *count <= MAX_CODES, index, "too much is cited");
    Citation *citations = lua_newuserdatauv(L, *count * sizeof *citations, 0);
    for (size_t i = 0; i < *count; i++) {
        lua_rawgeti(L, list, (lua_Integer)i + 1);
        citations[i].bound = check_bound(L, lua_gettop(L));
        citations[i].answer = (Answer)integer_field(L, -1, "answer", 1, rules->answers - 1);
        lua_getfield(L, -1, "guess");
        citations[i].guess = check_code(L, lua_gettop(L), rules, false);
        lua_pop(L, 2);
    }
    return citations;
}

static void add_number(luaL_Buffer *text, const char *keyword, int number) {
    lua_pushfstring(text->L, " %s %d", keyword, number);
    luaL_addvalue(text);
}

static void add_code(luaL_Buffer *text, const Spelling *spelling, Code code) {
    for (int i = 0; i < spelling->rules->length; i++) {
        luaL_addchar(text, spelling->symbols[code_symbol(spelling->rules, code, i)]);
    }
}

static void add_history(luaL_Buffer *text, const Spelling *spelling, const Lemma *lemma) {
    if (lemma->parent == NULL) {
        return;
    }
    add_history(text, spelling, lemma->parent);
    luaL_addstring(text, " after ");
    add_code(text, spelling, lemma->guess);
    luaL_addchar(text, ' ');
    lua_rawgeti(text->L, spelling->answers, lemma->answer);
    luaL_addvalue(text);
}

static void add_symmetry(luaL_Buffer *text, const Spelling *spelling, const uint8_t *packed) {
    const Rules *rules = spelling->rules;
    const uint8_t *end = packed + generator_bytes(rules);
    luaL_addstring(text, " symmetry ");
    for (int i = 0; i < rules->length; i++) {
        luaL_addchar(text, (char)('a' + *packed++));
    }
    while (packed < end) {
        luaL_addchar(text, ' ');
        for (int symbol = 0; symbol < rules->symbols; symbol++) {
            luaL_addchar(text, spelling->symbols[*packed++]);
        }
    }
}

static void push_lemmas(lua_State *L, const Spelling *spelling, const Lemma *claim) {
    if (claim == NULL) {
        luaL_error(L, "no certificate bears out the search's result; please report this as a bug");
    }
    luaL_Buffer text;
    luaL_buffinit(L, &text);
    for (const Lemma *lemma = claim; lemma != NULL; lemma = lemma->next) {
        luaL_addstring(&text, lemma == claim ? "" : "lemma");
        add_history(&text, spelling, lemma);
        if (lemma->bound.left != ANY_NUMBER) {
            add_number(&text, "within", lemma->bound.left);
        }
        if (lemma->bound.total == NO_FLOOR) {
            luaL_addstring(&text, " impossible");
        } else {
            add_number(&text, "at_least", (int)lemma->bound.total);
        }
        for (size_t i = 0; i < lemma->symmetry_count; i++) {
            add_symmetry(&text, spelling, lemma->symmetries + i * generator_bytes(spelling->rules));
        }
        luaL_addchar(&text, '\n');
    }
    luaL_pushresult(&text);
}

static void push_slice(lua_State *L, const Spelling *spelling, const Code *slice, size_t count) {
    luaL_Buffer text;
    luaL_buffinit(L, &text);
    lua_pushfstring(L, "slice %d", (int)count);
    luaL_addvalue(&text);
    for (size_t i = 0; i < count; i++) {
        luaL_addstring(&text, i % CODES_PER_LINE == 0 ? "\n   " : " ");
        add_code(&text, spelling, slice[i]);
    }
    luaL_pushresult(&text);
}

void set_lemmas(lua_State *L, const Spelling *spelling, const Writer *writer) {
    push_lemmas(L, spelling, writer_lemmas(writer));
    lua_setfield(L, -2, "lemmas");
    size_t count = 0;
    const Code *slice = writer_slice(writer, &count);
    if (slice != NULL) {
        push_slice(L, spelling, slice, count);
        lua_setfield(L, -2, "slice");
    }
}
