#include "bind/call.h"

#include <lauxlib.h>
#include <string.h>

#include "base/team.h"
#include "bind/bind.h"

static const char CALL_TYPE[] = "zaidimas.core.call";
static const char INTERRUPTED[] = "interrupted!";

/* The call's user values. */
enum { PROGRESS_FUNCTION = 1, PENDING_ERROR, USER_VALUES = PENDING_ERROR };

/* The stock interpreter answers Ctrl-C by setting a hook on every event of the
 * main thread. Looking for that hook needs no signal handler in a process that
 * is not ours. It cannot fire while a coroutine runs, so there it may be older
 * than the call. */
static bool interrupt_is_waiting(const Call *call) {
    const int events = LUA_MASKCALL | LUA_MASKRET | LUA_MASKCOUNT;
    lua_State *thread = call->main_thread;
    return (lua_gethookmask(thread) & events) == events && lua_gethookcount(thread) == 1 &&
           (lua_gethook(thread) != call->hook.function || call->L != thread);
}

static bool is_interrupt_error(lua_State *L) {
    size_t length = 0;
    const char *text = lua_type(L, -1) == LUA_TSTRING ? lua_tolstring(L, -1, &length) : "";
    size_t ending = strlen(INTERRUPTED);
    return length >= ending && strcmp(text + length - ending, INTERRUPTED) == 0;
}

bool call_back(Call *call, int arguments, int results) {
    if (lua_pcall(call->L, arguments, results, 0) == LUA_OK) {
        return true;
    }
    /* An error outranks whatever else may have stopped the search meanwhile. */
    atomic_store(&call->budget.stop, is_interrupt_error(call->L) ? STOP_INTERRUPT : STOP_ERROR);
    lua_setiuservalue(call->L, call->slot, PENDING_ERROR);
    return false;
}

/* (progress function, Progress *) -> what the function returns */
static int report_progress(lua_State *L) {
    const Progress *progress = lua_touserdata(L, 2);
    lua_settop(L, 1);
    lua_newtable(L);
    set_number(L, "seconds", progress->seconds);
    set_integer(L, "nodes", (lua_Integer)progress->nodes);
    if (progress->lower != PROGRESS_UNKNOWN) {
        set_integer(L, "lower", progress->lower);
    }
    if (progress->upper != PROGRESS_UNKNOWN) {
        set_integer(L, "upper", progress->upper);
    }
    if (progress->fraction >= 0) {
        set_number(L, "fraction", progress->fraction);
    }
    lua_call(L, 1, 1);
    return 1;
}

static Stop watch(void *context, const Progress *progress) {
    Call *call = context;
    lua_State *L = call->L;
    if (interrupt_is_waiting(call)) {
        return STOP_INTERRUPT;
    }
    if (!call->has_progress) {
        return STOP_NONE;
    }
    Progress copy = *progress;
    lua_pushcfunction(L, report_progress);
    lua_getiuservalue(L, call->slot, PROGRESS_FUNCTION);
    lua_pushlightuserdata(L, &copy);
    if (!call_back(call, 2, 1)) {
        return budget_stopped(&call->budget);
    }
    bool refused = lua_isboolean(L, -1) && !lua_toboolean(L, -1);
    lua_pop(L, 1);
    return refused ? STOP_PROGRESS : STOP_NONE;
}

static int close_call(lua_State *L) {
    Call *call = luaL_checkudata(L, 1, CALL_TYPE);
    memory_release(&call->budget.memory);
    return 0;
}

static Call *push_call(lua_State *L) {
    static const luaL_Reg metamethods[] = {{"__close", close_call}, {"__gc", close_call}, {0}};
    Call *call = lua_newuserdatauv(L, sizeof(Call), USER_VALUES);
    *call = (Call){.L = L, .slot = lua_gettop(L)};
    if (luaL_newmetatable(L, CALL_TYPE)) {
        luaL_setfuncs(L, metamethods, 0);
    }
    lua_setmetatable(L, -2);
    lua_toclose(L, -1);
    return call;
}

static void note_hook(Call *call) {
    lua_rawgeti(call->L, LUA_REGISTRYINDEX, LUA_RIDX_MAINTHREAD);
    call->main_thread = lua_tothread(call->L, -1);
    lua_pop(call->L, 1);
    if (!interrupt_is_waiting(call)) {
        call->hook.function = lua_gethook(call->main_thread);
        call->hook.mask = lua_gethookmask(call->main_thread);
        call->hook.count = lua_gethookcount(call->main_thread);
    }
}

Call *call_begin(lua_State *L, int index) {
    luaL_checktype(L, index, LUA_TTABLE);
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    int threads = (int)integer_field(L, index, "threads", 1, TEAM_MAX);
    double seconds = number_field(L, index, "seconds");
    double bytes = number_field(L, index, "memory_mb") * MEGABYTE;
    bool keep_on_interrupt = boolean_field(L, index, "keep_on_interrupt");

    Call *call = push_call(L);
    call->keep_on_interrupt = keep_on_interrupt;
    call->has_progress = lua_getfield(L, index, "progress") != LUA_TNIL;
    lua_setiuservalue(L, call->slot, PROGRESS_FUNCTION);
    note_hook(call);
    budget_begin(&call->budget, threads, seconds,
                 bytes < (double)(SIZE_MAX / 2) ? (size_t)bytes : SIZE_MAX / 2);
    call->budget.watcher = watch;
    call->budget.context = call;
    return call;
}

void call_raise_pending(Call *call) {
    Stop stop = budget_stopped(&call->budget);
    if (stop == STOP_ERROR) {
        lua_getiuservalue(call->L, call->slot, PENDING_ERROR);
        lua_error(call->L);
    }
    if (stop == STOP_INTERRUPT || interrupt_is_waiting(call)) {
        atomic_store(&call->budget.stop, STOP_INTERRUPT);
        lua_sethook(call->main_thread, call->hook.function, call->hook.mask, call->hook.count);
        if (!call->keep_on_interrupt) {
            luaL_error(call->L, "%s", INTERRUPTED);
        }
    }
}

void call_push_stop(Call *call) {
    static const char *const names[] = {
        [STOP_NONE] = NULL,     [STOP_SECONDS] = "seconds",   [STOP_MEMORY] = "memory_mb",
        [STOP_LIMIT] = "limit", [STOP_PROGRESS] = "progress", [STOP_INTERRUPT] = "interrupt",
        [STOP_ERROR] = NULL,
    };
    lua_pushstring(call->L, names[budget_stopped(&call->budget)]);
}

int call_fail(Call *call) {
    lua_pushnil(call->L);
    call_push_stop(call);
    return 2;
}
