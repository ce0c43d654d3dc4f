#include "codes/search/search.h"

enum {
    SMALL_SETS_BYTES = 16 * MEGABYTE,
    MAX_DEPTH = UNLIMITED - 1,
    /* What memory_take adds to each of a worker's blocks, and more. */
    SLACK_BYTES = 1024,
    WORK_BETWEEN_REPORTS = 1 << 16,
};

static size_t level_bytes(const Search *search) {
    const Table *table = &search->table;
    return table->columns * sizeof(Candidate) + table->size * (sizeof(Member) + sizeof(Answer)) +
           (size_t)search->problem->rules->answers * (sizeof(Node) + sizeof(Node *)) +
           search->problem->symmetry.count * sizeof(Relabelling) + SLACK_BYTES;
}

/* Takes a worker's tools, and no more than `bytes` for its scratch and its cache. */
static void equip(Search *search, Worker *worker, size_t bytes) {
    Budget *budget = search->budget;
    const Table *table = &search->table;
    size_t wanted = smaller(table->size + 1, MAX_DEPTH) * search->level_bytes;
    size_t cache_bytes = CACHE_LEAST_BYTES + smaller(bytes / 4, SMALL_SETS_BYTES);
    size_t scratch_bytes = smaller(wanted, bytes / 4 * 3);
    char *scratch = budget_take(budget, 1, scratch_bytes);
    void *tally = budget_take(budget, 1, tally_bytes(search->problem->rules->answers));
    worker->search = search;
    worker->small_sets = cache_new(budget, cache_bytes, false);
    worker->rows = budget_take(budget, table->size, sizeof *worker->rows);
    if (!budget_stopped(budget)) {
        worker->scratch = (Scratch){.top = scratch, .end = scratch + scratch_bytes};
        worker->tally = tally_at(tally, search->problem->rules->answers);
    }
}

/* The workers get up to half of the memory that is left, and the shared cache the rest. */
static bool share_out_memory(Search *search) {
    Budget *budget = search->budget;
    size_t threads = (size_t)team_size(search->team);
    search->level_bytes = level_bytes(search);
    search->workers = budget_take(budget, threads, sizeof(Worker));
    size_t share = memory_left(&budget->memory) / 2 / threads;
    for (size_t i = 0; i < threads && !budget_stopped(budget); i++) {
        equip(search, &search->workers[i], share);
    }
    if (budget_stopped(budget)) {
        return false;
    }
    search->workers[0].may_share = threads > 1;
    search->large_sets = cache_new(budget, memory_left(&budget->memory), threads > 1);
    return search->large_sets != NULL;
}

bool search_open(Search *search, const Problem *problem, Budget *budget) {
    size_t size = problem->secrets->count;
    *search = (Search){.problem = problem,
                       .kernels = problem->rules->kernels,
                       .budget = budget,
                       .width = EXHAUSTIVE,
                       .pause_at = UINT64_MAX};
    if (size > MAX_MEMBERS || table_bytes(problem) > memory_left(&budget->memory)) {
        budget_stop(budget, size > MAX_MEMBERS ? STOP_LIMIT : STOP_MEMORY);
        return false;
    }
    Member *everyone = budget_take(budget, size, sizeof(Member));
    if (everyone == NULL || !table_build(&search->table, problem, budget)) {
        return false;
    }
    for (size_t i = 0; i < size; i++) {
        everyone[i] = (Member)i;
    }
    search->everyone = everyone;
    search->team = team_start(budget);
    return search->team != NULL && share_out_memory(search);
}

void search_close(Search *search) {
    for (int i = 0; search->workers != NULL && i < team_size(search->team); i++) {
        budget_count(search->budget, search->workers[i].nodes);
    }
    team_finish(search->team);
}

void worker_spend(Worker *worker, uint64_t work) {
    worker->work += work;
    uint64_t unreported = worker->work - worker->reported_work;
    if (unreported < WORK_BETWEEN_REPORTS) {
        return;
    }
    Search *search = worker->search;
    if (atomic_fetch_add(&search->work, unreported) >= search->pause_at) {
        atomic_store(&search->is_paused, true);
    }
    budget_spend(search->budget, worker->nodes);
    worker->nodes = 0;
    worker->reported_work = worker->work;
}

bool worker_can_go_deeper(Worker *worker) {
    Search *search = worker->search;
    if (worker->depth == MAX_DEPTH) {
        budget_stop(search->budget, STOP_LIMIT);
    } else if (scratch_left(&worker->scratch) < search->level_bytes) {
        budget_stop(search->budget, STOP_MEMORY);
    }
    return !budget_stopped(search->budget);
}

Node search_root(Search *search, int guesses) {
    Node root = {
        .key = {.members = search->everyone,
                .size = (uint32_t)search->table.size,
                .guesses = guesses},
        .symmetry = &search->problem->symmetry,
    };
    node_begin(&root, widest_fanout(search->problem->rules));
    node_recall(search->workers, &root);
    node_appraise(search->workers, &root);
    return root;
}
