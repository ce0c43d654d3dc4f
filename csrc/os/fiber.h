/* A function with a stack of its own, which can pause at any depth and go on later. It runs only
 * while the thread that resumed it waits: on that very thread, if the system can change stacks. */
#ifndef ZAIDIMAS_OS_FIBER_H
#define ZAIDIMAS_OS_FIBER_H

#include <stdbool.h>

#include "os/thread.h"

typedef struct Fiber Fiber;

/* Runs nothing yet. Returns NULL if memory is short, or if the system has no fibers. */
Fiber *fiber_new(ThreadMain *run, void *argument);

/* Runs the fiber until it pauses or returns. One that has returned cannot be resumed.
 * The result is false if the system refused, and then nothing has run. */
bool fiber_resume(Fiber *fiber);

/* Called by the fiber itself: makes fiber_resume return. */
void fiber_pause(Fiber *fiber);

/* Frees a fiber that has returned. NULL is allowed. */
void fiber_free(Fiber *fiber);

#endif
