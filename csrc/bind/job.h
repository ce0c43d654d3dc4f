/* One search as Lua sees it: the budget options going in, and Ctrl-C, the
 * progress function and errors coming out.
 *
 *     ...check every argument...
 *     Job *job = job_begin(L, 2);
 *     search(&job->budget, ...);      never raises, and joins its threads
 *     job_raise_pending(job);
 *     ...push the results...
 *
 * The job is a to-be-closed slot of the C function's stack. It owns all that
 * the search allocated, which goes when the function returns or raises. */
#ifndef ZAIDIMAS_BIND_JOB_H
#define ZAIDIMAS_BIND_JOB_H

#include <lua.h>

#include "base/budget.h"

typedef struct {
    Budget budget;
    lua_State *L;
    lua_State *main_thread; /* where the interpreter's Ctrl-C sets its hook */
    int slot;
    bool keep_on_interrupt;
    bool has_progress;
    struct {
        lua_Hook function;
        int mask;
        int count;
    } hook; /* as it was when the job began */
} Job;

/* Reads the table that zaidimas.budget made, at `index`, and pushes the job. */
Job *job_begin(lua_State *L, int index);

/* Calls back into Lua from inside a search, on the thread that began it, as lua_pcall does.
 * If the function raises, the search is stopped, the error is kept, and the result is false. */
bool job_pcall(Job *job, int arguments, int results);

/* Raises what a callback raised, or Lua's usual error for Ctrl-C. */
void job_raise_pending(Job *job);

/* Pushes why the search stopped early ("seconds", "memory_mb", "limit", "progress" or
 * "interrupt"), or nil if it did not. */
void job_push_stop(Job *job);

/* Returns `nil, why` from a search that stopped with no answer. */
int job_fail(Job *job);

#endif
