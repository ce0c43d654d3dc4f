/* The best guess for one set: a contest among the candidates. */
#include "base/spin_lock.h"
#include "codes/priced/search.h"
#include "codes/search/contest.h"

enum {
    /* A beam is exhaustive on smaller sets; under prices, only on so many for each guess of its
       width. */
    BEAM_SIZE = 12,
    PRICED_BEAM_SIZE = 3,
    /* On smaller sets the guess with the most parts often meets the floor, and saves a survey. */
    HINT_SIZE = 20,
    /* Less work is done before another thread has come. */
    SHARED_WORK = 50 * 1000,
    /* Fewer guesses do not repay a screen. */
    SCREENED_CANDIDATES = 4,
    /* A contest learns from a guess that did not fit if finding that out took so many times as long
     * as reading the set's rows, and only from so many. */
    LESSON_WORK = 6,
    MOST_LESSONS = 1000,
    /* The least set that may get a table of its own; and what each block of that table's columns
     * costs, for each row and apart from the rows. */
    TABLE_SIZE = 24,
    TABLE_ROW_WORK = 12,
    TABLE_BLOCK_WORK = 400,
};

static void lower_to(_Atomic uint64_t *shared, uint64_t value) {
    uint64_t old = atomic_load_explicit(shared, memory_order_relaxed);
    while (value < old && !atomic_compare_exchange_weak(shared, &old, value)) {
    }
}

bool contest_is_over(Contest *contest) {
    return to_beat(contest) <= contest->enough || search_is_halted(contest->search);
}

static void take_lead(Contest *contest, Code guess, Cost cost) {
    spin_lock(&contest->lock);
    if (cost < to_beat(contest)) {
        atomic_store_explicit(&contest->best, cost, memory_order_relaxed);
        contest->winner = guess;
    }
    spin_unlock(&contest->lock);
}

static void enter(Worker *worker, Contest *contest, Code guess) {
    Cost limit = to_beat(contest);
    const SearchNode *node = &contest->node;
    Cost cost = contest->screen ? screen_guess(worker, node, contest->screen, guess, limit) : 0;
    cost = cost < limit ? guess_cost(worker, node, guess, contest->aim, limit) : cost;
    if (cost < limit) {
        take_lead(contest, guess, cost);
    } else {
        lower_to(&contest->floor, cost);
    }
}

/* Moves the progress bar by the share of the openings that have been tried. */
static void show_opening(Search *search, double share) {
    double *fraction = &search->budget->progress.fraction;
    double now = search->first_fraction + share * (search->last_fraction - search->first_fraction);
    if (search->last_fraction > search->first_fraction && now > *fraction) {
        *fraction = now;
    }
}

/* The same few secrets tend to defeat one guess after another. So a guess that splits the latest
 * misfits well goes next. */
static void learn_from(Worker *worker, Contest *contest, Code guess, uint64_t work) {
    SearchNode node = contest->node;
    node.table = contest->surveyed;
    if (node.choices != NULL ||
        work < LESSON_WORK * node.secrets.size * node.table->columns / BLOCK ||
        !worker_has_room(worker, 0)) {
        return;
    }
    Scratch mark = worker->scratch;
    Secrets misfit = guess_misfit(worker, &node, guess);
    const Candidate *ratings = misfit.size > 0 ? rate_columns(worker, &node, misfit) : NULL;
    if (ratings != NULL) {
        spin_lock(&contest->lock);
        shortlist_rerank(&contest->candidates, contest->next, ratings);
        spin_unlock(&contest->lock);
    }
    worker->scratch = mark;
}

void contest_consider(Worker *worker, Contest *contest, size_t place) {
    Search *search = contest->search;
    if (contest->node.secrets.size == search->everyone.size && worker == search->workers) {
        show_opening(search, (double)place / (double)contest->candidates.count);
    }
    Cost floor = shortlist_floor(&contest->candidates, place);
    Code guess = contest_guess(contest, place);
    uint64_t began = worker->work;
    if (floor >= to_beat(contest)) {
        lower_to(&contest->floor, floor);
    } else if (guess != contest->first_try) {
        enter(worker, contest, guess);
    }
    if (contest->aim == AIM_ANY && place < MOST_LESSONS && !contest_is_over(contest)) {
        learn_from(worker, contest, guess, worker->work - began);
    }
}

size_t contest_take_place(Contest *contest) {
    if (!contest->is_shared) {
        size_t place = atomic_load_explicit(&contest->next, memory_order_relaxed);
        atomic_store_explicit(&contest->next, place + 1, memory_order_relaxed);
        return place;
    }
    spin_lock(&contest->lock);
    size_t place = contest->next++;
    spin_unlock(&contest->lock);
    return place;
}

bool contest_is_open(Contest *contest) {
    return contest->next < contest->candidates.count && !contest_is_over(contest);
}

/* Tries the next candidate, if one is left. */
static void consider_next(Worker *worker, Contest *contest) {
    if (batches_serve(worker, contest)) {
        consider_in_batches(worker, contest);
        return;
    }
    size_t place = contest_take_place(contest);
    if (place < contest->candidates.count) {
        contest_consider(worker, contest, place);
    }
}

void contest_join(Worker *worker, Contest *contest) {
    while (contest_is_open(contest)) {
        consider_next(worker, contest);
    }
}

static size_t width_at(const Search *search, const SearchNode *node) {
    size_t small = node->choices != NULL
                       ? smaller(PRICED_BEAM_SIZE * (size_t)search->width, BEAM_SIZE)
                       : BEAM_SIZE;
    return node->secrets.size < small ? EXHAUSTIVE : (size_t)search->width;
}

static bool has_own_table(const SearchNode *node) {
    const Secrets *own = &node->table->secrets;
    return !table_is_bare(node->table) && own->size == node->secrets.size &&
           demands_are_equal(own->demands, node->secrets.demands);
}

/* Roughly the work of making the node a table. */
static uint64_t table_work(const SearchNode *node) {
    return (TABLE_ROW_WORK * node->secrets.size + TABLE_BLOCK_WORK) * node->table->columns / BLOCK;
}

/* Gives the node a table of its own, unless it has one or there is no room. */
static void narrow_table(Worker *worker, SearchNode *node) {
    size_t bytes = table_bytes(worker->search->problem, node->table, node->secrets.size);
    if (!has_own_table(node) && worker_has_room(worker, bytes)) {
        worker_spend(worker, table_work(node));
        node->table = table_narrow(&worker->tabulator, node->table, node->secrets, node->spares,
                                   &worker->scratch);
    }
}

/* Prepares for the candidates that are left, if they cost what the others did: with a table if they
 * repay one, and by seeing whether they are worth sharing. Those so far must have cost a quarter of
 * a table, since the contest may end at any of them. */
static void take_stock(Worker *worker, Contest *contest, uint64_t work_so_far) {
    SearchNode *node = &contest->node;
    size_t tried = contest->next;
    uint64_t work_left = work_so_far / tried * (contest->candidates.count - tried);
    bool has_table =
        node->choices != NULL || node->table != contest->surveyed || has_own_table(node);
    uint64_t price = has_table ? 0 : table_work(node);
    if (4 * work_so_far < price) {
        return;
    }
    if (!has_table && node->secrets.size >= TABLE_SIZE && work_left >= price) {
        narrow_table(worker, node);
    }
    bool is_unscored = node->table->cells != NULL && node->table->scored < table_end(node->table);
    contest->is_ripe = work_left >= SHARED_WORK + (is_unscored ? table_work(node) : 0);
}

static void hold(Worker *worker, Contest *contest) {
    SearchNode *node = &contest->node;
    contest->surveyed = node->table;
    contest->candidates = list_candidates(worker, node, contest->aim, to_beat(contest),
                                          width_at(worker->search, node));
    lower_to(&contest->floor, contest->candidates.floor);
    if (contest->aim == AIM_LEAST && contest->candidates.count >= SCREENED_CANDIDATES &&
        screen_serves(worker->search, node) && worker_has_room(worker, SCREEN_BYTES)) {
        contest->screen = screen_new(worker, node);
    }
    uint64_t began = worker->work;
    contest->outer = worker->contest;
    worker->contest = contest;
    /* The favourite is much of all the work, so it goes first, and is shared one level down. */
    while (contest_is_open(contest)) {
        consider_next(worker, contest);
        if (!contest->is_shared && contest_is_open(contest)) {
            take_stock(worker, contest, worker->work - began);
        }
        share_work(worker, contest);
    }
    worker->contest = contest->outer;
    see_guests_out(worker, contest);
}

static void record(Worker *worker, Contest *contest, SearchNode *node, Cost limit) {
    Knowledge *known = &node->known;
    if (to_beat(contest) < limit && to_beat(contest) < known->upper) {
        known->upper = to_beat(contest);
        known->guess = contest->winner;
    }
    if (contest->aim == AIM_LEAST || known->upper == UNREACHABLE) {
        Cost floor = known->upper < limit ? known->upper : atomic_load(&contest->floor);
        known->lower = floor < known->upper ? floor : known->upper;
        size_t width = width_at(worker->search, node);
        known->width = width < known->width ? (uint16_t)width : known->width;
    }
    node_remember(worker, node);
}

/* A guess to try before the survey: the best so far, or on a small set, the widest. Under
 * prices it is one that is known to fit. */
static Code first_try(const SearchNode *node, Aim aim) {
    if (node->known.upper < UNREACHABLE) {
        return node->known.guess;
    }
    bool is_worth_it = node->choices != NULL ? aim == AIM_ANY : node->secrets.size < HINT_SIZE;
    bool has_hint = is_worth_it && node->widest.column != NO_COLUMN;
    return has_hint ? node->table->codes[node->widest.column] : NO_CODE;
}

/* Cores leave a guess that fits but may be dear, so a beam, which is after a low total, does
 * without. */
static bool uses_cores(const Worker *worker, const SearchNode *node, Aim aim) {
    return worker->cores.capacity > 0 && aim == AIM_ANY && node->guesses == 3 &&
           worker->search->width == EXHAUSTIVE;
}

static void search_guesses(Worker *worker, SearchNode *node, Aim aim, Cost limit) {
    const Knowledge *known = &node->known;
    bool by_cores = uses_cores(worker, node, aim);
    Code guess = by_cores ? guess_past_cores(worker, node) : first_try(node, aim);
    bool is_refuted = by_cores && guess == NO_CODE;
    Contest contest = {
        .search = worker->search,
        .node = *node,
        .aim = aim,
        .enough = aim == AIM_ANY ? UNREACHABLE - 1 : known->lower,
        .first_try = guess,
        .best = known->upper < limit ? known->upper : limit,
        .lock = ATOMIC_FLAG_INIT,
        .floor = UNREACHABLE,
        .depth = worker->depth + 1,
    };
    worker->depth++;
    if (guess != NO_CODE) {
        enter(worker, &contest, guess);
    }
    if (!is_refuted && !contest_is_over(&contest)) {
        hold(worker, &contest);
    }
    worker->depth--;
    if (!search_is_halted(worker->search)) {
        record(worker, &contest, node, limit);
    }
}

/* Gives a node the table and the list that its contest needs. */
static void prepare_table(Worker *worker, SearchNode *node) {
    const AnswerTable *outer = node->table;
    /* A table without cells is slow. In hard mode a contest needs a table of just the legal
     * guesses. */
    if (outer->cells == NULL || !demands_are_equal(node->secrets.demands, outer->secrets.demands)) {
        narrow_table(worker, node);
    }
    if (!demands_are_equal(node->secrets.demands, node->table->secrets.demands)) {
        budget_stop(worker->search->budget, STOP_MEMORY);
    } else if (node->table != outer) {
        node->widest = (Widest){.column = NO_COLUMN};
        node->scanned = 0;
        node->is_appraised = false;
        node_appraise(worker, node, 0);
    }
    node_list(worker, node);
}

void node_search(Worker *worker, SearchNode *node, Aim aim, Cost limit) {
    if (node_is_settled(node, aim, limit) || !worker_can_go_deeper(worker)) {
        return;
    }
    Scratch mark = worker->scratch;
    SearchNode inner = *node;
    if (node->choices != NULL) {
        priced_appraise(worker, &inner, aim, limit);
    } else {
        prepare_table(worker, &inner);
    }
    if (!node_is_settled(&inner, aim, limit) && !search_is_halted(worker->search)) {
        search_guesses(worker, &inner, aim, limit);
    }
    node->known = inner.known;
    worker->scratch = mark;
}
