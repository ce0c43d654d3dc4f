/* The checker of wins in k in a row inside the library: the very file that also builds alone, with
 * a call's budget for its memory, its progress and Ctrl-C. */
#include "checker/threats.c" // NOLINT(bugprone-suspicious-include)

#include "bind/bind.h"
#include "bind/call.h"
#include "bind/threat_checker.h"

typedef struct {
    Budget *budget;
    const Referee *referee;
    const char *text;
    size_t size;
} Host;

static void *host_allocate(void *host, size_t count, size_t size) {
    return budget_take(((Host *)host)->budget, count, size);
}

static bool host_continues(void *host) {
    const Host *self = host;
    self->budget->progress.fraction =
        (double)(self->referee->text - self->text) / (double)self->size;
    return budget_spend(self->budget, 0);
}

int games_check_threats(lua_State *L) {
    size_t size = 0;
    const char *text = luaL_checklstring(L, 1, &size);
    Call *call = call_begin(L, 2);
    Referee *referee = budget_take(&call->budget, 1, sizeof(Referee));
    Host host = {&call->budget, referee, text, size};
    bool holds = referee != NULL && check_threats(referee, text, size, &host);
    call_raise_pending(call);
    if (referee == NULL || (!holds && budget_stopped(&call->budget))) {
        return call_fail(call);
    }
    lua_newtable(L);
    set_integer(L, "line", referee->line);
    set_string(L, "fault", holds ? NULL : referee->fault);
    set_integer(L, "lemmas", referee->count);
    return 1;
}
