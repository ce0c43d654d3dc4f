/* The cost of one guess. Most guesses are bad, so the work is arranged to show
 * that early: every cheap bound on every part comes before any dear one. */
#include "codes/priced/search.h"

enum {
    /* What trying a guess costs, and what each secret adds to that, in blocks of answers. */
    TRIAL_WORK = 100,
    MEMBER_WORK = 6,
    /* About how often looking for a core reads each row of a part. */
    CORE_WORK = 8,
    /* A part of this size is worth a whole scan, and a place in the cache. */
    LARGE_SIZE = 48,
    /* With few answers, a smaller part is sooner scanned than looked for in the cache. */
    RECALLED_SIZE = 200,
    /* From this size on, a part's own secrets rarely tell it apart. */
    CROWDED_SIZE = 5,
    /* A set that is this many times below its capacity will stay below it. */
    ROOMY_FACTOR = 12,
};

/* The parts of over two secrets, the largest first. */
typedef struct {
    const Secrets *parts;
    uint32_t *keys; /* each is a part's size, above its place counted from the far end */
    size_t count;
} OpenParts;

/* It has no branch that depends on the sizes, as those could not be predicted. */
static OpenParts sort_open_parts(Worker *worker, const Partition *partition) {
    uint32_t *keys = scratch_take(&worker->scratch, partition->count, sizeof *keys);
    size_t count = 0;
    for (size_t i = 0; i < partition->count; i++) {
        keys[count] = partition->parts[i].size << 16 | (uint32_t)(UINT16_MAX - i);
        count += partition->parts[i].size > 2;
    }
    for (size_t i = 1; i < count; i++) {
        uint32_t key = keys[i];
        for (size_t place = 0; place < i; place++) {
            uint32_t other = keys[place];
            keys[place] = key > other ? key : other;
            key = key > other ? other : key;
        }
        keys[i] = key;
    }
    return (OpenParts){partition->parts, keys, count};
}

static Secrets open_part(const OpenParts *open, size_t rank) {
    const Secrets *part = &open->parts[UINT16_MAX - (uint16_t)open->keys[rank]];
    return (Secrets){.members = part->members, .size = part->size};
}

/* Looks for a core in each part of a guess, the largest first, and returns whether it found one. */
static bool leaves_core(Worker *worker, const SearchNode *node, Code guess) {
    Scratch mark = worker->scratch;
    Partition partition = guess_split(worker, node, guess);
    OpenParts open = sort_open_parts(worker, &partition);
    bool is_found = false;
    for (size_t i = 0; i < open.count && !is_found; i++) {
        Secrets part = open_part(&open, i);
        worker_spend(worker, CORE_WORK * part.size * worker->cores.words);
        is_found = cores_learn(&worker->cores, &part);
    }
    worker->scratch = mark;
    return is_found;
}

Code guess_past_cores(Worker *worker, const SearchNode *node) {
    cores_begin(&worker->cores, &node->secrets);
    worker_spend(worker, smaller(worker->cores.count, worker->cores.capacity));
    Code guess = cores_next_guess(&worker->cores);
    while (guess != NO_CODE && !search_is_halted(worker->search) &&
           leaves_core(worker, node, guess)) {
        guess = cores_next_guess(&worker->cores);
    }
    return guess;
}

size_t trial_bytes(const Problem *problem) {
    enum { BLOCKS = 5 };
    size_t parts = smaller((size_t)problem->rules->answers, problem->secrets->count + 1);
    return round_up(problem->secrets->count, BLOCK) * (sizeof(Member) + sizeof(Answer)) +
           parts * (sizeof(SearchNode) + sizeof(Secrets) + sizeof(uint32_t)) + BLOCKS * CACHE_LINE;
}

static Trial open_trial(Worker *worker, const SearchNode *node, Code guess, Cost limit) {
    Partition partition = guess_split(worker, node, guess);
    Trial trial = {.worker = worker, .lower = node->secrets.size, .limit = limit};
    int guesses = guesses_after(node->guesses);
    bool has_misfit = false;
    for (size_t i = 0; i < partition.count; i++) {
        uint32_t size = partition.parts[i].size;
        trial.lower += (size <= 2) * (2 * size - 1);
        has_misfit |= (size <= 2) & ((int)size > guesses);
    }
    trial.lower = has_misfit ? UNREACHABLE : trial.lower;
    OpenParts open = sort_open_parts(worker, &partition);
    trial.count = open.count;
    trial.open = scratch_take(&worker->scratch, trial.count, sizeof(SearchNode));
    unsigned spares = spares_after(worker->search->problem->rules, node->spares, guess);
    for (size_t i = 0; i < trial.count; i++) {
        Secrets part = open_part(&open, i);
        if (worker->search->problem->is_hard) {
            part.demands = guess_demands(worker->search, node, guess, part.members[0]);
        }
        node_begin(&trial.open[i], part, guesses, node->table, node->known.fanout);
        trial.open[i].spares = spares;
        trial.lower = costs_added(trial.lower, trial.open[i].known.lower);
    }
    return trial;
}

static bool survives(const Trial *trial) {
    return trial->lower < trial->limit;
}

/* Applies a step to the parts of at least that size, for as long as the guess survives. */
static inline void each_part(Trial *trial, uint32_t least_size,
                             void (*step)(Worker *, SearchNode *)) {
    for (size_t i = 0;
         i < trial->count && trial->open[i].secrets.size >= least_size && survives(trial); i++) {
        trial->lower -= trial->open[i].known.lower;
        step(trial->worker, &trial->open[i]);
        trial->lower += trial->open[i].known.lower;
    }
}

Trial trial_by_recall(Worker *worker, const SearchNode *node, Code guess, Cost limit) {
    Trial trial = open_trial(worker, node, guess, limit);
    worker_spend(worker, MEMBER_WORK * node->secrets.size + TRIAL_WORK);
    each_part(&trial, BORROWING_SIZE, node_recall);
    each_part(&trial, BORROWING_SIZE, node_borrow);
    return trial;
}

static void appraise_part(Trial *trial, SearchNode *part, unsigned enough) {
    trial->lower -= part->known.lower;
    node_appraise(trial->worker, part, enough);
    trial->lower += part->known.lower;
}

/* Whether a's bound on its score is looser than b's, for the rows that it takes to tighten it. */
static bool promises_more(const SearchNode *a, const SearchNode *b) {
    return a->known.fanout.score * (b->secrets.size + LARGE_SIZE) >
           b->known.fanout.score * (a->secrets.size + LARGE_SIZE);
}

static void appraise_large_parts(Trial *trial) {
    while (survives(trial) && !search_is_halted(trial->worker->search)) {
        SearchNode *best = NULL;
        for (size_t i = 0; i < trial->count && trial->open[i].secrets.size >= LARGE_SIZE; i++) {
            SearchNode *part = &trial->open[i];
            best = !part->is_appraised && (best == NULL || promises_more(part, best)) ? part : best;
        }
        if (best == NULL) {
            return;
        }
        appraise_part(trial, best, 0);
    }
}

/* Lowers the bounds on the other parts' scores together, a tier of the table at a time. The first
 * tiers are short, and each raises the floor of every part whose bound is above it. Where the table
 * has few secrets, showing that none of them tells a part apart is cheaper still. */
static void appraise_small_parts(Trial *trial) {
    SearchNode *end = trial->open + trial->count;
    while (survives(trial) && !search_is_halted(trial->worker->search)) {
        unsigned widest = 0;
        for (SearchNode *part = trial->open; part < end; part++) {
            unsigned score = part->is_appraised ? 0 : part->known.fanout.score;
            widest = score > widest ? score : widest;
        }
        if (widest == 0) {
            return;
        }
        for (SearchNode *part = trial->open; part < end && survives(trial); part++) {
            bool is_cheap = part->scanned == 0 && part->secrets.size >= CROWDED_SIZE &&
                            part->table->winning_columns <= 2 * SPAN;
            if (!part->is_appraised && (part->known.fanout.score >= widest || is_cheap)) {
                appraise_part(trial, part, part->known.fanout.score - 1U);
            }
        }
    }
}

/* About how far a part's total lies above its lower bound, in 200ths of a guess. Measured totals
 * keep to the floor up to twice the score. From there the gap for each secret grows with the size,
 * up to a third of a guess. */
static uint64_t likely_gap(const SearchNode *part) {
    if (part->known.lower >= part->known.upper) {
        return 0;
    }
    if (part->known.upper < UNREACHABLE) {
        return 200 * (uint64_t)(part->known.upper - part->known.lower);
    }
    uint64_t size = part->secrets.size;
    uint64_t growth = 8 * size / part->known.fanout.score;
    uint64_t gap = size * (growth <= 16 ? 1 : smaller((size_t)growth - 16, 70));
    uint64_t closed =
        200 * (part->known.lower - cost_floor(part->known.fanout, part->secrets.size));
    return gap - (closed < gap * 2 / 3 ? closed : gap * 2 / 3);
}

/* A part's stake in what is missing. Near the square of its score, a part needs a search that is a
 * guess deeper. Each step of its bound is then so dear that its stake grows no further. */
static uint64_t stake(const SearchNode *part) {
    uint64_t score = part->known.fanout.score;
    uint32_t size = part->secrets.size;
    return (likely_gap(part) * smaller(size, (size_t)(3 * score * score / 4)) + size - 1) / size;
}

/* Raises the parts' bounds until they reach the limit or are all exact. A bound
 * well below a part's true cost is far cheaper to prove than the cost itself, so
 * each part is asked only for its share of what is missing. */
static void raise_parts(Trial *trial) {
    for (;;) {
        uint64_t weight = 0;
        for (size_t i = 0; i < trial->count; i++) {
            weight += stake(&trial->open[i]);
        }
        if (weight == 0) {
            return;
        }
        for (size_t i = trial->count; i-- > 0;) {
            SearchNode *part = &trial->open[i];
            uint64_t own = stake(part);
            if (own == 0) {
                continue;
            }
            uint64_t missing = trial->limit - trial->lower;
            missing = missing < NO_FLOOR ? missing : NO_FLOOR; /* which no total reaches */
            uint64_t share = (missing * own + weight / 2) / weight;
            weight -= own;
            trial->lower -= part->known.lower;
            node_search(trial->worker, part, AIM_LEAST, part->known.lower + share);
            trial->lower += part->known.lower;
            if (!survives(trial) || search_is_halted(trial->worker->search)) {
                return;
            }
        }
    }
}

/* Whether a part's own fanout might well show that it does not fit, and sooner than a search of the
 * largest part would. */
static bool is_tight(const Trial *trial) {
    const SearchNode *largest = trial->open;
    if (trial->count == 0 || (largest->guesses > 2 && !trial->worker->search->problem->is_hard)) {
        return false;
    }
    uint32_t roomy = ROOMY_FACTOR * largest->secrets.size;
    return capacity(largest->known.fanout, largest->guesses, roomy) < roomy;
}

/* The total of some strategy for each part, or UNREACHABLE if one of them has none. */
static uint64_t fit_parts(Trial *trial) {
    /* The largest part is the likeliest to fail. But in hard mode a few near twins fail as often,
     * and far sooner. */
    bool smallest_first = trial->worker->search->problem->is_hard;
    uint64_t total = trial->lower;
    for (size_t i = 0; i < trial->count && total < UNREACHABLE; i++) {
        SearchNode *part = &trial->open[smallest_first ? trial->count - 1 - i : i];
        total -= part->known.lower;
        node_recall(trial->worker, part);
        node_appraise(trial->worker, part, 0);
        node_search(trial->worker, part, AIM_ANY, NO_LIMIT);
        total += part->known.upper;
    }
    return total;
}

Secrets guess_misfit(Worker *worker, const SearchNode *node, Code guess) {
    Trial trial = open_trial(worker, node, guess, NO_LIMIT);
    for (SearchNode *part = trial.open; part < trial.open + trial.count; part++) {
        node_recall(worker, part);
        if (part->known.lower == UNREACHABLE) {
            return part->secrets;
        }
    }
    return (Secrets){0};
}

Cost guess_cost(Worker *worker, const SearchNode *node, Code guess, Aim aim, Cost limit) {
    if (node->choices != NULL) {
        return priced_guess_cost(worker, node, guess, aim, limit);
    }
    Scratch mark = worker->scratch;
    Trial trial = open_trial(worker, node, guess, limit);
    worker_spend(worker, MEMBER_WORK * node->secrets.size + TRIAL_WORK);
    bool has_quick_scans = worker->search->problem->rules->answers <= FEW_ANSWERS;
    each_part(&trial, has_quick_scans ? RECALLED_SIZE : LARGE_SIZE, node_recall);
    if (aim == AIM_LEAST || is_tight(&trial)) {
        each_part(&trial, 0, node_borrow);
        appraise_large_parts(&trial);
        appraise_small_parts(&trial);
        each_part(&trial, 0, node_recall);
    }
    uint64_t cost = trial.lower;
    if (survives(&trial)) {
        Symmetry symmetry = guess_symmetry(worker, node, guess);
        for (size_t i = 0; i < trial.count; i++) {
            trial.open[i].symmetry = &symmetry;
        }
        if (aim == AIM_LEAST) {
            raise_parts(&trial);
        }
        cost = aim == AIM_LEAST ? trial.lower : fit_parts(&trial);
    }
    worker->scratch = mark;
    return cost < UNREACHABLE ? cost : UNREACHABLE;
}
