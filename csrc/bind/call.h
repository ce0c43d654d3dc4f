/* One search as Lua sees it: the budget options going in, and Ctrl-C, the
 * progress function and errors coming out.
 *
 *     ...check every argument...
 *     Call *call = call_begin(L, 2);
 *     search(&call->budget, ...);      never raises, and joins its threads
 *     call_raise_pending(call);
 *     ...push the results...
 *
 * The call is a to-be-closed slot of the C function's stack. It owns all that
 * the search allocated, which goes when the function returns or raises. */
#ifndef ZAIDIMAS_BIND_CALL_H
#define ZAIDIMAS_BIND_CALL_H

#include <lua.h>

#include "base/budget.h"
#include "bind/interrupt.h"
#include "bind/stepper.h"

typedef struct {
    Budget budget;
    lua_State *L;
    Lookout lookout;
    Stepper *stepper; /* NULL unless the search may pause at its polls */
    int slot;
    bool keep_on_interrupt;
    bool has_progress;
} Call;

/* Reads the table that zaidimas.budget made, at `index`, and pushes the call. */
Call *call_begin(lua_State *L, int index);

/* Says how to show `budget.best` to Lua, should the search be paused. */
void call_offer_preview(Call *call, Preview *preview, const void *context);

/* Calls back into Lua from inside a search, on the thread that began it, as lua_pcall does.
 * If the function raises, the search is stopped, the error is kept, and the result is false. */
bool call_back(Call *call, int arguments, int results);

/* Raises what a callback raised, or Lua's usual error for Ctrl-C. */
void call_raise_pending(Call *call);

/* Pushes why the search stopped early ("seconds", "memory_mb", "limit", "progress" or
 * "interrupt"), or nil if it did not. */
void call_push_stop(Call *call);

/* Returns `nil, why` from a search that stopped with no answer. */
int call_fail(Call *call);

#endif
