/* macOS shows its contexts only to X/Open programs, and calls them deprecated. */
#ifdef __APPLE__
#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
#endif

#include "os/fiber.h"

#include <stdlib.h>

#if defined(__GLIBC__) || defined(__APPLE__) || defined(__FreeBSD__) || defined(__NetBSD__)

#include <sys/mman.h>
#include <ucontext.h>

#include "os/pages.h"

/* A sanitizer must be told whenever the stack changes. */
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#define IF_ASAN(statement) statement
#else
#define IF_ASAN(statement)
#endif
#ifdef __SANITIZE_THREAD__
#include <sanitizer/tsan_interface.h>
#define IF_TSAN(statement) statement
#else
#define IF_TSAN(statement)
#endif

/* The low end of a stack, which faults when it is touched. It is whole pages on every system. */
enum { GUARD_BYTES = 1 << 16 };

/* One of the two stacks, and where it goes on from. */
typedef struct {
    ucontext_t context;
    const void *stack;
    size_t stack_bytes;
    void *sanitizer; /* the sanitizer's own record of it */
} Side;

struct Fiber {
    Side own;
    Side caller;
    ThreadMain *run;
    void *argument;
};

/* Unlike swapcontext, this leaves the thread's signal mask as it is. */
static void change_sides(Side *from, Side *to) {
    volatile bool is_back = false;
    getcontext(&from->context);
    if (!is_back) {
        is_back = true;
        to->context.uc_sigmask = from->context.uc_sigmask;
        IF_ASAN(__sanitizer_start_switch_fiber(&from->sanitizer, to->stack, to->stack_bytes));
        IF_TSAN(from->sanitizer = __tsan_get_current_fiber());
        IF_TSAN(__tsan_switch_to_fiber(to->sanitizer, 0));
        setcontext(&to->context);
    }
    IF_ASAN(__sanitizer_finish_switch_fiber(from->sanitizer, &to->stack, &to->stack_bytes));
}

/* makecontext passes only ints, so the address comes in halves. */
static void enter(unsigned high, unsigned low) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    Fiber *fiber = (Fiber *)(uintptr_t)((uint64_t)high << 32 | low);
    IF_ASAN(
        __sanitizer_finish_switch_fiber(NULL, &fiber->caller.stack, &fiber->caller.stack_bytes));
    fiber->run(fiber->argument);
    fiber_pause(fiber);
}

static void point_at_entry(Fiber *fiber, void *stack) {
    ucontext_t *context = &fiber->own.context;
    getcontext(context);
    context->uc_stack = (stack_t){.ss_sp = stack, .ss_size = THREAD_STACK_BYTES};
    uint64_t address = (uintptr_t)fiber;
    makecontext(context, (void (*)(void))enter, 2, (unsigned)(address >> 32), (unsigned)address);
}

Fiber *fiber_new(ThreadMain *run, void *argument) {
    Fiber *fiber = malloc(sizeof(Fiber));
    void *stack = fiber != NULL ? pages_map(THREAD_STACK_BYTES) : NULL;
    if (stack == NULL) {
        free(fiber);
        return NULL;
    }
    *fiber = (Fiber){.own = {.stack = stack, .stack_bytes = THREAD_STACK_BYTES},
                     .run = run,
                     .argument = argument};
    IF_TSAN(fiber->own.sanitizer = __tsan_create_fiber(0));
    point_at_entry(fiber, stack);
    mprotect(stack, GUARD_BYTES, PROT_NONE);
    return fiber;
}

bool fiber_resume(Fiber *fiber) {
    change_sides(&fiber->caller, &fiber->own);
    return true;
}

void fiber_pause(Fiber *fiber) {
    change_sides(&fiber->own, &fiber->caller);
}

void fiber_free(Fiber *fiber) {
    if (fiber != NULL) {
        IF_ASAN(__asan_unpoison_memory_region(fiber->own.stack, THREAD_STACK_BYTES));
        IF_TSAN(__tsan_destroy_fiber(fiber->own.sanitizer));
        pages_unmap((void *)fiber->own.stack, THREAD_STACK_BYTES);
        free(fiber);
    }
}

#else

/* Other C libraries, such as musl, have no contexts. There a fiber is a thread, and it takes turns
 * with its caller. */
struct Fiber {
    Thread *thread;
    Semaphore *own_turn;
    Semaphore *callers_turn;
    ThreadMain *run;
    void *argument;
};

static void enter(void *context) {
    const Fiber *fiber = context;
    semaphore_take(fiber->own_turn);
    fiber->run(fiber->argument);
    semaphore_post(fiber->callers_turn);
}

Fiber *fiber_new(ThreadMain *run, void *argument) {
    Fiber *fiber = malloc(sizeof(Fiber));
    if (fiber == NULL) {
        return NULL;
    }
    *fiber = (Fiber){NULL, semaphore_new(), semaphore_new(), run, argument};
    if (fiber->own_turn != NULL && fiber->callers_turn != NULL) {
        fiber->thread = thread_start(enter, fiber);
    }
    if (fiber->thread == NULL) {
        fiber_free(fiber);
        return NULL;
    }
    return fiber;
}

bool fiber_resume(Fiber *fiber) {
    semaphore_post(fiber->own_turn);
    semaphore_take(fiber->callers_turn);
    return true;
}

void fiber_pause(Fiber *fiber) {
    semaphore_post(fiber->callers_turn);
    semaphore_take(fiber->own_turn);
}

void fiber_free(Fiber *fiber) {
    if (fiber == NULL) {
        return;
    }
    if (fiber->thread != NULL) {
        thread_join(fiber->thread);
    }
    semaphore_free(fiber->own_turn);
    semaphore_free(fiber->callers_turn);
    free(fiber);
}

#endif
