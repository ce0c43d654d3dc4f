/* Every opening runs in a race for the first places. Beams find totals for the most promising,
 * which sets a total to beat. The proof then shows of each opening what its least total is, or that
 * it is too high for a place. */
#include "codes/openings.h"

#include <math.h>
#include <stdlib.h>

#include "base/spin_lock.h"
#include "codes/absent.h"
#include "codes/search/search.h"

enum {
    /* Beams try so many openings for each place, and so many more. */
    TRIED_PER_PLACE = 2,
    TRIED_BESIDES = 8,
    LAST_WIDTH = 1024,
    /* From this width on, beams end once one has found nothing better. */
    PATIENT_WIDTH = 8,
    /* With no time limit: the proof's turns, as a multiple of all the beams' work. */
    PROOF_SHARE = 64,
};

typedef struct {
    Code guess;
    Cost lower;
    Cost upper;       /* or UNREACHABLE */
    uint32_t promise; /* less is better */
} Runner;

typedef struct {
    Search search;
    SearchNode root;
    Runner *runners; /* the most promising first */
    size_t count;
    atomic_size_t next;
    size_t places;

    atomic_flag lock; /* guards what follows, and each runner's `upper` */
    Runner **leaders; /* those that hold the places now, in order */
    size_t leader_count;
    size_t improvements;
} Race;

/* What a total of this guess must be below, to come before another runner. */
static Cost limit_to_pass(Code guess, const Runner *other) {
    return other->upper + (guess < other->guess);
}

/* A total that is not below this changes nothing. */
static Cost limit_of(Race *race, const Runner *runner) {
    spin_lock(&race->lock);
    Cost limit = runner->upper;
    if (race->leader_count == race->places) {
        Cost for_a_place = limit_to_pass(runner->guess, race->leaders[race->places - 1]);
        limit = for_a_place < limit ? for_a_place : limit;
    }
    spin_unlock(&race->lock);
    return limit;
}

/* Gives a runner a lower total, and the place that this earns. */
static void promote(Race *race, Runner *runner, Cost total) {
    spin_lock(&race->lock);
    size_t place = 0;
    while (place < race->leader_count && race->leaders[place] != runner) {
        place++;
    }
    runner->upper = total;
    race->leader_count += place == race->leader_count && place < race->places;
    for (; place > 0 && total < limit_to_pass(runner->guess, race->leaders[place - 1]); place--) {
        race->leaders[place] = race->leaders[place - 1];
    }
    race->leaders[place] = runner; /* past the last place, there is a spare one */
    race->improvements++;
    spin_unlock(&race->lock);
}

/* Searches one opening at the search's width, unless it is settled. */
static void run(Race *race, Worker *worker, Runner *runner) {
    Search *search = &race->search;
    Cost limit = limit_of(race, runner);
    if (runner->lower >= limit || search_is_halted(search) || !worker_can_go_deeper(worker)) {
        return;
    }
    worker->depth++;
    Cost cost = guess_cost(worker, &race->root, runner->guess, AIM_LEAST, limit);
    worker->depth--;
    if (search_is_halted(search)) {
        return;
    }
    if (search->width == EXHAUSTIVE) {
        runner->lower = cost;
    }
    if (cost < limit) {
        promote(race, runner, cost);
    }
    if (worker == search->workers) {
        spin_lock(&race->lock);
        search->budget->progress.upper =
            race->leader_count > 0 ? (int64_t)race->leaders[0]->upper : PROGRESS_UNKNOWN;
        spin_unlock(&race->lock);
    }
}

/* Returns whether some total fell. */
static bool improve(Race *race, int width) {
    size_t before = race->improvements;
    search_resume(&race->search, width, NO_PAUSE);
    size_t tried = smaller(race->count, TRIED_PER_PLACE * race->places + TRIED_BESIDES);
    for (size_t i = 0; i < tried; i++) {
        run(race, race->search.workers, &race->runners[i]);
    }
    return race->improvements > before;
}

static void prove_the_rest(void *argument, int member) {
    Race *race = argument;
    size_t index = 0;
    while (!search_is_halted(&race->search) &&
           (index = atomic_fetch_add(&race->next, 1)) < race->count) {
        run(race, &race->search.workers[member], &race->runners[index]);
        if (member == 0) {
            race->search.budget->progress.fraction =
                fmax(race->search.budget->progress.fraction, (double)index / (double)race->count);
        }
    }
}

/* Settles the openings, for at most so much more work. Returns whether it has settled all. */
static bool prove(Race *race, uint64_t pause_at) {
    Search *search = &race->search;
    Worker *worker = search->workers;
    search_resume(search, EXHAUSTIVE, pause_at);
    /* The leaders go first, since their totals are what all the others must beat. */
    for (size_t place = 0; place < race->leader_count; place++) {
        run(race, worker, race->leaders[place]);
    }
    race->next = 0;
    if (worker->may_share && openings_go_round(search, race->count) &&
        table_complete(&worker->tabulator, search->table)) {
        worker->may_share = false;
        team_run(search->team, prove_the_rest, race);
        worker->may_share = true;
    } else {
        prove_the_rest(race, 0);
    }
    return !search_is_halted(search);
}

/* Beams of doubling width take turns with the proof, much as in solve.c. */
static void hold_race(Race *race) {
    Search *search = &race->search;
    bool is_hurried = search->budget->deadline < HUGE_VAL;
    uint64_t beam_work = 0;
    bool is_settled = false;
    for (int width = 1; !is_settled && !budget_stopped(search->budget); width *= 2) {
        uint64_t before = search->work;
        bool has_improved = improve(race, width);
        beam_work += search->work - before;
        bool is_last = width >= LAST_WIDTH || (!has_improved && width >= PATIENT_WIDTH);
        uint64_t allowance = is_hurried ? beam_work : PROOF_SHARE * beam_work;
        is_settled = prove(race, is_last ? NO_PAUSE : search->work + allowance);
    }
}

static int by_promise(const void *left, const void *right) {
    const Runner *a = left;
    const Runner *b = right;
    if (a->promise != b->promise) {
        return a->promise < b->promise ? -1 : 1;
    }
    return (a->guess > b->guess) - (a->guess < b->guess);
}

/* Enters the guesses that may fit. */
static void line_up(Race *race, int guesses) {
    Search *search = &race->search;
    Worker *worker = search->workers;
    const Problem *problem = search->problem;
    race->root = search_root(search, guesses);
    if (race->root.known.lower == UNREACHABLE || !worker_can_go_deeper(worker)) {
        return;
    }
    search->budget->progress.lower = (int64_t)race->root.known.lower;
    node_list(worker, &race->root);
    Scratch mark = worker->scratch;
    Shortlist candidates = list_candidates(worker, &race->root, AIM_LEAST, NO_LIMIT, EXHAUSTIVE);
    for (size_t i = 0; i < candidates.count; i++) {
        Candidate candidate = candidates.items[i];
        Code guess = race->root.table->codes[candidate.column];
        if (demands_allow(problem->rules, problem->demands, guess)) {
            race->runners[race->count++] = (Runner){.guess = guess,
                                                    .lower = shortlist_floor(&candidates, i),
                                                    .upper = UNREACHABLE,
                                                    .promise = candidate.promise};
        }
    }
    worker->scratch = mark;
    qsort(race->runners, race->count, sizeof *race->runners, by_promise);
}

/* A leader's place is sure if no opening that is still unsettled could come before it. */
static void write_results(const Race *race, Opening *results) {
    const Runner *threat = NULL;
    for (const Runner *runner = race->runners; runner < race->runners + race->count; runner++) {
        if (runner->lower < runner->upper &&
            (threat == NULL || runner->lower < threat->lower + (runner->guess < threat->guess))) {
            threat = runner;
        }
    }
    for (size_t place = 0; place < race->leader_count; place++) {
        const Runner *leader = race->leaders[place];
        results[place] = (Opening){
            .guess = leader->guess,
            .total = leader->upper,
            .least_total = leader->lower,
            .is_proved = threat == NULL || threat->lower >= limit_to_pass(threat->guess, leader),
        };
        results[place].is_proved &= leader->lower == leader->upper;
    }
}

Openings best_openings(const Problem *given, size_t wanted, uint32_t max_guesses, Budget *budget) {
    CodeList guesses = distinct_guesses(given, budget);
    Problem problem = *given;
    problem.guesses = &guesses;
    Race race = {.places = smaller(wanted, guesses.count), .lock = ATOMIC_FLAG_INIT};
    race.runners = budget_take(budget, guesses.count, sizeof(Runner));
    race.leaders = budget_take(budget, race.places + 1, sizeof(void *));
    Opening *results = budget_take(budget, race.places, sizeof(Opening));
    if (budget_stopped(budget)) {
        return (Openings){0};
    }
    if (search_open(&race.search, &problem, budget)) {
        line_up(&race, max_guesses > 0 && max_guesses < UNLIMITED ? (int)max_guesses : UNLIMITED);
        hold_race(&race);
    }
    search_close(&race.search);
    write_results(&race, results);
    return (Openings){results, race.leader_count};
}
