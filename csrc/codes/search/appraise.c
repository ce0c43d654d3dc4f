/* What can be known about a set without trying any guess. */
#include "codes/search/search.h"

enum {
    /* Smaller sets are many and cheap, so each thread keeps its own, close at hand. Under
     * prices only the very smallest are cheap. */
    SHARED_SIZE = 24,
    PRICED_SHARED_SIZE = 6,
    /* From this size on, a set repays its canonical key. */
    RENAMED_SIZE = 24,
    /* A scan of fewer cells than this costs less than asking the cache. */
    CHEAP_CELLS = 512 * SPAN,
};

static Cache *cache_for(Worker *worker, const SearchNode *node) {
    uint32_t shared_size = node->choices != NULL ? PRICED_SHARED_SIZE : SHARED_SIZE;
    return node->secrets.size < shared_size ? worker->small_sets : worker->search->large_sets;
}

static Cost floor_of(const SearchNode *node, Fanout fanout) {
    uint32_t size = node->secrets.size;
    if (node->guesses != UNLIMITED && capacity(fanout, node->guesses, size) < size) {
        return UNREACHABLE;
    }
    uint64_t floor = cost_floor(fanout, size);
    return floor < NO_FLOOR / 2 ? floor : NO_FLOOR / 2;
}

static uint16_t at_most(unsigned value, unsigned most) {
    return (uint16_t)(value < most ? value : most);
}

static Fanout narrowed(Fanout fanout, unsigned parts, unsigned score) {
    uint16_t least_score = at_most(fanout.score, score);
    return (Fanout){at_most(at_most(fanout.parts, parts), least_score), least_score};
}

static void bound_fanout(SearchNode *node, unsigned parts, unsigned score) {
    Fanout fanout = narrowed(node->known.fanout, parts, score);
    if (fanout.score != node->known.fanout.score || fanout.parts != node->known.fanout.parts) {
        node->known.fanout = fanout;
        Cost floor = floor_of(node, fanout);
        node->known.lower = floor > node->known.lower ? floor : node->known.lower;
    }
}

void node_begin(SearchNode *node, Secrets secrets, int guesses, AnswerTable *table, Fanout outer) {
    Fanout fanout = narrowed(outer, secrets.size, secrets.size + 1);
    *node = (SearchNode){
        .secrets = secrets,
        /* Every sensible guess rules a secret out, so a limit of `size` never binds. */
        .guesses = guesses >= (int)secrets.size ? UNLIMITED : guesses,
        .table = table,
        .known = {.upper = UNREACHABLE, .guess = NO_CODE, .width = EXHAUSTIVE, .fanout = fanout},
        .widest = {.column = NO_COLUMN},
    };
    node->known.lower = floor_of(node, fanout);
}

static bool is_renamed(const Worker *worker, const SearchNode *node) {
    return node->secrets.size >= RENAMED_SIZE && worker->renamer.marks != NULL;
}

static CacheKey key_of(Worker *worker, SearchNode *node) {
    Renamer *renamer = &worker->renamer;
    if (!is_renamed(worker, node)) {
        return key_new(node->secrets, node->guesses);
    }
    if (node->key_serial == 0 || node->key_serial != renamer->serial) {
        renamer_make_key(renamer, node->secrets, node->guesses);
        node->key_serial = renamer->serial;
    }
    return renamer->key;
}

void node_recall(Worker *worker, SearchNode *node) {
    if (node->is_recalled || node->known.lower >= node->known.upper) {
        return;
    }
    node->is_recalled = true;
    CacheKey key = key_of(worker, node);
    Knowledge known;
    bool is_found = cache_find(cache_for(worker, node), &key, worker->search->width, &known);
    if (is_found && known.upper <= node->known.upper) {
        /* An entry that was forgotten and stored again by a beam has no proved bound yet. */
        known.lower = known.lower > node->known.lower ? known.lower : node->known.lower;
        if (known.upper < UNREACHABLE && is_renamed(worker, node)) {
            known.guess = renamer_undo(&worker->renamer, known.guess);
        }
        node->known = known;
        node->is_appraised = true;
    }
}

void node_remember(Worker *worker, SearchNode *node) {
    CacheKey key = key_of(worker, node);
    Knowledge known = node->known;
    if (known.upper < UNREACHABLE && is_renamed(worker, node)) {
        known.guess = renamer_apply(&worker->renamer, known.guess);
    }
    cache_store(cache_for(worker, node), &key, &known);
}

/* In a table that was made to save work, a scan is cheaper than a look in the library. Hard mode
 * makes one for every set. */
static bool uses_library(const Worker *worker, const SearchNode *node) {
    const Search *search = worker->search;
    return worker->library.shelves > 0 && node->secrets.size >= BORROWING_SIZE &&
           (node->table == search->table || search->problem->is_hard);
}

void node_borrow(Worker *worker, SearchNode *node) {
    if (!node->is_appraised && uses_library(worker, node)) {
        Fanout lent = library_lend(&worker->library, &node->secrets, node->known.fanout);
        worker_spend(worker, worker->library.count / 16);
        bound_fanout(node, lent.parts, lent.score);
    }
}

Rows node_rows(Worker *worker, const SearchNode *node, size_t first, size_t end) {
    Rows rows = table_rows(&worker->tabulator, node->table, &node->secrets, first, end);
    rows_heed_spares(&rows, node->table, node->spares);
    uint64_t blocks = rows.count * rows_needed_columns(&rows) / BLOCK;
    worker_spend(worker,
                 40 + blocks * table_block_work(worker->search->problem, node->table, rows.count));
    return rows;
}

/* A guess that scores more than the set's size leaves single secrets, and so does one that scores
 * just that and cannot win. If it may win, it leaves one pair. */
static void take_perfect_split(Worker *worker, SearchNode *node) {
    const Problem *problem = worker->search->problem;
    uint32_t size = node->secrets.size;
    unsigned score = node->widest.fanout.score;
    if (score < size || node->known.lower == UNREACHABLE) {
        return;
    }
    Code guess = node->table->codes[node->widest.column];
    bool leaves_pair = false;
    for (uint32_t i = 0; i < size && score == size && node->guesses <= 2; i++) {
        leaves_pair |= problem->secrets->codes[node->secrets.members[i]] == guess;
    }
    if (!leaves_pair && demands_allow(problem->rules, node->secrets.demands, guess)) {
        node->known.upper = 3 * size - score;
        node->known.guess = guess;
    }
}

/* Looks for wider guesses up to column `end`, and stops early if there can be none. */
static void scan(Worker *worker, SearchNode *node, size_t end) {
    worker->nodes += node->scanned == 0;
    while (node->scanned < end && !search_is_halted(worker->search)) {
        Rows rows = node_rows(worker, node, node->scanned, end);
        size_t reached = rows_fanout(&worker->tabulator, &rows, node->known.fanout, &node->widest);
        node->scanned = (uint32_t)reached;
        if (reached < rows.end) {
            node->is_appraised = true;
            return;
        }
    }
}

static void finish_appraisal(Worker *worker, SearchNode *node) {
    take_perfect_split(worker, node);
    /* In hard mode, a table with more demands lacks guesses that a borrower may have. */
    if (uses_library(worker, node) &&
        demands_are_equal(node->table->secrets.demands, worker->search->everyone.demands)) {
        library_add(&worker->library, &node->secrets, node->known.fanout);
    }
    if (node->is_recalled) {
        node_remember(worker, node);
    }
}

void node_take_score(Worker *worker, SearchNode *node, unsigned score) {
    worker->nodes++;
    node->is_appraised = true;
    bound_fanout(node, score, score);
    finish_appraisal(worker, node);
}

/* Scans the columns that may win, or else the next tier that could lower the bound. */
static void scan_next_tier(Worker *worker, SearchNode *node) {
    unsigned tier = table_most_parts(node->table, node->scanned);
    unsigned bound = tier == ANY_PARTS ? tier : at_most(tier, node->known.fanout.parts);
    size_t end = table_tier_end(node->table, bound > 0 ? bound - 1 : 0);
    if (end * node->secrets.size >= CHEAP_CELLS) {
        node_recall(worker, node);
    }
    if (node->is_appraised) {
        return;
    }
    scan(worker, node, end);
    if (search_is_halted(worker->search)) {
        return;
    }
    Fanout found = node->widest.fanout;
    unsigned rest = table_most_parts(node->table, node->scanned);
    node->is_appraised |= rest <= found.score;
    bound_fanout(node, found.parts > rest ? found.parts : rest,
                 node->is_appraised ? found.score : rest);
    if (node->is_appraised) {
        finish_appraisal(worker, node);
    }
}

void node_appraise(Worker *worker, SearchNode *node, unsigned enough) {
    while (!node->is_appraised && node->known.fanout.score > enough &&
           node->known.lower < UNREACHABLE && !search_is_halted(worker->search)) {
        scan_next_tier(worker, node);
    }
}
