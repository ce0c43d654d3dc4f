/* The certificate checker inside the library: the very file that also builds alone, with a call's
 * budget for its memory, its progress and Ctrl-C. Several certificates are checked side by side. */
#include "checker/checker.c" // NOLINT(bugprone-suspicious-include)

#include "base/cpu.h"
#include "base/team.h"
#include "bind/bind.h"
#include "bind/call.h"

enum { TEXTS = 1, PIECES, BUDGET };
enum { CHUNK_BYTES = 64 * 1024, HUGE_PAGES_PAY = 4 * MEGABYTE };

/* A certificate, and the verdict on it. */
typedef struct {
    const char *text;
    size_t size;
    const char *fault;
    int line;
    int piece;
    int secrets;
} Case;

typedef struct {
    Budget *budget;
    Case *cases;
    size_t count;
    atomic_size_t next;
    size_t bytes_each; /* for each thread */
    lua_State *L;      /* with the table of pieces; NULL where there are several threads */
} Docket;

typedef struct {
    Docket *docket;
    Checker checker;
    Memory memory;
    char *chunk; /* small blocks are cut from this */
    size_t chunk_left;
    bool shows_progress;
    size_t place; /* of its case */
    int last_line;
} Host;

static void *take_block(Host *host, size_t count, size_t size) {
    void *block = memory_take(&host->memory, count, size);
    if (block == NULL) {
        budget_stop(host->docket->budget, STOP_MEMORY);
    } else if (count * size >= HUGE_PAGES_PAY && host->checker.claim != NULL) {
        memory_prefer_huge_pages(block, count * size); /* the tables, which are read at random */
    }
    return block;
}

static void *host_allocate(void *host, size_t count, size_t size) {
    Host *self = host;
    if (count > CHUNK_BYTES / size / 2) {
        return take_block(self, count, size);
    }
    size_t bytes = round_up(count * size, sizeof(int64_t));
    if (bytes >= self->chunk_left) {
        self->chunk = take_block(self, 1, CHUNK_BYTES);
        self->chunk_left = CHUNK_BYTES;
    }
    self->chunk_left -= bytes;
    return self->chunk != NULL ? self->chunk + self->chunk_left : NULL;
}

static bool host_continues(void *host) {
    Host *self = host;
    const Checker *checker = &self->checker;
    self->last_line = checker->line > self->last_line ? checker->line : self->last_line;
    if (self->shows_progress && checker->floors != NULL) {
        int first_line = checker->claim->line;
        double done = (double)(checker->line - first_line) / (self->last_line + 1 - first_line);
        self->docket->budget->progress.fraction =
            ((double)self->place + done) / (double)self->docket->count;
    }
    return budget_spend(self->docket->budget, 0);
}

static const char *host_piece(void *host, int number) {
    lua_State *L = ((Host *)host)->docket->L;
    if (L == NULL) {
        return NULL;
    }
    const char *text = lua_rawgeti(L, PIECES, number) == LUA_TSTRING ? lua_tostring(L, -1) : NULL;
    lua_pop(L, 1); /* the table still holds it */
    return text;
}

#ifdef __x86_64__
/* `flatten` compiles all that this calls anew, for the wider vectors. */
__attribute__((flatten, target("avx2"))) static void run_avx2(Checker *c, void (*step)(Checker *)) {
    step == tabulate ? tabulate(c) : check_lemmas(c);
}
#endif

static void host_run(Checker *c, void (*step)(Checker *)) {
#ifdef __x86_64__
    if (cpu_simd() >= SIMD_AVX2) {
        run_avx2(c, step);
        return;
    }
#endif
    step(c);
}

static void hear_cases(void *argument, int member) {
    Docket *docket = argument;
    size_t place = 0;
    while (!budget_stopped(docket->budget) &&
           (place = atomic_fetch_add(&docket->next, 1)) < docket->count) {
        Case *in_hand = &docket->cases[place];
        Host host = {.docket = docket,
                     .memory = {.limit = docket->bytes_each},
                     .shows_progress = member == 0,
                     .place = place};
        if (check_certificate(&host.checker, in_hand->text, in_hand->size, &host)) {
            in_hand->secrets = host.checker.claim->set.size;
        }
        in_hand->fault = host.checker.fault;
        in_hand->line = host.checker.line;
        in_hand->piece = host.checker.piece;
        memory_release(&host.memory);
    }
}

/* Their memory stays on the stack, and their texts in its table. */
static Docket push_cases(lua_State *L) {
    Docket docket = {.count = (size_t)lua_rawlen(L, TEXTS)};
    luaL_argcheck(L, docket.count > 0, TEXTS, "empty");
    docket.cases = lua_newuserdatauv(L, docket.count * sizeof(Case), 0);
    for (size_t i = 0; i < docket.count; i++) {
        luaL_argcheck(L, lua_rawgeti(L, TEXTS, (lua_Integer)i + 1) == LUA_TSTRING, TEXTS,
                      "no text");
        docket.cases[i] = (Case){0};
        docket.cases[i].text = lua_tolstring(L, -1, &docket.cases[i].size);
        lua_pop(L, 1);
    }
    return docket;
}

static void push_verdict(lua_State *L, const Case *heard) {
    lua_newtable(L);
    set_string(L, "fault", heard->fault);
    set_integer(L, "line", heard->line);
    set_integer(L, heard->fault != NULL ? "piece" : "secrets",
                heard->fault != NULL ? heard->piece : heard->secrets);
}

/* (texts, pieces, budget) -> zaidimas.core.Verdict[] | nil, stop */
static int check_texts(lua_State *L) {
    luaL_checktype(L, TEXTS, LUA_TTABLE);
    luaL_checktype(L, PIECES, LUA_TTABLE);
    lua_settop(L, BUDGET);
    Docket docket = push_cases(L);
    Call *call = call_begin(L, BUDGET);
    docket.budget = &call->budget;
    call->budget.threads = (int)smaller((size_t)call->budget.threads, docket.count);
    Team *team = team_start(&call->budget);
    if (team != NULL) {
        docket.L = team_size(team) == 1 ? L : NULL;
        docket.bytes_each = memory_left(&call->budget.memory) / (size_t)team_size(team);
        team_run(team, hear_cases, &docket);
    }
    team_finish(team);
    call_raise_pending(call);
    if (budget_stopped(&call->budget)) {
        return call_fail(call);
    }
    lua_newtable(L);
    for (size_t i = 0; i < docket.count; i++) {
        push_verdict(L, &docket.cases[i]);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

void open_checker(lua_State *L) {
    static const luaL_Reg functions[] = {{"check_certificates", check_texts}, {0}};
    luaL_setfuncs(L, functions, 0);
    set_integer(L, "MAX_CERTIFIED_GUESSES", MAX_GUESSES);
    set_integer(L, "MAX_CERTIFIED_SECRETS", MAX_SECRETS);
}
