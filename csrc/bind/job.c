#include "bind/job.h"

#include <lauxlib.h>
#include <string.h>

#include "base/team.h"
#include "bind/bind.h"

static const char JOB_TYPE[] = "zaidimas.core.job";
static const char INTERRUPTED[] = "interrupted!";

/* The job's user values. */
enum { PROGRESS_FUNCTION = 1, PENDING_ERROR, USER_VALUES = PENDING_ERROR };

/* The stock interpreter answers Ctrl-C by setting a hook on every event of the
 * main thread. Looking for that hook needs no signal handler in a process that
 * is not ours. It cannot fire while a coroutine runs, so there it may be older
 * than the job. */
static bool interrupt_is_waiting(const Job *job) {
    const int events = LUA_MASKCALL | LUA_MASKRET | LUA_MASKCOUNT;
    lua_State *thread = job->main_thread;
    return (lua_gethookmask(thread) & events) == events && lua_gethookcount(thread) == 1 &&
           (lua_gethook(thread) != job->hook.function || job->L != thread);
}

static bool is_interrupt_error(lua_State *L) {
    size_t length = 0;
    const char *text = lua_type(L, -1) == LUA_TSTRING ? lua_tolstring(L, -1, &length) : "";
    size_t ending = strlen(INTERRUPTED);
    return length >= ending && strcmp(text + length - ending, INTERRUPTED) == 0;
}

bool job_pcall(Job *job, int arguments, int results) {
    if (lua_pcall(job->L, arguments, results, 0) == LUA_OK) {
        return true;
    }
    /* An error outranks whatever else may have stopped the search meanwhile. */
    atomic_store(&job->budget.stop, is_interrupt_error(job->L) ? STOP_INTERRUPT : STOP_ERROR);
    lua_setiuservalue(job->L, job->slot, PENDING_ERROR);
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
    Job *job = context;
    lua_State *L = job->L;
    if (interrupt_is_waiting(job)) {
        return STOP_INTERRUPT;
    }
    if (!job->has_progress) {
        return STOP_NONE;
    }
    Progress copy = *progress;
    lua_pushcfunction(L, report_progress);
    lua_getiuservalue(L, job->slot, PROGRESS_FUNCTION);
    lua_pushlightuserdata(L, &copy);
    if (!job_pcall(job, 2, 1)) {
        return budget_stopped(&job->budget);
    }
    bool refused = lua_isboolean(L, -1) && !lua_toboolean(L, -1);
    lua_pop(L, 1);
    return refused ? STOP_PROGRESS : STOP_NONE;
}

static int close_job(lua_State *L) {
    Job *job = luaL_checkudata(L, 1, JOB_TYPE);
    memory_release(&job->budget.memory);
    return 0;
}

static Job *push_job(lua_State *L) {
    static const luaL_Reg metamethods[] = {{"__close", close_job}, {"__gc", close_job}, {0}};
    Job *job = lua_newuserdatauv(L, sizeof(Job), USER_VALUES);
    *job = (Job){.L = L, .slot = lua_gettop(L)};
    if (luaL_newmetatable(L, JOB_TYPE)) {
        luaL_setfuncs(L, metamethods, 0);
    }
    lua_setmetatable(L, -2);
    lua_toclose(L, -1);
    return job;
}

static void note_hook(Job *job) {
    lua_rawgeti(job->L, LUA_REGISTRYINDEX, LUA_RIDX_MAINTHREAD);
    job->main_thread = lua_tothread(job->L, -1);
    lua_pop(job->L, 1);
    if (!interrupt_is_waiting(job)) {
        job->hook.function = lua_gethook(job->main_thread);
        job->hook.mask = lua_gethookmask(job->main_thread);
        job->hook.count = lua_gethookcount(job->main_thread);
    }
}

Job *job_begin(lua_State *L, int index) {
    luaL_checktype(L, index, LUA_TTABLE);
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    int threads = (int)integer_field(L, index, "threads", 1, TEAM_MAX);
    double seconds = number_field(L, index, "seconds");
    double bytes = number_field(L, index, "memory_mb") * MEGABYTE;
    bool keep_on_interrupt = boolean_field(L, index, "keep_on_interrupt");

    Job *job = push_job(L);
    job->keep_on_interrupt = keep_on_interrupt;
    job->has_progress = lua_getfield(L, index, "progress") != LUA_TNIL;
    lua_setiuservalue(L, job->slot, PROGRESS_FUNCTION);
    note_hook(job);
    budget_begin(&job->budget, threads, seconds,
                 bytes < (double)(SIZE_MAX / 2) ? (size_t)bytes : SIZE_MAX / 2);
    job->budget.watcher = watch;
    job->budget.context = job;
    return job;
}

void job_raise_pending(Job *job) {
    Stop stop = budget_stopped(&job->budget);
    if (stop == STOP_ERROR) {
        lua_getiuservalue(job->L, job->slot, PENDING_ERROR);
        lua_error(job->L);
    }
    if (stop == STOP_INTERRUPT || interrupt_is_waiting(job)) {
        atomic_store(&job->budget.stop, STOP_INTERRUPT);
        lua_sethook(job->main_thread, job->hook.function, job->hook.mask, job->hook.count);
        if (!job->keep_on_interrupt) {
            luaL_error(job->L, "%s", INTERRUPTED);
        }
    }
}

void job_push_stop(Job *job) {
    static const char *const names[] = {
        [STOP_NONE] = NULL,     [STOP_SECONDS] = "seconds",   [STOP_MEMORY] = "memory_mb",
        [STOP_LIMIT] = "limit", [STOP_PROGRESS] = "progress", [STOP_INTERRUPT] = "interrupt",
        [STOP_ERROR] = NULL,
    };
    lua_pushstring(job->L, names[budget_stopped(&job->budget)]);
}

int job_fail(Job *job) {
    lua_pushnil(job->L);
    job_push_stop(job);
    return 2;
}
