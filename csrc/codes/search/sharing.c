/* How threads share a search. The leader wakes the team for the first contest that is ripe. A
 * thread that runs out of candidates is idle, and each busy one then offers the highest of its own
 * contests that is ripe, so that nobody waits for the last candidate. */
#include "base/spin_lock.h"
#include "codes/search/contest.h"

/* Cells are scored on first use, which only one thread may do. */
static bool open_to_others(Worker *worker, Contest *contest) {
    if (!contest->is_shared) {
        contest->is_shared = table_complete(&worker->tabulator, contest->node.table) &&
                             table_complete(&worker->tabulator, contest->surveyed);
    }
    return contest->is_shared;
}

/* Makes the worker a guest of the highest contest on offer that lies below `depth`, if any. */
static Contest *accept_offer(Search *search, int depth) {
    Contest *highest = NULL;
    spin_lock(&search->offers_lock);
    for (int i = 0; i < team_size(search->team); i++) {
        Contest *offer = search->workers[i].offer;
        if (offer != NULL && offer->depth > depth && contest_is_open(offer) &&
            (highest == NULL || offer->depth < highest->depth)) {
            highest = offer;
        }
    }
    if (highest != NULL) {
        highest->guests++;
    }
    spin_unlock(&search->offers_lock);
    return highest;
}

static void visit(Worker *worker, Contest *contest) {
    Contest *own = worker->contest;
    int depth = worker->depth;
    worker->contest = NULL;
    worker->depth = contest->depth;
    contest_join(worker, contest);
    worker->contest = own;
    worker->depth = depth;
    contest->guests--;
}

/* Only deeper contests are accepted, so no two threads can wait for each other. */
static void help_until_empty(Worker *worker, Contest *contest) {
    Search *search = worker->search;
    search->idle++;
    while (contest->guests > 0) {
        Contest *offer = accept_offer(search, contest->depth);
        if (offer != NULL) {
            search->idle--;
            visit(worker, offer);
            search->idle++;
        } else {
            budget_spend(search->budget, 0);
            thread_yield();
        }
    }
    search->idle--;
}

static void set_offer(Worker *worker, Contest *contest) {
    spin_lock(&worker->search->offers_lock);
    worker->offer = contest;
    spin_unlock(&worker->search->offers_lock);
}

static void offer_highest(Worker *worker) {
    Contest *highest = NULL;
    for (Contest *contest = worker->contest; contest != NULL; contest = contest->outer) {
        highest = contest->is_ripe && contest_is_open(contest) ? contest : highest;
    }
    if (highest != NULL && highest != worker->offer && open_to_others(worker, highest)) {
        set_offer(worker, highest);
    }
}

static void join_team(void *argument, int member) {
    Contest *contest = argument;
    Worker *worker = &contest->search->workers[member];
    contest->guests++;
    visit(worker, contest);
    help_until_empty(worker, contest);
}

static bool is_for_whole_team(const Contest *contest) {
    return contest->is_ripe && (contest->depth > 1 || contest->aim == AIM_LEAST ||
                                openings_go_round(contest->search, contest->candidates.count));
}

void share_work(Worker *worker, Contest *contest) {
    if (atomic_load_explicit(&worker->search->idle, memory_order_relaxed) > 0) {
        offer_highest(worker);
    } else if (worker->may_share && is_for_whole_team(contest) && open_to_others(worker, contest)) {
        worker->may_share = false;
        team_run(worker->search->team, join_team, contest);
        worker->may_share = true;
    }
}

void see_guests_out(Worker *worker, Contest *contest) {
    if (worker->offer == contest) {
        set_offer(worker, NULL);
    }
    if (contest->is_shared) {
        help_until_empty(worker, contest);
    }
}
