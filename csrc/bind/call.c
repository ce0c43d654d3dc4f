#include "bind/call.h"

#include <lauxlib.h>
#include <string.h>

#include "base/team.h"
#include "bind/bind.h"

static const char CALL_TYPE[] = "zaidimas.core.call";

/* The call's user values. */
enum { PROGRESS_FUNCTION = 1, PENDING_ERROR, USER_VALUES = PENDING_ERROR };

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

static Stop report(Call *call, const Progress *progress) {
    lua_State *L = call->L;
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

static Stop watch(void *context, const Progress *progress) {
    Call *call = context;
    return interrupt_is_waiting(&call->lookout) ? STOP_INTERRUPT : report(call, progress);
}

/* The stepper sees to Ctrl-C. */
static Stop watch_in_steps(void *context, const Progress *progress) {
    Call *call = context;
    Stop stop = call->stepper->stop != STOP_NONE ? call->stepper->stop : report(call, progress);
    return stop != STOP_NONE ? stop : stepper_poll(call->stepper);
}

static int close_call(lua_State *L) {
    Call *call = luaL_checkudata(L, 1, CALL_TYPE);
    if (call->stepper == NULL) {
        memory_release(&call->budget.memory);
    } else {
        stepper_take_litter(call->stepper, &call->budget.memory);
        call->stepper->budget = NULL;
        call->stepper->preview = NULL;
        call->stepper = NULL;
    }
    return 0;
}

/* A paused call is collected before its stepper, which still has to run it to its end. */
static int collect_call(lua_State *L) {
    const Call *call = luaL_checkudata(L, 1, CALL_TYPE);
    return call->stepper == NULL ? close_call(L) : 0;
}

static Call *push_call(lua_State *L) {
    static const luaL_Reg metamethods[] = {{"__close", close_call}, {"__gc", collect_call}, {0}};
    Call *call = lua_newuserdatauv(L, sizeof(Call), USER_VALUES);
    *call = (Call){.L = L, .slot = lua_gettop(L)};
    if (luaL_newmetatable(L, CALL_TYPE)) {
        luaL_setfuncs(L, metamethods, 0);
    }
    lua_setmetatable(L, -2);
    lua_toclose(L, -1);
    return call;
}

/* Lets the call pause, if its budget has a stepper. */
static void join_stepper(Call *call, int index) {
    lua_getfield(call->L, index, "stepper");
    Stepper *stepper = stepper_running(call->L, -1);
    lua_pop(call->L, 1);
    if (stepper != NULL && stepper->budget == NULL) {
        call->stepper = stepper;
        stepper->budget = &call->budget;
        call->budget.watcher = watch_in_steps;
        call->budget.step_end = stepper->step_end;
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
    call->lookout = interrupt_lookout(L);
    budget_begin(&call->budget, threads, seconds,
                 bytes < (double)(SIZE_MAX / 2) ? (size_t)bytes : SIZE_MAX / 2);
    call->budget.watcher = watch;
    call->budget.context = call;
    join_stepper(call, index);
    return call;
}

void call_offer_preview(Call *call, Preview *preview, const void *context) {
    if (call->stepper != NULL) {
        call->stepper->preview = preview;
        call->stepper->preview_context = context;
    }
}

void call_raise_pending(Call *call) {
    call->budget.best = NULL; /* it lay on the search's stack */
    Stop stop = budget_stopped(&call->budget);
    if (stop == STOP_ERROR) {
        lua_getiuservalue(call->L, call->slot, PENDING_ERROR);
        lua_error(call->L);
    }
    if (call->stepper == NULL && (stop == STOP_INTERRUPT || interrupt_is_waiting(&call->lookout))) {
        atomic_store(&call->budget.stop, STOP_INTERRUPT);
        interrupt_take(&call->lookout);
    }
    if (budget_stopped(&call->budget) == STOP_INTERRUPT && !call->keep_on_interrupt) {
        luaL_error(call->L, INTERRUPTED);
    }
}

void call_push_stop(Call *call) {
    lua_pushstring(call->L, budget_stop_name(budget_stopped(&call->budget)));
}

int call_fail(Call *call) {
    lua_pushnil(call->L);
    call_push_stop(call);
    return 2;
}
