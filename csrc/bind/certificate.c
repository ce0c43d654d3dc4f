/* Certificates as Lua sees them: the writer's lemmas as text. */
#include "bind/certificate.h"

#include <string.h>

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

static void add_number(luaL_Buffer *text, const char *keyword, int number) {
    lua_pushfstring(text->L, " %s %d", keyword, number);
    luaL_addvalue(text);
}

static void add_history(luaL_Buffer *text, const Spelling *spelling, const Lemma *lemma) {
    if (lemma->parent == NULL) {
        return;
    }
    add_history(text, spelling, lemma->parent);
    luaL_addstring(text, " after ");
    for (int i = 0; i < spelling->rules->length; i++) {
        luaL_addchar(text, spelling->symbols[code_symbol(spelling->rules, lemma->guess, i)]);
    }
    luaL_addchar(text, ' ');
    lua_rawgeti(text->L, spelling->answers, lemma->answer);
    luaL_addvalue(text);
}

static void add_symmetry(luaL_Buffer *text, const Spelling *spelling, const Generator *generator) {
    const Rules *rules = spelling->rules;
    luaL_addstring(text, " symmetry ");
    for (int i = 0; i < rules->length; i++) {
        luaL_addchar(text, (char)('a' + generator->from[i]));
    }
    for (int i = 0; i < (renames_each_position(rules) ? rules->length : 1); i++) {
        luaL_addchar(text, ' ');
        for (int symbol = 0; symbol < rules->symbols; symbol++) {
            luaL_addchar(text, spelling->symbols[generator->names[i][symbol]]);
        }
    }
}

void push_lemmas(lua_State *L, const Spelling *spelling, const Lemma *claim) {
    if (claim == NULL) {
        luaL_error(L, "no certificate bears out the search's result; please report this as a bug");
    }
    luaL_Buffer text;
    luaL_buffinit(L, &text);
    for (const Lemma *lemma = claim; lemma != NULL; lemma = lemma->next) {
        luaL_addstring(&text, lemma == claim ? "" : "lemma");
        add_history(&text, spelling, lemma);
        if (lemma->bound->left != ANY_NUMBER) {
            add_number(&text, "within", lemma->bound->left);
        }
        if (lemma->bound->total == NO_FLOOR) {
            luaL_addstring(&text, " impossible");
        } else {
            add_number(&text, "at_least", (int)lemma->bound->total);
        }
        for (size_t i = 0; i < lemma->generator_count; i++) {
            add_symmetry(&text, spelling, &lemma->generators[i]);
        }
        luaL_addchar(&text, '\n');
    }
    luaL_pushresult(&text);
}
