/* lua/types/stepper.lua describes the methods. */
#include "bind/stepper.h"

#include <lauxlib.h>

#include "bind/bind.h"

static const char STEPPER_TYPE[] = "zaidimas.core.stepper";

static Stepper *check_stepper(lua_State *L) {
    return luaL_checkudata(L, 1, STEPPER_TYPE);
}

Stepper *stepper_running(lua_State *L, int index) {
    Stepper *stepper = luaL_testudata(L, index, STEPPER_TYPE);
    return stepper != NULL && stepper->state == STEPPER_RUNNING && stepper->thread == L ? stepper
                                                                                        : NULL;
}

/* Inside a finalizer Lua does not tell, and this is 0. */
static size_t heap_bytes(lua_State *L) {
    int kilobytes = lua_gc(L, LUA_GCCOUNT);
    return kilobytes > 0 ? (size_t)kilobytes * 1024 : 0;
}

int64_t stepper_heap(const Stepper *stepper, lua_State *L) {
    return (int64_t)heap_bytes(L) - (stepper != NULL ? stepper->host_heap : 0);
}

static bool is_due(const Stepper *stepper) {
    return clock_seconds() >= stepper->step_end || interrupt_is_waiting(&stepper->lookout);
}

static void pause_if_due(Stepper *stepper) {
    if (stepper->stop != STOP_NONE || !is_due(stepper)) {
        return;
    }
    Budget *budget = stepper->budget;
    if (budget != NULL) {
        budget_pause(budget);
    }
    fiber_pause(stepper->fiber);
    if (budget != NULL) {
        budget_resume(budget, stepper->step_end);
    }
}

void stepper_take_litter(Stepper *stepper, Memory *memory) {
    memory_release(&stepper->litter);
    stepper->litter = *memory;
    *memory = (Memory){0};
}

/* To free a full cache at once would take several frames. */
static void sweep_litter(Stepper *stepper) {
    while (memory_release_some(&stepper->litter)) {
        pause_if_due(stepper);
    }
}

Stop stepper_poll(Stepper *stepper) {
    sweep_litter(stepper);
    pause_if_due(stepper);
    return stepper->stop;
}

static void run_function(void *argument) {
    Stepper *stepper = argument;
    bool is_well = lua_pcall(stepper->thread, 0, 0, 0) == LUA_OK;
    sweep_litter(stepper);
    stepper->state = is_well ? STEPPER_ENDED : STEPPER_FAILED;
}

/* Gives the fiber its turn. Returns false if the system has none to give. */
static bool take_step(lua_State *L, Stepper *stepper, double seconds) {
    size_t heap = heap_bytes(L);
    if (stepper->fiber == NULL) {
        stepper->fiber = fiber_new(run_function, stepper);
    } else if (heap > stepper->heap_at_pause) {
        stepper->host_heap += (int64_t)(heap - stepper->heap_at_pause);
    }
    stepper->lookout = interrupt_lookout(L);
    stepper->step_began = clock_seconds();
    stepper->step_end = stepper->step_began + seconds;
    stepper->state = STEPPER_RUNNING;
    bool has_run = stepper->fiber != NULL && fiber_resume(stepper->fiber);
    if (stepper->state == STEPPER_RUNNING) {
        stepper->state = STEPPER_PAUSED;
    } else {
        fiber_free(stepper->fiber);
        stepper->fiber = NULL;
    }
    stepper->seconds += clock_seconds() - stepper->step_began;
    stepper->heap_at_pause = heap_bytes(L);
    return has_run;
}

static void stop_early(lua_State *L, Stepper *stepper, Stop reason) {
    if (stepper->state != STEPPER_PAUSED) {
        return;
    }
    stepper->stop = reason;
    if (stepper->fiber != NULL) {
        take_step(L, stepper, 0);
    } else {
        lua_settop(stepper->thread, 0);
        stepper->state = STEPPER_ENDED;
    }
}

static void raise_failure(lua_State *L, const Stepper *stepper) {
    if (stepper->state == STEPPER_FAILED) {
        lua_pushvalue(stepper->thread, -1);
        lua_xmove(stepper->thread, L, 1);
        lua_error(L);
    }
}

static int stepper_step(lua_State *L) {
    Stepper *stepper = check_stepper(L);
    double seconds = luaL_checknumber(L, 2);
    if (stepper->state == STEPPER_PAUSED) {
        if (!take_step(L, stepper, seconds)) {
            luaL_error(L, "cannot pause a search: memory is short, or this system has no fibers");
        }
        if (interrupt_is_waiting(&stepper->lookout)) {
            interrupt_take(&stepper->lookout);
            if (!stepper->keep_on_interrupt) {
                luaL_error(L, INTERRUPTED);
            }
            stop_early(L, stepper, STOP_INTERRUPT);
        }
    }
    raise_failure(L, stepper);
    lua_pushboolean(L, stepper->state == STEPPER_ENDED);
    return 1;
}

static int stepper_close(lua_State *L) {
    stop_early(L, check_stepper(L), STOP_PROGRESS);
    return 0;
}

static int stepper_is_running(lua_State *L) {
    lua_pushboolean(L, check_stepper(L)->state == STEPPER_RUNNING);
    return 1;
}

static int stepper_check_failure(lua_State *L) {
    raise_failure(L, check_stepper(L));
    return 0;
}

static int stepper_preview(lua_State *L) {
    const Stepper *stepper = check_stepper(L);
    if (stepper->preview == NULL || stepper->budget->best == NULL) {
        return 0;
    }
    stepper->preview(L, stepper->budget, stepper->preview_context);
    return 1;
}

static int stepper_clock(lua_State *L) {
    const Stepper *stepper = check_stepper(L);
    bool is_running = stepper->state == STEPPER_RUNNING;
    lua_pushnumber(L, stepper->seconds + (is_running ? clock_seconds() - stepper->step_began : 0));
    return 1;
}

static int stepper_heap_mb(lua_State *L) {
    lua_pushnumber(L, (double)stepper_heap(check_stepper(L), L) / MEGABYTE);
    return 1;
}

static int stepper_is_due(lua_State *L) {
    const Stepper *stepper = check_stepper(L);
    lua_pushboolean(L, stepper->stop == STOP_NONE && is_due(stepper));
    return 1;
}

static int stepper_poll_from_lua(lua_State *L) {
    Stepper *stepper = stepper_running(L, 1);
    lua_pushstring(L, budget_stop_name(stepper != NULL ? stepper_poll(stepper) : STOP_NONE));
    return 1;
}

static int new_stepper(lua_State *L) {
    luaL_checktype(L, 1, LUA_TFUNCTION);
    bool keep_on_interrupt = lua_toboolean(L, 2);
    Stepper *stepper = lua_newuserdatauv(L, sizeof(Stepper), 1);
    *stepper = (Stepper){.thread = lua_newthread(L), .keep_on_interrupt = keep_on_interrupt};
    lua_setiuservalue(L, -2, 1);
    stepper->lookout = interrupt_lookout(L);
    lua_pushvalue(L, 1);
    lua_xmove(L, stepper->thread, 1);
    luaL_setmetatable(L, STEPPER_TYPE);
    return 1;
}

void open_stepper(lua_State *L) {
    static const luaL_Reg methods[] = {
        {"step", stepper_step},
        {"close", stepper_close},
        {"is_running", stepper_is_running},
        {"check_failure", stepper_check_failure},
        {"preview", stepper_preview},
        {"clock", stepper_clock},
        {"heap_mb", stepper_heap_mb},
        {"is_due", stepper_is_due},
        {"poll", stepper_poll_from_lua},
        {0},
    };
    define_type(L, STEPPER_TYPE, methods);
    luaL_getmetatable(L, STEPPER_TYPE);
    lua_pushcfunction(L, stepper_close);
    lua_setfield(L, -2, "__gc");
    lua_pop(L, 1);
    lua_pushcfunction(L, new_stepper);
    lua_setfield(L, -2, "stepper");
}
