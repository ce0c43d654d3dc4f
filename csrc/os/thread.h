/* Threads, and the semaphores on which they wait for each other. */
#ifndef ZAIDIMAS_OS_THREAD_H
#define ZAIDIMAS_OS_THREAD_H

#include <stdbool.h>
#include <stdint.h>

enum { THREAD_STACK_BYTES = 8 << 20 };

typedef struct Thread Thread;
typedef void ThreadMain(void *argument);

/* Returns NULL if the system has no more threads. The new thread takes no signals, so the
 * host's handlers run on the host's own threads. */
Thread *thread_start(ThreadMain *run, void *argument);

/* Waits for the thread to return, and frees it. */
void thread_join(Thread *thread);

/* A number that tells the calling thread from every other that is running. */
uintptr_t thread_id(void);

/* Lets another thread have this core: for a spin lock that finds itself taken. */
void thread_yield(void);

/* The number of cores on which this process may run: at least 1. */
int thread_cores(void);

/* A count that starts at 0. All that a thread wrote before it posts is visible to the thread whose
 * wait takes that post. */
typedef struct Semaphore Semaphore;

/* Returns NULL if memory is short. */
Semaphore *semaphore_new(void);

/* NULL is allowed. */
void semaphore_free(Semaphore *semaphore);

/* Adds 1 to the count. */
void semaphore_post(Semaphore *semaphore);

/* Waits until the count is above 0, and takes 1 from it. */
void semaphore_take(Semaphore *semaphore);

/* semaphore_take that gives up, and returns false, after about so many milliseconds. */
bool semaphore_take_within(Semaphore *semaphore, int milliseconds);

#endif
