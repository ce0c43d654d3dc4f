/* Refuting many openings at once.
 *
 * Thousands of openings each fall to the fanouts of a few large parts, and a scan for one part
 * reads its rows of the whole table. One pass over all the rows finds the scores of BATCH_SETS
 * parts, for far less than as many scans. So that many openings are kept on trial, and each
 * puts a part into every batch until it is refuted or has no large part left. */
#include <string.h>

#include "codes/search/contest.h"

enum {
    /* Fewer secrets have too few large parts. */
    LEAST_SECRETS = 8 * BORROWING_SIZE,
    /* How many times as long a row takes in a batch as in a scan. */
    ROW_WORK = 6,
};

/* The place of one opening on trial, and of one set in each batch. */
typedef struct {
    Scratch room; /* for the trial */
    bool is_taken;
    size_t place; /* among the candidates */
    Trial trial;
    SearchNode *part; /* the one in the batch, or NULL */
} Slot;

typedef struct {
    Worker *worker;
    Contest *contest;
    Slot *slots;
    Batch batch;
} Pool;

static size_t pool_bytes(const Problem *problem) {
    return BATCH_SETS * (sizeof(Slot) + trial_bytes(problem) + CACHE_LINE) +
           problem->secrets->count * BLOCK + tally_capacity(CELL_ANSWERS) * BATCH_WIDTH * BLOCK;
}

static Pool pool_new(Worker *worker, Contest *contest) {
    Scratch *scratch = &worker->scratch;
    size_t answers = tally_capacity(contest->node.table->answers);
    Pool pool = {.worker = worker, .contest = contest};
    pool.batch.holders = scratch_take(scratch, contest->node.secrets.size, BLOCK);
    pool.batch.seen = scratch_take(scratch, answers, sizeof *pool.batch.seen);
    memset(pool.batch.seen, 0, answers * sizeof *pool.batch.seen);
    pool.slots = scratch_take(scratch, BATCH_SETS, sizeof(Slot));
    size_t bytes = trial_bytes(contest->search->problem);
    for (size_t i = 0; i < BATCH_SETS; i++) {
        char *room = scratch_take(scratch, 1, bytes);
        pool.slots[i] = (Slot){.room = {.top = room, .end = room + bytes}};
    }
    return pool;
}

/* The library is open where no symmetry thins the openings out. The favourites go alone, since
 * they lower the total to beat. The pool must leave room for the tables of the openings that
 * survive it. */
bool batches_serve(const Worker *worker, Contest *contest) {
    const Problem *problem = contest->search->problem;
    const SearchNode *node = &contest->node;
    uint32_t size = node->secrets.size;
    return size == problem->secrets->count && size >= LEAST_SECRETS && contest->aim == AIM_LEAST &&
           worker->library.shelves > 0 && node->table->cells != NULL &&
           contest->next >= FAVOURITES && contest->next + BATCH_SETS <= contest->candidates.count &&
           worker_has_room(worker, pool_bytes(problem) + table_bytes(problem, node->table, size));
}

/* Puts the next candidate on trial, and returns whether there was one. */
static bool take_slot(Pool *pool, Slot *slot) {
    Contest *contest = pool->contest;
    Worker *worker = pool->worker;
    slot->place = contest_is_open(contest) ? contest_take_place(contest) : SIZE_MAX;
    slot->is_taken = slot->place < contest->candidates.count;
    if (slot->is_taken) {
        Scratch own = worker->scratch;
        worker->scratch = slot->room;
        slot->trial = trial_by_recall(worker, &contest->node, contest_guess(contest, slot->place),
                                      to_beat(contest));
        worker->scratch = own;
    }
    return slot->is_taken;
}

/* Hands the candidate back to the contest, with the floor that its trial has reached. */
static void free_slot(Pool *pool, Slot *slot) {
    Candidate *candidate = &pool->contest->candidates.items[slot->place];
    uint32_t floor = slot->trial.lower < NO_FLOOR ? (uint32_t)slot->trial.lower : NO_FLOOR;
    candidate->floor = floor > candidate->floor ? floor : candidate->floor;
    slot->is_taken = false;
    if (!contest_is_over(pool->contest)) {
        contest_consider(pool->worker, pool->contest, slot->place);
    }
}

/* The large part that is not yet appraised and may score the most, or NULL. */
static SearchNode *loosest_part(const Trial *trial) {
    SearchNode *loosest = NULL;
    for (size_t i = 0; i < trial->count && trial->open[i].secrets.size >= BORROWING_SIZE; i++) {
        SearchNode *part = &trial->open[i];
        bool is_looser = loosest == NULL || part->known.fanout.score > loosest->known.fanout.score;
        loosest = is_looser && !part->is_appraised ? part : loosest;
    }
    return loosest;
}

/* Moves on to later candidates until one has a part for the batch. Returns NULL if none has. */
static SearchNode *next_part(Pool *pool, Slot *slot) {
    while (slot->is_taken || take_slot(pool, slot)) {
        bool matters =
            slot->trial.lower < to_beat(pool->contest) && !contest_is_over(pool->contest);
        SearchNode *part = matters ? loosest_part(&slot->trial) : NULL;
        if (part != NULL) {
            return part;
        }
        free_slot(pool, slot);
    }
    return NULL;
}

/* Returns whether the batch is full enough to repay its pass. The node has all the secrets, so a
 * member is its own row. */
static bool fill_batch(Pool *pool) {
    size_t size = pool->contest->node.secrets.size;
    size_t rows = 0;
    memset(pool->batch.holders, 0, size * BLOCK);
    memset(pool->batch.scores, 0, sizeof pool->batch.scores);
    for (size_t i = 0; i < BATCH_SETS; i++) {
        SearchNode *part = pool->slots[i].part = next_part(pool, &pool->slots[i]);
        for (uint32_t at = 0; part != NULL && at < part->secrets.size; at++, rows++) {
            pool->batch.holders[part->secrets.members[at]][i / 8] |= (uint8_t)(1 << i % 8);
        }
    }
    return rows >= ROW_WORK * size;
}

static void appraise_batch(Pool *pool) {
    Worker *worker = pool->worker;
    const SearchNode *node = &pool->contest->node;
    for (size_t first = 0; first < table_end(node->table); first += SPAN) {
        if (search_is_halted(worker->search)) {
            return;
        }
        Rows rows = node_rows(worker, node, first, first + SPAN);
        worker->search->kernels->best_scores(&rows, &pool->batch);
        worker_spend(worker, (ROW_WORK - 1) * rows.count * SPAN / BLOCK);
    }
    for (size_t i = 0; i < BATCH_SETS; i++) {
        Slot *slot = &pool->slots[i];
        if (slot->part != NULL) {
            slot->trial.lower -= slot->part->known.lower;
            node_take_score(worker, slot->part, pool->batch.scores[i % 8][i / 8]);
            slot->trial.lower += slot->part->known.lower;
        }
    }
}

void consider_in_batches(Worker *worker, Contest *contest) {
    Scratch mark = worker->scratch;
    Pool pool = pool_new(worker, contest);
    while (fill_batch(&pool)) {
        appraise_batch(&pool);
    }
    for (Slot *slot = pool.slots; slot < pool.slots + BATCH_SETS; slot++) {
        if (slot->is_taken) {
            free_slot(&pool, slot);
        }
    }
    worker->scratch = mark;
}
