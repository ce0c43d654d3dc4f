/* The certificates of tables as Lua sees them: the table and the writer's lemmas as text. */
#include "bind/table_proof.h"

enum { MOST_DIGITS = 20 };

/* A space, and then the number. */
static void add_number(luaL_Buffer *text, uint64_t number) {
    char *room = luaL_prepbuffsize(text, MOST_DIGITS + 1);
    size_t length = 2;
    for (uint64_t rest = number; rest >= 10; rest /= 10) {
        length++;
    }
    room[0] = ' ';
    for (size_t i = length - 1; i > 0; i--, number /= 10) {
        room[i] = (char)('0' + number % 10);
    }
    luaL_addsize(text, length);
}

static void push_rows(lua_State *L, const Problem *problem) {
    lua_createtable(L, (int)problem->secrets->count, 0);
    for (size_t row = 0; row < problem->secrets->count; row++) {
        luaL_Buffer text;
        luaL_buffinit(L, &text);
        for (size_t column = 0; column < problem->guesses->count; column++) {
            add_number(&text, rules_score(problem->rules, problem->secrets->codes[row],
                                          problem->guesses->codes[column]));
        }
        luaL_pushresult(&text);
        lua_rawseti(L, -2, (lua_Integer)row + 1);
    }
}

typedef struct {
    uint32_t number;     /* in the table, from 1 */
    uint32_t implied_in; /* the number of the last lemma that has it from a premise */
} TableRow;

static void add_bound(luaL_Buffer *text, const TableLemma *lemma) {
    if (lemma->within != ANY_GUESSES) {
        luaL_addstring(text, " within");
        add_number(text, (uint64_t)lemma->within);
    }
    luaL_addstring(text, lemma->least == UNREACHABLE ? " impossible" : " at_least");
    if (lemma->least != UNREACHABLE) {
        add_number(text, lemma->least);
    }
}

static void add_spine(luaL_Buffer *text, const SpineGrounds *spine, const TableRow *rows) {
    luaL_addstring(text, " spine");
    for (uint32_t i = 0; i < spine->answer_count; i++) {
        add_number(text, spine->answers[i]);
    }
    for (uint32_t i = 0; i < spine->step_count; i++) {
        add_number(text, spine->steps[i] == MAX_MEMBERS ? 0 : rows[spine->steps[i]].number);
    }
}

static void add_grounds(luaL_Buffer *text, const TableLemma *lemma, TableRow *rows) {
    for (uint32_t i = 0; i < lemma->premise_count; i++) {
        const TableLemma *premise = lemma->premises[i];
        for (size_t j = 0; j < premise->size; j++) {
            rows[premise->members[j]].implied_in = lemma->number;
        }
    }
    for (size_t i = 0, listed = 0; i < lemma->size; i++) {
        const TableRow *row = &rows[lemma->members[i]];
        if (row->implied_in != lemma->number) {
            luaL_addstring(text, listed++ == 0 ? " rows" : "");
            add_number(text, row->number);
        }
    }
    for (uint32_t i = 0; i < lemma->premise_count; i++) {
        luaL_addstring(text, i == 0 ? " from" : "");
        add_number(text, lemma->premises[i]->number);
    }
    if (lemma->spine != NULL) {
        add_spine(text, lemma->spine, rows);
    }
    luaL_addchar(text, '\n');
}

static void push_lemmas(lua_State *L, const Problem *problem, TableProof proof) {
    TableRow *rows = lua_newuserdatauv(L, problem->secrets->count * sizeof *rows, 0);
    for (size_t i = 0; i < problem->secrets->count; i++) {
        rows[i] = (TableRow){.number = (uint32_t)list_find(problem->secrets, proof.codes[i]) + 1};
    }
    luaL_Buffer text;
    luaL_buffinit(L, &text);
    add_bound(&text, proof.claim);
    luaL_addstring(&text, "\nlemmas");
    add_number(&text, proof.claim->number - 1);
    luaL_addchar(&text, '\n');
    for (const TableLemma *lemma = proof.first; lemma != proof.claim; lemma = lemma->next) {
        luaL_addstring(&text, "lemma");
        add_bound(&text, lemma);
        add_grounds(&text, lemma, rows);
    }
    luaL_addstring(&text, "therefore");
    add_grounds(&text, proof.claim, rows);
    luaL_pushresult(&text);
    lua_remove(L, -2);
}

void set_table_proof(lua_State *L, const Problem *problem, TableProof proof) {
    if (proof.claim == NULL) {
        luaL_error(L, "no certificate bears out the search's result; please report this as a bug");
        return;
    }
    push_lemmas(L, problem, proof);
    lua_setfield(L, -2, "lemmas");
    push_rows(L, problem);
    lua_setfield(L, -2, "rows");
}
