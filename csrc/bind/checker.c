/* The certificate checker inside the library: the very file that also builds alone, with a call's
 * budget for its memory, its progress and Ctrl-C. */
#include "checker/checker.c" // NOLINT(bugprone-suspicious-include)

#include "base/cpu.h"
#include "bind/bind.h"
#include "bind/call.h"

enum { CHUNK_BYTES = 64 * 1024 };

typedef struct {
    Budget *budget;
    Checker checker;
    int last_line;
    char *chunk; /* small blocks are cut from this */
    size_t chunk_left;
} Host;

static void *host_allocate(void *host, size_t count, size_t size) {
    Host *self = host;
    if (count > CHUNK_BYTES / size / 2) {
        void *block = budget_take(self->budget, count, size);
        if (block != NULL &&
            self->checker.answer != NULL) { /* the table, whose rows are read at random */
            memory_prefer_huge_pages(block, count * size);
        }
        return block;
    }
    size_t bytes = round_up(count * size, sizeof(int64_t));
    if (bytes >= self->chunk_left) {
        self->chunk = budget_take(self->budget, 1, CHUNK_BYTES);
        self->chunk_left = CHUNK_BYTES;
    }
    self->chunk_left -= bytes;
    return self->chunk != NULL ? self->chunk + self->chunk_left : NULL;
}

static bool host_continues(void *host) {
    Host *self = host;
    const Checker *checker = &self->checker;
    self->last_line = checker->line > self->last_line ? checker->line : self->last_line;
    if (checker->floors != NULL) {
        int first_line = checker->claim->line;
        self->budget->progress.fraction =
            (double)(checker->line - first_line) / (self->last_line + 1 - first_line);
    }
    return budget_spend(self->budget, 0);
}

#ifdef __x86_64__
/* `flatten` compiles all that this calls anew, for the wider vectors. */
__attribute__((flatten, target("avx2"))) static void check_lemmas_avx2(Checker *c) {
    check_lemmas(c);
}
#endif

static void host_check_lemmas(Checker *c) {
#ifdef __x86_64__
    if (cpu_simd() >= SIMD_AVX2) {
        check_lemmas_avx2(c);
        return;
    }
#endif
    check_lemmas(c);
}

/* (text, budget) -> zaidimas.core.Verdict */
static int check_text(lua_State *L) {
    size_t size = 0;
    const char *text = luaL_checklstring(L, 1, &size);
    Call *call = call_begin(L, 2);
    Host host = {.budget = &call->budget};
    bool holds = check_certificate(&host.checker, text, size, &host);
    call_raise_pending(call);
    lua_newtable(L);
    call_push_stop(call);
    lua_setfield(L, -2, "stop");
    set_integer(L, "line", host.checker.line);
    set_string(L, "fault", holds ? NULL : host.checker.fault);
    if (holds) {
        set_integer(L, "secrets", host.checker.claim->set.size);
    }
    return 1;
}

void open_checker(lua_State *L) {
    static const luaL_Reg functions[] = {{"check_certificate", check_text}, {0}};
    luaL_setfuncs(L, functions, 0);
    set_integer(L, "MAX_CERTIFIED_GUESSES", MAX_GUESSES);
    set_integer(L, "MAX_CERTIFIED_SECRETS", MAX_SECRETS);
}
