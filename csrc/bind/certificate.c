/* Certificates as Lua sees them: the writer's lemmas as text. */
#include "bind/certificate.h"

#include <string.h>

/* Copies the string on top of the stack, and pops it. Returns its length. */
static size_t pop_word(lua_State *L, char *word, size_t capacity) {
    size_t length = 0;
    const char *text = lua_tolstring(L, -1, &length);
    if (text == NULL || length >= capacity) {
        return (size_t)luaL_error(L, "bad spelling");
    }
    memcpy(word, text, length + 1);
    lua_pop(L, 1);
    return length;
}

bool check_spelling(lua_State *L, int index, const Problem *problem, Spelling *spelling) {
    const Rules *rules = problem->rules;
    if (lua_getfield(L, index, "spelling") == LUA_TNIL) {
        return false;
    }
    luaL_argcheck(
        L, lua_istable(L, -1) && !problem->is_hard && rules->length > 0 && !rules_are_wide(rules),
        index, "this search has no certificate");
    spelling->rules = rules;
    lua_getfield(L, -1, "symbols");
    size_t symbols = pop_word(L, spelling->symbols, sizeof spelling->symbols);
    luaL_argcheck(L, symbols == (size_t)rules->symbols, index, "bad spelling");
    for (int answer = 0; answer < rules->answers; answer++) {
        lua_geti(L, -1, answer);
        pop_word(L, spelling->answers[answer], sizeof spelling->answers[answer]);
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
    luaL_addstring(text, spelling->answers[lemma->answer]);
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
