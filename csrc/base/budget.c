#include "base/budget.h"

#include <math.h>

static const double WATCH_INTERVAL = 0.05;

void budget_begin(Budget *budget, int threads, double seconds, size_t bytes) {
    double now = clock_seconds();
    *budget = (Budget){
        .memory = {.limit = bytes},
        .threads = threads,
        .progress = {.lower = PROGRESS_UNKNOWN,
                     .upper = PROGRESS_UNKNOWN,
                     .fraction = PROGRESS_UNKNOWN},
        .owner = thread_id(),
        .started = now,
        .deadline = now + seconds,
        .next_watch = now,
        .step_end = HUGE_VAL,
    };
}

void budget_stop(Budget *budget, Stop reason) {
    int running = STOP_NONE;
    atomic_compare_exchange_strong(&budget->stop, &running, (int)reason);
}

const char *budget_stop_name(Stop reason) {
    static const char *const names[] = {
        [STOP_NONE] = NULL,     [STOP_SECONDS] = "seconds",   [STOP_MEMORY] = "memory_mb",
        [STOP_LIMIT] = "limit", [STOP_PROGRESS] = "progress", [STOP_INTERRUPT] = "interrupt",
        [STOP_ERROR] = NULL,
    };
    return names[reason];
}

static void watch(Budget *budget, double now) {
    budget->progress.seconds = now - budget->started;
    budget->progress.nodes = atomic_load_explicit(&budget->nodes, memory_order_relaxed);
    budget_stop(budget, budget->watcher(budget->context, &budget->progress));
    budget->next_watch = fmin(clock_seconds() + WATCH_INTERVAL, budget->step_end);
}

void budget_pause(Budget *budget) {
    budget->paused_at = clock_seconds();
    if (budget->turnstile != NULL) {
        semaphore_take(budget->turnstile);
        budget->is_paused = true;
    }
}

void budget_resume(Budget *budget, double step_end) {
    double pause = clock_seconds() - budget->paused_at;
    budget->started += pause;
    budget->deadline = budget->deadline + pause;
    budget->step_end = step_end;
    budget->next_watch = fmin(budget->next_watch, step_end);
    budget->owner = thread_id();
    if (budget->turnstile != NULL) {
        budget->is_paused = false;
        semaphore_post(budget->turnstile);
    }
}

void budget_count(Budget *budget, uint64_t nodes) {
    atomic_fetch_add_explicit(&budget->nodes, nodes, memory_order_relaxed);
}

bool budget_spend(Budget *budget, uint64_t nodes) {
    budget_count(budget, nodes);
    if (budget_stopped(budget)) {
        return false;
    }
    /* The clock is read first, so that a time within a pause never meets the deadline of before. */
    double now = clock_seconds();
    if (budget->is_paused) {
        semaphore_take(budget->turnstile);
        semaphore_post(budget->turnstile);
    }
    if (now >= budget->deadline) {
        budget_stop(budget, STOP_SECONDS);
    } else if (budget->watcher != NULL && thread_id() == budget->owner &&
               now >= budget->next_watch) {
        watch(budget, now);
    }
    return !budget_stopped(budget);
}

void *budget_take(Budget *budget, size_t count, size_t size) {
    void *block = memory_take(&budget->memory, count, size);
    if (block == NULL) {
        budget_stop(budget, STOP_MEMORY);
    }
    return block;
}

bool budget_fetch_pages(Budget *budget, void *block, size_t size) {
    enum { PAGE_BYTES = 4096, BYTES_PER_POLL = MEGABYTE / 4 };
    for (size_t at = PAGE_BYTES; at < size; at += PAGE_BYTES) {
        ((char *)block)[at] = 0;
        if (at % BYTES_PER_POLL == 0 && !budget_spend(budget, 0)) {
            return false;
        }
    }
    return true;
}
