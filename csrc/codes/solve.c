/* The order of work: a greedy tree at once, then beams of growing width to
 * improve it, then exhaustive searches to raise the lower bound up to it. */
#include "codes/solve.h"

#include "codes/greedy.h"
#include "codes/search/root.h"

enum { WIDEST_FITTING_BEAM = 16, WIDEST_POLISHING_BEAM = 4, WIDEST_BEAM = 256 };

typedef struct {
    const Problem *problem;
    Budget *budget;
    Objective objective;
    uint32_t max_guesses;
    Search search;
    Solution best;
    uint32_t worst; /* of best.tree, if there is one */
    uint64_t total;
    Tree draft;
} Solver;

static bool is_running(Solver *solver) {
    return !budget_stopped(solver->budget) && solver->best.least_worst <= solver->max_guesses;
}

static bool has_tree(const Solver *solver) {
    return solver->best.tree.count > 0;
}

static void show_bounds(Solver *solver) {
    Progress *progress = &solver->budget->progress;
    bool by_worst = solver->objective == MINIMIZE_WORST;
    progress->lower = (int64_t)(by_worst ? solver->best.least_worst : solver->best.least_total);
    if (has_tree(solver)) {
        progress->upper = (int64_t)(by_worst ? solver->worst : solver->total);
    }
}

/* Keeps the draft if it is allowed and better, and returns whether it did. */
static bool offer_draft(Solver *solver) {
    Tree draft = solver->draft;
    uint32_t worst = tree_worst(&draft);
    uint64_t total = tree_total(&draft);
    bool is_better = solver->objective == MINIMIZE_WORST && worst != solver->worst
                         ? worst < solver->worst
                         : total < solver->total;
    if (draft.count == 0 || worst > solver->max_guesses || (has_tree(solver) && !is_better)) {
        return false;
    }
    solver->draft = solver->best.tree;
    solver->best.tree = draft;
    solver->worst = worst;
    solver->total = total;
    show_bounds(solver);
    return true;
}

/* Searches, and takes over a better tree or a proved bound. Returns whether the tree improved. */
static bool ask(Solver *solver, Query query) {
    Cost cost = root_search(&solver->search, query, &solver->draft);
    if (query.width == EXHAUSTIVE && !budget_stopped(solver->budget)) {
        if (cost == UNREACHABLE) {
            solver->best.least_worst = (uint32_t)query.guesses + 1;
        } else if (query.aim == AIM_LEAST && cost > solver->best.least_total) {
            solver->best.least_total = cost;
        }
        show_bounds(solver);
    }
    return offer_draft(solver);
}

static void bound_by_counting(Solution *solution, const Problem *problem, Fanout fanout) {
    uint32_t size = (uint32_t)problem->secrets->count;
    solution->least_worst = 0;
    for (uint64_t found = 0; found < size; found = deepen(fanout, 1, found)) {
        solution->least_worst++;
    }
    solution->least_total = cost_floor(fanout, size);
}

Solution solution_by_counting(const Problem *problem) {
    Solution solution = {0};
    bound_by_counting(&solution, problem, widest_fanout(problem->rules));
    return solution;
}

static int as_limit(uint32_t guesses) {
    return guesses < UNLIMITED ? (int)guesses : UNLIMITED;
}

static bool fit_by_beam(Solver *solver, uint32_t guesses) {
    for (int width = 1; width <= WIDEST_FITTING_BEAM && is_running(solver); width *= 4) {
        if (ask(solver, (Query){AIM_ANY, width, as_limit(guesses), NO_LIMIT})) {
            return true;
        }
    }
    return false;
}

static bool fit_exhaustively(Solver *solver, uint32_t guesses) {
    return is_running(solver) &&
           ask(solver, (Query){AIM_ANY, EXHAUSTIVE, as_limit(guesses), NO_LIMIT});
}

/* Widens the beam for as long as that pays. */
static void improve_total(Solver *solver, uint32_t guesses, int widest) {
    int patience = 2;
    for (int width = 1; width <= widest && patience > 0 && is_running(solver); width *= 2) {
        if (solver->total == solver->best.least_total) {
            return;
        }
        Cost limit = solver->total < NO_LIMIT ? (Cost)solver->total : NO_LIMIT;
        bool improved = ask(solver, (Query){AIM_LEAST, width, as_limit(guesses), limit});
        patience = improved || width < 4 ? 2 : patience - 1;
    }
}

/* The most guesses that a better tree may take. */
static uint32_t next_worst(const Solver *solver) {
    return has_tree(solver) ? solver->worst - 1 : solver->max_guesses;
}

static void minimize_worst(Solver *solver) {
    while (next_worst(solver) >= solver->best.least_worst &&
           fit_by_beam(solver, next_worst(solver))) {
    }
    while (next_worst(solver) >= solver->best.least_worst && is_running(solver) &&
           !fit_exhaustively(solver, solver->best.least_worst)) {
    }
    if (has_tree(solver)) {
        improve_total(solver, solver->worst, WIDEST_POLISHING_BEAM);
    }
}

/* Each round proves a bound half-way to the best total. The work grows so
 * steeply that all the rounds together cost little more than the last. */
static void prove_total(Solver *solver) {
    while (solver->best.least_total < solver->total && is_running(solver)) {
        uint64_t half_gap = (solver->total - solver->best.least_total) / 2;
        uint64_t limit = solver->total - (half_gap > solver->total / 50 ? half_gap : 0);
        ask(solver, (Query){AIM_LEAST, EXHAUSTIVE, as_limit(solver->max_guesses), (Cost)limit});
    }
}

static void minimize_total(Solver *solver) {
    if (has_tree(solver) || fit_by_beam(solver, solver->max_guesses) ||
        fit_exhaustively(solver, solver->max_guesses)) {
        improve_total(solver, solver->max_guesses, WIDEST_BEAM);
        prove_total(solver);
    }
}

static bool is_deep(const Solver *solver) {
    return has_tree(solver) ? solver->worst >= UNLIMITED : solver->max_guesses >= UNLIMITED;
}

static void search_exactly(Solver *solver) {
    if (search_open(&solver->search, solver->problem, solver->budget)) {
        Node root = search_root(&solver->search, UNLIMITED);
        bound_by_counting(&solver->best, solver->problem, root.known.fanout);
        show_bounds(solver);
        if (is_deep(solver)) {
            budget_stop(solver->budget, STOP_MEMORY);
        } else if (solver->objective == MINIMIZE_WORST) {
            minimize_worst(solver);
        } else {
            minimize_total(solver);
        }
    }
    search_close(&solver->search);
}

Solution solve(const Problem *problem, Objective objective, uint32_t max_guesses, Budget *budget) {
    static const Heuristic quick_starts[] = {HEURISTIC_FIRST, HEURISTIC_EXPECTED_SIZE};
    Solver solver = {
        .problem = problem,
        .budget = budget,
        .objective = objective,
        .max_guesses = max_guesses == NO_MAX_GUESSES ? UINT32_MAX : max_guesses,
        .best = solution_by_counting(problem),
        .draft = tree_new(budget, problem->secrets->count),
    };
    solver.best.tree = tree_new(budget, problem->secrets->count);
    show_bounds(&solver);
    for (size_t i = 0; i < sizeof quick_starts / sizeof *quick_starts && is_running(&solver); i++) {
        greedy_tree(problem, quick_starts[i], budget, &solver.draft);
        offer_draft(&solver);
    }
    budget->progress.fraction = PROGRESS_UNKNOWN;
    if (is_running(&solver)) {
        search_exactly(&solver);
    }
    return solver.best;
}
