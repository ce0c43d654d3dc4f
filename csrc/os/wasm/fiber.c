/* Emscripten's fibers need no threads, but only a program that is linked with -sASYNCIFY has them.
 */
#include "os/fiber.h"

#include <emscripten/fiber.h>

#include "os/pages.h"

/* A side that is not running keeps its locals in a buffer. */
enum { LOCALS_BYTES = 1 << 20, STACK_BYTES = THREAD_STACK_BYTES - 3 * LOCALS_BYTES };

struct Fiber {
    _Alignas(16) char stack[STACK_BYTES];
    char own_locals[LOCALS_BYTES];
    char caller_locals[LOCALS_BYTES];
    emscripten_fiber_t own;
    emscripten_fiber_t caller;
    ThreadMain *run;
    void *argument;
};

static void enter(void *context) {
    Fiber *fiber = context;
    fiber->run(fiber->argument);
    fiber_pause(fiber);
}

Fiber *fiber_new(ThreadMain *run, void *argument) {
    Fiber *fiber = emscripten_has_asyncify() ? pages_map(sizeof(Fiber)) : NULL;
    if (fiber != NULL) {
        fiber->run = run;
        fiber->argument = argument;
        emscripten_fiber_init(&fiber->own, enter, fiber, fiber->stack, STACK_BYTES,
                              fiber->own_locals, LOCALS_BYTES);
    }
    return fiber;
}

bool fiber_resume(Fiber *fiber) {
    emscripten_fiber_init_from_current_context(&fiber->caller, fiber->caller_locals, LOCALS_BYTES);
    emscripten_fiber_swap(&fiber->caller, &fiber->own);
    return true;
}

void fiber_pause(Fiber *fiber) {
    emscripten_fiber_swap(&fiber->own, &fiber->caller);
}

void fiber_free(Fiber *fiber) {
    if (fiber != NULL) {
        pages_unmap(fiber, sizeof(Fiber));
    }
}
