#include "codes/priced/search.h"
#include "codes/priced/conflicts.h"

enum {
    SMALL_SETS_BYTES = 16 * MEGABYTE,
    MAX_DEPTH = UNLIMITED - 1,
    /* What memory_take adds to each of a worker's blocks, and more. */
    SLACK_BYTES = 1024,
    USUAL_DEPTH = 8,
    HUGE_PAGES_PAY = 8 * MEGABYTE,
    WORK_BETWEEN_REPORTS = 1 << 16,
    OPENINGS_PER_THREAD = 32,
};

static size_t level_bytes(const Problem *problem) {
    return problem->guesses->count * sizeof(Candidate) + trial_bytes(problem) +
           list_bytes(problem->rules, problem->secrets->count) +
           problem->symmetry.count * sizeof(Relabelling) +
           (problem->prices != NULL ? priced_level_bytes(problem) + SLACK_BYTES : 0) + SLACK_BYTES;
}

/* What a thread needs to be of use. */
static size_t least_worker_bytes(const Search *search) {
    return tabulator_bytes(search->problem) +
           tally_bytes(rules_cell_answers(search->problem->rules)) + CACHE_LEAST_BYTES +
           2 * USUAL_DEPTH * search->level_bytes;
}

/* Takes a worker's tools, and no more than `bytes` for its scratch and its cache. */
static void equip(Search *search, Worker *worker, const Scorer *scorers, size_t bytes) {
    Budget *budget = search->budget;
    const Problem *problem = search->problem;
    size_t size = search->everyone.size;
    size_t levels = smaller(size + 1, MAX_DEPTH);
    size_t one_table = problem->prices != NULL ? 0 : table_bytes(problem, &search->bare, size);
    /* In hard mode every level needs a table. Elsewhere the few that fit will do. */
    size_t tables = problem->is_hard ? levels : 3;
    size_t wanted =
        (levels + USUAL_DEPTH) * search->level_bytes + tables * smaller(one_table, bytes / tables);
    size_t cache_bytes = CACHE_LEAST_BYTES + smaller(bytes / 4, SMALL_SETS_BYTES);
    size_t scratch_bytes = smaller(wanted, bytes / 8 * 5);
    char *scratch = budget_take(budget, 1, scratch_bytes);
    void *tally = budget_take(budget, 1, tally_bytes(rules_cell_answers(problem->rules)));
    worker->search = search;
    worker->small_sets = cache_new(budget, cache_bytes, false);
    worker->renamer = renamer_new(problem, scorers, budget);
    if (problem->prices == NULL && !problem->consistent && rules_symmetries(problem->rules) == 0) {
        worker->library = library_new(problem, budget, bytes / 8);
    }
    worker->tabulator = tabulator_new(problem, scorers, budget);
    if (!budget_stopped(budget)) {
        worker->scratch = (Scratch){.top = scratch, .end = scratch + scratch_bytes};
        worker->tally = tally_at(tally, rules_cell_answers(problem->rules));
        if (one_table >= HUGE_PAGES_PAY) {
            memory_prefer_huge_pages(scratch, scratch_bytes);
        }
    }
}

/* Cores need the table of all the secrets, and the same guesses for every set. With few answers,
 * counting refutes a set as quickly. They take their memory from what the shared cache would get.
 */
static void equip_with_cores(Search *search) {
    const Problem *problem = search->problem;
    if (search->table->cells == NULL || problem->consistent || problem->is_hard ||
        problem->rules->answers <= FEW_ANSWERS ||
        !table_complete(&search->workers->tabulator, search->table)) {
        return;
    }
    size_t threads = (size_t)team_size(search->team);
    size_t share = memory_left(&search->budget->memory) / 4 / threads;
    for (size_t i = 0; i < threads; i++) {
        search->workers[i].cores = cores_new(problem, search->table, search->budget, share);
    }
}

/* The workers get up to half of the memory that is left. */
static bool equip_workers(Search *search, const Scorer *scorers) {
    Budget *budget = search->budget;
    size_t threads = (size_t)team_size(search->team);
    search->workers = budget_take(budget, threads, sizeof(Worker));
    size_t share = memory_left(&budget->memory) / 2 / threads;
    for (size_t i = 0; i < threads && !budget_stopped(budget); i++) {
        equip(search, &search->workers[i], scorers, share);
    }
    if (!budget_stopped(budget)) {
        search->workers[0].may_share = threads > 1;
    }
    return !budget_stopped(budget);
}

/* Room for a table of all the secrets, if that leaves half of the memory. */
static Scratch room_for_table(Search *search) {
    Memory *memory = &search->budget->memory;
    size_t bytes = table_bytes(search->problem, &search->bare, search->everyone.size);
    char *room = bytes <= memory_left(memory) / 2 ? memory_take(memory, 1, bytes) : NULL;
    if (room == NULL) {
        return (Scratch){0};
    }
    memory_prefer_huge_pages(room, bytes);
    return (Scratch){.top = room, .end = room + bytes};
}

static bool take_columns(Search *search) {
    search->columns = columns_new(search->problem, search->budget);
    search->codes = search->columns != NULL ? search->columns->codes : NULL;
    if (search->columns != NULL) {
        search->conflicts = conflicts_new(search->problem, search->columns, search->budget);
    }
    return !budget_stopped(search->budget);
}

bool search_open(Search *search, const Problem *problem, Budget *budget) {
    size_t size = problem->secrets->count;
    *search = (Search){.problem = problem,
                       .kernels = problem->rules->kernels,
                       .budget = budget,
                       .codes = problem->secrets->codes,
                       .level_bytes = level_bytes(problem),
                       .width = EXHAUSTIVE,
                       .pause_at = NO_PAUSE,
                       .offers_lock = ATOMIC_FLAG_INIT};
    if (size > MAX_MEMBERS) {
        budget_stop(budget, STOP_LIMIT);
        return false;
    }
    Member *members = budget_take(budget, size, sizeof *members);
    Scorer *scorers = budget_take(budget, size, sizeof *scorers);
    if (budget_stopped(budget)) {
        return false;
    }
    for (size_t i = 0; i < size; i++) {
        members[i] = (Member)i;
        scorers[i] = scorer_for(problem->rules, problem->secrets->codes[i], true);
    }
    search->everyone = (Secrets){members, (uint32_t)size, problem->demands};
    search->bare = table_bare(problem, search->everyone);
    search->table = &search->bare;
    if (problem->prices != NULL && !take_columns(search)) {
        return false;
    }
    Scratch room = problem->prices != NULL ? (Scratch){0} : room_for_table(search);
    afford_threads(budget, least_worker_bytes(search));
    search->team = team_start(budget);
    if (search->team == NULL || !equip_workers(search, scorers)) {
        return false;
    }
    if (room.top != NULL) {
        search->table = table_narrow(&search->workers->tabulator, &search->bare, search->everyone,
                                     symmetry_spares(problem->rules, &problem->symmetry), &room);
    }
    if (problem->prices != NULL && worker_can_go_deeper(search->workers)) {
        Choices all = {.columns = search->columns->by_cost,
                       .count = (uint32_t)problem->guesses->count};
        search->choices = choices_narrow(search->workers, &all, &search->everyone);
    }
    equip_with_cores(search);
    search->large_sets =
        cache_new(budget, memory_left(&budget->memory), team_size(search->team) > 1);
    return !budget_stopped(budget);
}

void search_close(Search *search) {
    for (int i = 0; search->workers != NULL && i < team_size(search->team); i++) {
        budget_count(search->budget, search->workers[i].nodes);
    }
    team_finish(search->team);
}

void search_resume(Search *search, int width, uint64_t pause_at) {
    search->width = width;
    search->pause_at = pause_at;
    search->is_paused = false;
}

bool openings_go_round(const Search *search, size_t openings) {
    return openings >= OPENINGS_PER_THREAD * (size_t)team_size(search->team);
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

bool worker_has_room(const Worker *worker, size_t bytes) {
    return scratch_left(&worker->scratch) >= bytes + USUAL_DEPTH * worker->search->level_bytes;
}

SearchNode search_node(Search *search, Secrets secrets, int guesses) {
    SearchNode node;
    if (search->choices != NULL) {
        Reach reach = choices_reach(search, search->choices, NO_COLUMN);
        priced_begin(search->workers, &node, secrets, guesses, search->choices, &reach);
        node_recall(search->workers, &node);
        return node;
    }
    node_begin(&node, secrets, guesses, search->table, widest_fanout(search->problem->rules));
    node_recall(search->workers, &node);
    node_appraise(search->workers, &node, 0);
    return node;
}

SearchNode search_root(Search *search, int guesses) {
    SearchNode root = search_node(search, search->everyone, guesses);
    root.symmetry = &search->problem->symmetry;
    root.spares = symmetry_spares(search->problem->rules, root.symmetry);
    return root;
}
