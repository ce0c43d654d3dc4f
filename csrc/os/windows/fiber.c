#include "os/fiber.h"

#include <stdlib.h>
#include <windows.h>

/* gcc takes this header's read of the thread's own block for a read of an empty array. */
#pragma GCC diagnostic ignored "-Warray-bounds"

struct Fiber {
    void *own;
    void *caller;
    ThreadMain *run;
    void *argument;
};

/* A fiber that returned would end its thread. */
static void WINAPI enter(void *context) {
    Fiber *fiber = context;
    fiber->run(fiber->argument);
    fiber_pause(fiber);
}

Fiber *fiber_new(ThreadMain *run, void *argument) {
    Fiber *fiber = malloc(sizeof(Fiber));
    void *own = fiber == NULL
                    ? NULL
                    : CreateFiberEx(0, THREAD_STACK_BYTES, FIBER_FLAG_FLOAT_SWITCH, enter, fiber);
    if (own == NULL) {
        free(fiber);
        return NULL;
    }
    *fiber = (Fiber){.own = own, .run = run, .argument = argument};
    return fiber;
}

/* Only a fiber can switch to another. A plain thread is one for just that long. */
bool fiber_resume(Fiber *fiber) {
    bool is_plain = !IsThreadAFiber();
    fiber->caller =
        is_plain ? ConvertThreadToFiberEx(NULL, FIBER_FLAG_FLOAT_SWITCH) : GetCurrentFiber();
    if (fiber->caller == NULL) {
        return false;
    }
    SwitchToFiber(fiber->own);
    if (is_plain) {
        ConvertFiberToThread();
    }
    return true;
}

void fiber_pause(Fiber *fiber) {
    SwitchToFiber(fiber->caller);
}

void fiber_free(Fiber *fiber) {
    if (fiber != NULL) {
        DeleteFiber(fiber->own);
        free(fiber);
    }
}
