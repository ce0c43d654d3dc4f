#include "os/thread.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static const long MILLISECOND = 1000L * 1000;
static const long SECOND = 1000L * 1000 * 1000;

struct Thread {
    pthread_t handle;
    ThreadMain *run;
    void *argument;
};

/* Not a sem_t, since macOS has none without a name. */
struct Semaphore {
    pthread_mutex_t lock;
    pthread_cond_t posted;
    int count;
};

static void *enter(void *context) {
    const Thread *thread = context;
    thread->run(thread->argument);
    return NULL;
}

/* A thread inherits its creator's signal mask, so it is created with all signals blocked. */
static bool create(Thread *thread) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int error = pthread_create(&thread->handle, &attributes, enter, thread);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return error == 0;
}

Thread *thread_start(ThreadMain *run, void *argument) {
    Thread *thread = malloc(sizeof(Thread));
    if (thread == NULL) {
        return NULL;
    }
    *thread = (Thread){.run = run, .argument = argument};
    if (!create(thread)) {
        free(thread);
        return NULL;
    }
    return thread;
}

void thread_join(Thread *thread) {
    pthread_join(thread->handle, NULL);
    free(thread);
}

uintptr_t thread_id(void) {
    return (uintptr_t)pthread_self();
}

void thread_yield(void) {
    sched_yield();
}

int thread_cores(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 1 ? (int)online : 1;
}

Semaphore *semaphore_new(void) {
    Semaphore *semaphore = calloc(1, sizeof(Semaphore));
    if (semaphore != NULL) {
        pthread_mutex_init(&semaphore->lock, NULL);
        pthread_cond_init(&semaphore->posted, NULL);
    }
    return semaphore;
}

void semaphore_free(Semaphore *semaphore) {
    if (semaphore != NULL) {
        pthread_cond_destroy(&semaphore->posted);
        pthread_mutex_destroy(&semaphore->lock);
        free(semaphore);
    }
}

void semaphore_post(Semaphore *semaphore) {
    pthread_mutex_lock(&semaphore->lock);
    semaphore->count++;
    pthread_cond_signal(&semaphore->posted);
    pthread_mutex_unlock(&semaphore->lock);
}

void semaphore_take(Semaphore *semaphore) {
    pthread_mutex_lock(&semaphore->lock);
    while (semaphore->count == 0) {
        pthread_cond_wait(&semaphore->posted, &semaphore->lock);
    }
    semaphore->count--;
    pthread_mutex_unlock(&semaphore->lock);
}

bool semaphore_take_within(Semaphore *semaphore, int milliseconds) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += milliseconds % 1000 * MILLISECOND;
    until.tv_sec += milliseconds / 1000 + until.tv_nsec / SECOND;
    until.tv_nsec %= SECOND;
    pthread_mutex_lock(&semaphore->lock);
    if (semaphore->count == 0) {
        pthread_cond_timedwait(&semaphore->posted, &semaphore->lock, &until);
    }
    bool is_taken = semaphore->count > 0;
    semaphore->count -= is_taken;
    pthread_mutex_unlock(&semaphore->lock);
    return is_taken;
}
