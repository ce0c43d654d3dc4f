#include "os/thread.h"

#include <limits.h>
#include <process.h>
#include <stdlib.h>
#include <windows.h>

struct Thread {
    HANDLE handle;
    ThreadMain *run;
    void *argument;
};

static unsigned __stdcall enter(void *context) {
    const Thread *thread = context;
    thread->run(thread->argument);
    return 0;
}

Thread *thread_start(ThreadMain *run, void *argument) {
    Thread *thread = malloc(sizeof(Thread));
    if (thread == NULL) {
        return NULL;
    }
    *thread = (Thread){.run = run, .argument = argument};
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C runtime returns the handle as a number
    thread->handle = (HANDLE)_beginthreadex(NULL, THREAD_STACK_BYTES, enter, thread,
                                            STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (thread->handle == NULL) {
        free(thread);
        return NULL;
    }
    return thread;
}

void thread_join(Thread *thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

uintptr_t thread_id(void) {
    return GetCurrentThreadId();
}

void thread_yield(void) {
    SwitchToThread();
}

/* The mask is empty if the process spans several groups of 64 cores. */
int thread_cores(void) {
    DWORD_PTR allowed = 0;
    DWORD_PTR present = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present);
    return allowed != 0 ? __builtin_popcountll(allowed)
                        : (int)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

/* A Semaphore pointer is the system's handle itself. */
Semaphore *semaphore_new(void) {
    return CreateSemaphoreA(NULL, 0, LONG_MAX, NULL);
}

void semaphore_free(Semaphore *semaphore) {
    if (semaphore != NULL) {
        CloseHandle(semaphore);
    }
}

void semaphore_post(Semaphore *semaphore) {
    ReleaseSemaphore(semaphore, 1, NULL);
}

void semaphore_take(Semaphore *semaphore) {
    WaitForSingleObject(semaphore, INFINITE);
}

bool semaphore_take_within(Semaphore *semaphore, int milliseconds) {
    return WaitForSingleObject(semaphore, (DWORD)milliseconds) == WAIT_OBJECT_0;
}
