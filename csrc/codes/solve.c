/* The order of work: a greedy tree at once, then beams of growing width to
 * improve it, then exhaustive searches to raise the lower bound up to it.
 *
 * Under costs, the worst case is no number of guesses. It is then closed in on as a total is, and
 * "total" in this file stands for it. */
#include "codes/solve.h"

#include <math.h>

#include "codes/absent.h"
#include "codes/greedy.h"
#include "codes/priced/search.h"
#include "codes/search/root.h"

enum {
    FIRST_WIDTH = 4,
    HURRIED_WIDTH = 3, /* the first in a search with a time limit */
    LAST_WIDTH = 1024,
    /* Beams end once so many in a row, the last at least so wide, have found nothing better. */
    PATIENCE = 2,
    PATIENT_WIDTH = 16,
    /* The widest beam that lowers the total of a tree with the least worst case. */
    POLISHING_WIDTH = 8,
    /* Under prices, such beams get a quarter of the work so far, and so much for each pair of
     * secret and guess, and so much more. */
    POLISHING_PASSES = 8,
    POLISHING_WORK = 1 << 17,
    /* With no time limit: the proof's first turn, in blocks of answers, which is some seconds; and
     * its later turns, as a multiple of all the beams' work. */
    HEAD_START = 1000 * 1000 * 1000,
    PROOF_SHARE = 16,
    /* Once the gap is below 2 / LAST_STEP of the best total, prove all of it in one round. */
    LAST_STEP = 25,
};

typedef struct {
    const Problem *problem;
    Budget *budget;
    Objective objective;
    uint32_t max_guesses;
    uint64_t must_beat;
    Search search;
    Solution best;
    TreeFigures figures; /* of best.tree, if there is one */
    Tree draft;
    uint64_t pause_at; /* for the next proof */
    uint64_t beam_pause_at;
    int64_t first_lower; /* where the progress bar starts */
} Solver;

static bool is_running(Solver *solver) {
    return !budget_stopped(solver->budget) && solver->best.least_worst <= solver->max_guesses;
}

static bool has_tree(const Solver *solver) {
    return solver->best.tree.count > 0;
}

static uint64_t best_total(const Solver *solver) {
    return solver->problem->is_by_dearest ? solver->figures.dearest : solver->figures.total;
}

static uint64_t least_total(const Solver *solver) {
    return solver->problem->is_by_dearest ? solver->best.least_dearest : solver->best.least_total;
}

static void raise_total(Solver *solver, uint64_t least) {
    *(solver->problem->is_by_dearest ? &solver->best.least_dearest : &solver->best.least_total) =
        least;
}

/* How far the progress bar is once the lower bound has risen to a figure. */
static double fraction_at(const Solver *solver, int64_t lower) {
    int64_t upper = solver->budget->progress.upper;
    return (double)(lower - solver->first_lower) / (double)(upper - solver->first_lower);
}

static void show_bounds(Solver *solver) {
    Progress *progress = &solver->budget->progress;
    bool by_worst = solver->objective == MINIMIZE_WORST;
    progress->lower = (int64_t)(by_worst ? solver->best.least_worst : least_total(solver));
    if (has_tree(solver)) {
        progress->upper = (int64_t)(by_worst ? solver->figures.worst : best_total(solver));
    }
    if (solver->first_lower > 0 && progress->lower < progress->upper) {
        double fraction = fraction_at(solver, progress->lower);
        progress->fraction = fraction > progress->fraction ? fraction : progress->fraction;
    }
}

/* Keeps the draft if it is allowed and better, and returns whether it did. */
static bool offer_draft(Solver *solver) {
    Tree draft = solver->draft;
    TreeFigures figures = tree_figures(&draft, solver->problem);
    bool by_worst = solver->objective == MINIMIZE_WORST || solver->problem->is_by_dearest;
    bool is_better = by_worst && figures.dearest != solver->figures.dearest
                         ? figures.dearest < solver->figures.dearest
                         : figures.total < solver->figures.total;
    if (draft.count == 0 || figures.worst > solver->max_guesses ||
        (has_tree(solver) && !is_better)) {
        return false;
    }
    solver->draft = solver->best.tree;
    solver->best.tree = draft;
    solver->figures = figures;
    show_bounds(solver);
    return true;
}

typedef enum { HALTED, UNCHANGED, IMPROVED } Outcome;

/* Searches, and takes over a better tree or a proved bound. */
static Outcome ask(Solver *solver, Aim aim, int width, uint32_t guesses, uint64_t limit) {
    Query query = {.aim = aim,
                   .width = width,
                   .guesses = guesses < UNLIMITED ? (int)guesses : UNLIMITED,
                   .limit = limit < NO_LIMIT ? limit : NO_LIMIT,
                   .pause_at = width == EXHAUSTIVE ? solver->pause_at : solver->beam_pause_at};
    Cost cost = 0;
    if (!is_running(solver) || !root_search(&solver->search, query, &cost, &solver->draft)) {
        return HALTED;
    }
    if (width == EXHAUSTIVE && cost == UNREACHABLE && query.guesses != UNLIMITED) {
        solver->best.least_worst = guesses + 1;
    } else if (width == EXHAUSTIVE && aim == AIM_LEAST) {
        raise_total(solver, cost);
    }
    show_bounds(solver);
    return offer_draft(solver) ? IMPROVED : UNCHANGED;
}

static void bound_by_counting(Solution *solution, const Problem *problem, Fanout fanout) {
    uint32_t size = (uint32_t)problem->secrets->count;
    solution->least_worst = 0;
    for (uint64_t found = 0; found < size; found = deepen(fanout, 1, found)) {
        solution->least_worst++;
    }
    solution->least_total = cost_floor(fanout, size);
}

static void bound_by_floors(Solution *solution, Floors floors) {
    solution->least_worst =
        floors.guesses > solution->least_worst ? floors.guesses : solution->least_worst;
    solution->least_dearest = floors.dearest;
    solution->least_total = floors.total;
}

Solution solution_by_counting(const Problem *problem, Budget *budget) {
    const Rules *rules = problem->rules;
    Solution solution = {0};
    if (problem->prices == NULL) {
        bound_by_counting(&solution, problem, widest_fanout(rules));
        return solution;
    }
    bool win_goes_on = ends_on_knowing(problem) && !rules->has_tests;
    uint32_t fanout = (uint32_t)rules->answers - !win_goes_on;
    bound_by_floors(&solution, floors_of_all(problem->prices, problem->secrets->count, fanout,
                                             &budget->memory));
    return solution;
}

/* The bounds that follow from how the guesses split all the secrets. */
static void bound_by_root(Solver *solver) {
    Search *search = &solver->search;
    if (search->choices == NULL) {
        bound_by_counting(&solver->best, solver->problem,
                          search_root(search, UNLIMITED).known.fanout);
    } else if (worker_can_go_deeper(search->workers)) {
        Reach reach = choices_reach(search, search->choices, NO_COLUMN);
        bound_by_floors(&solver->best, priced_floors(search->workers, &reach, &search->everyone));
    }
}

/* One thing to settle, in the two ways that a search can help. */
typedef struct {
    bool (*is_open)(const Solver *solver);
    Outcome (*improve)(Solver *solver, int width); /* by a beam */
    Outcome (*prove)(Solver *solver);              /* by one exhaustive search */
} Question;

/* Under prices the floors are weak, so that even a narrow beam may take long. */
static int first_width(const Solver *solver, int if_counted) {
    return solver->problem->prices != NULL ? 1 : if_counted;
}

/* Beams of doubling width take turns with the proof. A search with a time limit may have to hand in
 * what it has, so there the two get equal work. Any other will finish its proof, which finds the
 * best strategy anyway, so the proof gets a head start and then most of the work. When beams stop
 * paying, the proof runs alone. */
static void settle(Solver *solver, const Question *question) {
    bool is_hurried = solver->budget->deadline < HUGE_VAL;
    uint64_t beam_work = 0;
    int failures = 0;
    int narrowest = first_width(solver, is_hurried ? HURRIED_WIDTH : FIRST_WIDTH);
    for (int width = narrowest; question->is_open(solver) && is_running(solver); width *= 2) {
        uint64_t before = solver->search.work;
        failures = question->improve(solver, width) == IMPROVED ? 0 : failures + 1;
        beam_work += solver->search.work - before;
        bool is_last = width >= LAST_WIDTH || (failures >= PATIENCE && width >= PATIENT_WIDTH);
        bool has_head_start = !is_hurried && solver->problem->prices == NULL;
        uint64_t allowance = is_hurried ? beam_work : PROOF_SHARE * beam_work;
        allowance = has_head_start && width == narrowest ? HEAD_START : allowance;
        if (has_head_start && !is_last && allowance < HEAD_START) {
            continue; /* so short a turn would go on finding its place again */
        }
        solver->pause_at = is_last ? NO_PAUSE : solver->search.work + allowance;
        while (question->is_open(solver) && question->prove(solver) != HALTED) {
        }
    }
}

/* The most guesses that a better tree may take. */
static uint32_t next_worst(const Solver *solver) {
    return has_tree(solver) ? solver->figures.worst - 1 : solver->max_guesses;
}

/* What a better total must be below. */
static uint64_t next_total(const Solver *solver) {
    return has_tree(solver) && best_total(solver) < solver->must_beat ? best_total(solver)
                                                                      : solver->must_beat;
}

static bool lacks_tree(const Solver *solver) {
    return !has_tree(solver);
}

static bool lacks_total(const Solver *solver) {
    return next_total(solver) == UINT64_MAX;
}

static bool worst_is_open(const Solver *solver) {
    return has_tree(solver) ? solver->best.least_worst < solver->figures.worst
                            : solver->best.least_worst <= solver->max_guesses;
}

static bool total_is_open(const Solver *solver) {
    return !lacks_total(solver) && least_total(solver) < next_total(solver);
}

static Outcome fit_by_beam(Solver *solver, int width) {
    return ask(solver, AIM_ANY, width, next_worst(solver), NO_LIMIT);
}

static Outcome prove_fit(Solver *solver) {
    return ask(solver, AIM_ANY, EXHAUSTIVE, solver->max_guesses, NO_LIMIT);
}

static Outcome prove_worst(Solver *solver) {
    return ask(solver, AIM_ANY, EXHAUSTIVE, solver->best.least_worst, NO_LIMIT);
}

static Outcome lower_total(Solver *solver, int width) {
    uint32_t guesses =
        solver->objective == MINIMIZE_WORST ? solver->figures.worst : solver->max_guesses;
    return ask(solver, AIM_LEAST, width, guesses, next_total(solver));
}

/* Proves a bound half-way to the best total. The cache carries the work over to
 * the next round, so closing in costs no more than going straight for the end. */
static Outcome prove_total(Solver *solver) {
    uint64_t end = next_total(solver);
    uint64_t half_gap = (end - least_total(solver)) / 2;
    uint64_t limit = end - (half_gap > end / LAST_STEP ? half_gap : 0);
    Search *search = &solver->search;
    if (has_tree(solver)) {
        search->first_fraction = fraction_at(solver, (int64_t)least_total(solver));
        search->last_fraction = fraction_at(solver, (int64_t)limit);
    }
    Outcome outcome = ask(solver, AIM_LEAST, EXHAUSTIVE, solver->max_guesses, limit);
    search->last_fraction = search->first_fraction;
    return outcome;
}

static void polish(Solver *solver) {
    for (int width = first_width(solver, FIRST_WIDTH);
         width <= POLISHING_WIDTH && total_is_open(solver); width *= 2) {
        lower_total(solver, width);
    }
}

/* Under prices a beam can cost far more than the proof of a worst case, so the beams get a ration.
 * One that it cuts short has still bettered some branches, and those are read out of the cache. */
static void polish_briefly(Solver *solver) {
    uint64_t cells = (uint64_t)solver->problem->secrets->count * solver->search.choices->count;
    solver->beam_pause_at = solver->search.work * 5 / 4 + POLISHING_PASSES * cells + POLISHING_WORK;
    polish(solver);
    if (solver->search.is_paused) {
        solver->pause_at = 2 * solver->search.work;
        ask(solver, AIM_ANY, EXHAUSTIVE, solver->figures.worst, NO_LIMIT);
    }
}

static void sketch(Solver *solver) {
    bool (*is_open)(const Solver *) =
        solver->objective == MINIMIZE_WORST ? worst_is_open : lacks_total;
    while (is_open(solver) && fit_by_beam(solver, POLISHING_WIDTH) == IMPROVED) {
    }
    polish(solver);
}

static void minimize_worst(Solver *solver) {
    settle(solver, &(Question){lacks_tree, fit_by_beam, prove_fit});
    settle(solver, &(Question){worst_is_open, fit_by_beam, prove_worst});
    if (solver->problem->prices != NULL) {
        polish_briefly(solver);
    } else {
        polish(solver);
    }
}

static void minimize_total(Solver *solver) {
    settle(solver, &(Question){lacks_total, fit_by_beam, prove_fit});
    settle(solver, &(Question){total_is_open, lower_total, prove_total});
}

static bool is_deep(const Solver *solver) {
    return has_tree(solver) ? solver->figures.worst >= UNLIMITED : solver->max_guesses >= UNLIMITED;
}

static void search_exactly(Solver *solver, const Goal *goal) {
    if (search_open(&solver->search, solver->problem, solver->budget)) {
        bound_by_root(solver);
        show_bounds(solver);
        solver->first_lower = solver->budget->progress.lower;
        if (is_deep(solver)) {
            budget_stop(solver->budget, STOP_LIMIT);
        } else if (goal->is_sketch) {
            sketch(solver);
        } else if (solver->objective == MINIMIZE_WORST) {
            minimize_worst(solver);
        } else {
            minimize_total(solver);
        }
        if (goal->when_proved != NULL && !budget_stopped(solver->budget)) {
            goal->when_proved(&solver->search, &solver->best, goal->context);
        }
    }
    search_close(&solver->search);
}

/* Weights alone do not change the least worst case, which the search that counts finds far sooner.
 */
static void settle_worst_unweighed(Solver *solver, const Goal *goal) {
    const Problem *weighed = solver->problem;
    if (!is_running(solver) || solver->objective != MINIMIZE_WORST || weighed->prices == NULL ||
        ends_on_knowing(weighed)) {
        return;
    }
    Problem problem = *weighed;
    problem.prices = NULL;
    Allocation *mark = solver->budget->memory.newest;
    Solution plain = solve(&problem, *goal, solver->budget);
    solver->best.least_worst = plain.least_worst;
    solver->draft.count = plain.tree.count;
    for (size_t i = 0; i < plain.tree.count; i++) {
        solver->draft.nodes[i] = plain.tree.nodes[i];
    }
    memory_rewind(&solver->budget->memory, mark);
    offer_draft(solver);
}

/* Gives the solver a whole strategy at once. */
static void start_greedily(Solver *solver) {
    static const Heuristic for_guesses[] = {HEURISTIC_FIRST, HEURISTIC_EXPECTED_SIZE};
    /* No test comes for free, as a possible secret does, so here the usual greedy tree is first. */
    static const Heuristic for_tests[] = {HEURISTIC_ENTROPY, HEURISTIC_EXPECTED_SIZE};
    const Heuristic *heuristics = solver->problem->rules->has_tests ? for_tests : for_guesses;
    for (size_t i = 0; i < sizeof for_tests / sizeof *for_tests && is_running(solver); i++) {
        greedy_tree(solver->problem, heuristics[i], solver->budget, &solver->draft);
        offer_draft(solver);
    }
    solver->budget->progress.fraction = PROGRESS_UNKNOWN;
}

Solution solve(const Problem *given, Goal goal, Budget *budget) {
    CodeList guesses = distinct_guesses(given, budget);
    Problem problem = *given;
    problem.guesses = &guesses;
    problem.is_by_dearest =
        goal.objective == MINIMIZE_WORST && problem.prices != NULL && problem.prices->costs != NULL;
    Objective objective = problem.is_by_dearest ? MINIMIZE_TOTAL : goal.objective;
    Solver solver = {
        .problem = &problem,
        .budget = budget,
        .objective = objective,
        .beam_pause_at = NO_PAUSE,
        .max_guesses = goal.max_guesses,
        .must_beat =
            goal.must_beat > 0 && objective == MINIMIZE_TOTAL ? goal.must_beat : UINT64_MAX,
        .best = solution_by_counting(&problem, budget),
    };
    solver.draft = tree_new(budget, problem.secrets->count);
    solver.best.tree = tree_new(budget, problem.secrets->count);
    if (budget->best == NULL) { /* or else this solve is a part of another */
        budget->best = &solver.best;
    }
    show_bounds(&solver);
    start_greedily(&solver);
    settle_worst_unweighed(&solver, &goal);
    if (is_running(&solver) || (goal.when_proved != NULL && !budget_stopped(budget))) {
        search_exactly(&solver, &goal);
    }
    return solver.best;
}
