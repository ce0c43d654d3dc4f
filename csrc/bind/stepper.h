/* Runs a Lua function a step at a time: on a Lua thread of its own, and on a fiber. When the step's
 * time is up, the budget's poll or the meter pauses the fiber, with Lua's frames and the search's
 * as they stand. lua/zaidimas/base/stepwise.lua is its public face.
 *
 * A fiber is never dropped. To close it, its search is stopped as by a spent budget, and run to its
 * end: so it joins its threads, frees its memory and saves its checkpoint in the usual way. */
#ifndef ZAIDIMAS_BIND_STEPPER_H
#define ZAIDIMAS_BIND_STEPPER_H

#include <lua.h>

#include "base/budget.h"
#include "bind/interrupt.h"
#include "os/fiber.h"

/* Pushes what a search has found so far, which is `budget->best`. */
typedef void Preview(lua_State *L, Budget *budget, const void *context);

typedef enum { STEPPER_PAUSED, STEPPER_RUNNING, STEPPER_ENDED, STEPPER_FAILED } StepperState;

typedef struct {
    StepperState state;
    Stop stop;         /* why the search is to end early */
    lua_State *thread; /* holds the function, and then its error if it fails */
    Fiber *fiber;      /* NULL before the first step and after the last */
    bool keep_on_interrupt;
    Lookout lookout; /* of the current step */

    double step_began;
    double step_end;
    double seconds; /* that the earlier steps took */
    size_t heap_at_pause;
    int64_t host_heap; /* what Lua's heap has grown by between the steps */

    Budget *budget;   /* of the core's search that is under way, or NULL */
    Preview *preview; /* of that search, if it has one */
    const void *preview_context;
    Memory litter; /* of the core's last search; the next poll frees it, and may pause meanwhile */
} Stepper;

/* The stepper at `index`, if that is one and `L` is its thread; or NULL. */
Stepper *stepper_running(lua_State *L, int index);

/* On the fiber: pauses if the step is over. Returns why the search must stop, if it must. */
Stop stepper_poll(Stepper *stepper);

/* On the fiber: takes over the memory of a search that has ended, and leaves `memory` empty. */
void stepper_take_litter(Stepper *stepper, Memory *memory);

/* The size of Lua's heap, less what the host added between the steps. `stepper` may be NULL. */
int64_t stepper_heap(const Stepper *stepper, lua_State *L);

#endif
