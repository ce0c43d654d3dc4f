/* What a search may spend, and the one token that stops all its threads. */
#ifndef ZAIDIMAS_BASE_BUDGET_H
#define ZAIDIMAS_BASE_BUDGET_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/memory.h"
#include "os/clock.h"

typedef enum {
    STOP_NONE,
    STOP_SECONDS,
    STOP_MEMORY,
    STOP_LIMIT,     /* the game is larger or longer than the search can take */
    STOP_PROGRESS,  /* the progress function asked for it */
    STOP_INTERRUPT, /* Ctrl-C */
    STOP_ERROR,     /* a callback raised */
} Stop;

enum { PROGRESS_UNKNOWN = -1 };

/* A search fills in the bounds and the fraction as far as it knows them. */
typedef struct {
    double seconds;
    uint64_t nodes;
    int64_t lower;
    int64_t upper;
    double fraction;
} Progress;

/* Looks in on a running search, always on the thread that began it. */
typedef Stop Watcher(void *context, const Progress *progress);

typedef struct {
    Memory memory;
    int threads;
    Progress progress; /* the owning thread's alone */
    Watcher *watcher;  /* may be NULL */
    void *context;

    uintptr_t owner; /* the thread that began the search */
    double started;
    double deadline;
    double next_watch;
    atomic_int stop;
    _Atomic uint64_t nodes;
} Budget;

/* Starts the clock, and makes the calling thread the owner. */
void budget_begin(Budget *budget, int threads, double seconds, size_t bytes);

/* Counts `nodes` more, looks at the clock, and on the owning thread gives the
 * watcher its turn. Returns whether the search may go on. Every thread calls
 * it at least every 10 ms or so; a call costs about 30 ns. */
bool budget_spend(Budget *budget, uint64_t nodes);

/* Only counts: for the last nodes of a search, which a late clock must not mark as stopped. */
void budget_count(Budget *budget, uint64_t nodes);

/* Stops the search, from any thread. The first reason given stays. */
void budget_stop(Budget *budget, Stop reason);

/* memory_take that stops the search when it fails. */
void *budget_take(Budget *budget, size_t count, size_t size);

/* Why the search must stop, or STOP_NONE. As cheap as reading a variable. */
static inline Stop budget_stopped(Budget *budget) {
    return (Stop)atomic_load_explicit(&budget->stop, memory_order_relaxed);
}

#endif
