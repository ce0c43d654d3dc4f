#include "base/budget.h"

#include "os/thread.h"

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
    };
}

void budget_stop(Budget *budget, Stop reason) {
    int running = STOP_NONE;
    atomic_compare_exchange_strong(&budget->stop, &running, (int)reason);
}

static void watch(Budget *budget, double now) {
    budget->progress.seconds = now - budget->started;
    budget->progress.nodes = atomic_load_explicit(&budget->nodes, memory_order_relaxed);
    budget_stop(budget, budget->watcher(budget->context, &budget->progress));
    budget->next_watch = clock_seconds() + WATCH_INTERVAL;
}

void budget_count(Budget *budget, uint64_t nodes) {
    atomic_fetch_add_explicit(&budget->nodes, nodes, memory_order_relaxed);
}

bool budget_spend(Budget *budget, uint64_t nodes) {
    budget_count(budget, nodes);
    if (budget_stopped(budget)) {
        return false;
    }
    double now = clock_seconds();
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
