/* What a search may spend, and the one token that stops all its threads. */
#ifndef ZAIDIMAS_BASE_BUDGET_H
#define ZAIDIMAS_BASE_BUDGET_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/memory.h"
#include "os/clock.h"
#include "os/thread.h"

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

/* Looks in on a running search, always on its owning thread. */
typedef Stop Watcher(void *context, const Progress *progress);

typedef struct {
    Memory memory;
    int threads;
    Progress progress; /* the owning thread's alone */
    const void
        *best; /* likewise: the best result so far, of a search that can show it at any poll */
    Watcher *watcher; /* may be NULL */
    void *context;

    atomic_uintptr_t owner; /* the thread that began the search, or resumed it */
    double started;
    _Atomic double deadline;
    double next_watch;
    double step_end; /* the watcher gets a turn by then, to pause the search */
    double paused_at;
    atomic_bool is_paused;
    Semaphore *turnstile; /* of a team with helpers; at 1, unless the search is paused */
    atomic_int stop;
    _Atomic uint64_t nodes;
} Budget;

/* Starts the clock, and makes the calling thread the owner. */
void budget_begin(Budget *budget, int threads, double seconds, size_t bytes);

/* Counts `nodes` more, looks at the clock, and on the owning thread gives the
 * watcher its turn. Returns whether the search may go on. Every thread calls
 * it at least every 5 ms or so; a call costs about 30 ns. */
bool budget_spend(Budget *budget, uint64_t nodes);

/* Only counts: for the last nodes of a search, which a late clock must not mark as stopped. */
void budget_count(Budget *budget, uint64_t nodes);

/* Stops the search, from any thread. The first reason given stays. */
void budget_stop(Budget *budget, Stop reason);

/* For the owning thread, at a poll: holds the clock, and every other thread at its next poll. */
void budget_pause(Budget *budget);

/* Lets them go on, and makes the calling thread the owner. */
void budget_resume(Budget *budget, double step_end);

/* What Lua calls a reason to stop. NULL for STOP_NONE and STOP_ERROR. */
const char *budget_stop_name(Stop reason);

/* memory_take that stops the search when it fails. */
void *budget_take(Budget *budget, size_t count, size_t size);

/* Has the system supply the pages of a zeroed block now, between polls. Else the first few writes
 * all over a large block can take a second. Returns false if the budget stops. */
bool budget_fetch_pages(Budget *budget, void *block, size_t size);

/* Why the search must stop, or STOP_NONE. As cheap as reading a variable. */
static inline Stop budget_stopped(Budget *budget) {
    return (Stop)atomic_load_explicit(&budget->stop, memory_order_relaxed);
}

#endif
