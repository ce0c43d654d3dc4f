/* The checker of tables inside the library: the very file that also builds alone, with a call's
 * budget for its memory, its progress and Ctrl-C. */
#include "checker/tables.c" // NOLINT(bugprone-suspicious-include)

#include "bind/bind.h"
#include "bind/call.h"

enum { CHUNK_BYTES = 64 * 1024 };

typedef struct {
    Budget *budget;
    const TableChecker *checker;
    const char *text;
    size_t size;
    char *chunk; /* small blocks are cut from this */
    size_t chunk_left;
} Host;

static void *host_allocate(void *host, size_t count, size_t size) {
    Host *self = host;
    if (count > CHUNK_BYTES / size / 2) {
        return budget_take(self->budget, count, size);
    }
    size_t bytes = round_up(count * size, sizeof(int64_t));
    if (bytes > self->chunk_left) {
        self->chunk = budget_take(self->budget, 1, CHUNK_BYTES);
        self->chunk_left = CHUNK_BYTES;
    }
    self->chunk_left -= bytes;
    return self->chunk != NULL ? self->chunk + self->chunk_left : NULL;
}

static bool host_continues(void *host) {
    const Host *self = host;
    self->budget->progress.fraction =
        (double)(self->checker->text - self->text) / (double)self->size;
    return budget_spend(self->budget, 0);
}

static void set_claim(lua_State *L, const TableChecker *checker, const char *text) {
    set_boolean(L, "ends_on_knowing", checker->ends_on_knowing);
    set_boolean(L, "consistent", checker->is_consistent);
    set_boolean(L, "is_total", checker->is_total);
    set_integer(L, "secrets", checker->rows);
    set_integer(L, "guesses", checker->columns);
    set_integer(L, "weight_exponent", checker->weight_exponent);
    set_integer(L, "cost_exponent", checker->cost_exponent);
    set_integer(L, "table_start", checker->table_start - text + 1);
    set_integer(L, "table_end", checker->table_end - text);
    if (checker->first_guess != NULL) {
        set_integer(L, "first_column", checker->first_guess - checker->guesses + 1);
    }
    if (checker->claim.within != ANY_NUMBER) {
        set_integer(L, "within", checker->claim.within);
    }
    if (checker->claim.least != IMPOSSIBLE) {
        set_integer(L, "least", (lua_Integer)checker->claim.least);
    }
}

/* (text, budget) -> zaidimas.core.TableVerdict */
static int check_text(lua_State *L) {
    size_t size = 0;
    const char *text = luaL_checklstring(L, 1, &size);
    Call *call = call_begin(L, 2);
    TableChecker *checker = budget_take(&call->budget, 1, sizeof *checker);
    Host host = {.budget = &call->budget, .checker = checker, .text = text, .size = size};
    bool holds = checker != NULL && check_table(checker, text, size, &host);
    call_raise_pending(call);
    lua_newtable(L);
    call_push_stop(call);
    lua_setfield(L, -2, "stop");
    if (holds) {
        set_claim(L, checker, text);
    } else if (checker != NULL) {
        set_integer(L, "line", checker->line);
        set_string(L, "fault", checker->fault);
    }
    return 1;
}

void open_table_checker(lua_State *L) {
    static const luaL_Reg functions[] = {{"check_table", check_text}, {0}};
    luaL_setfuncs(L, functions, 0);
    set_integer(L, "MAX_TABLE_ROWS", MOST_ROWS);
    set_integer(L, "MAX_TABLE_COLUMNS", MOST_COLUMNS);
}
