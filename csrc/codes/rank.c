#include "codes/rank.h"

#include <stdlib.h>

#include "base/team.h"

/* Testing a guess for symmetry costs about as much as scoring it against this many secrets. */
enum { SYMMETRY_PAYS = 200 };

static size_t strip_length(const CodeList *guesses, size_t first) {
    return smaller(guesses->count - first, STRIP);
}

static int compare_ranked(const void *left, const void *right) {
    const Ranked *a = left;
    const Ranked *b = right;
    if (a->figure != b->figure) {
        return a->figure < b->figure ? -1 : 1;
    }
    if (a->is_possible != b->is_possible) {
        return a->is_possible ? -1 : 1;
    }
    return (a->guess > b->guess) - (a->guess < b->guess);
}

typedef struct {
    const CodeList *guesses;
    Budget *budget;
    Grader **graders;
    Ranked *ranked;
    atomic_size_t next;
} Ranking;

static void grade_strips(void *argument, int member) {
    Ranking *ranking = argument;
    const CodeList *guesses = ranking->guesses;
    Grader *grader = ranking->graders[member];
    size_t first = 0;
    while ((first = atomic_fetch_add(&ranking->next, STRIP)) < guesses->count) {
        if (member == 0) {
            ranking->budget->progress.fraction = (double)first / (double)guesses->count;
        }
        if (!budget_spend(ranking->budget, strip_length(guesses, first))) {
            return;
        }
        grader_grade(grader, guesses, first);
        for (size_t i = 0; i < strip_length(guesses, first); i++) {
            ranking->ranked[first + i] =
                (Ranked){.figure = grader->figures[i], .guess = guesses->codes[first + i]};
        }
    }
}

static void mark_possible(Ranked *ranked, const CodeList *secrets) {
    for (size_t i = 0; i < secrets->count; i++) {
        while (ranked->guess != secrets->codes[i]) {
            ranked++;
        }
        ranked->is_possible = true;
    }
}

/* Drops the guesses that hard mode forbids, and returns how many are left. */
static size_t keep_legal(const Problem *problem, Ranked *ranked) {
    DemandTest test = demand_test_for(problem->rules, problem->demands);
    size_t count = 0;
    for (size_t i = 0; i < problem->guesses->count; i++) {
        if (demand_test_allows(&test, ranked[i].guess)) {
            ranked[count++] = ranked[i];
        }
    }
    return count;
}

/* Brings the best `wanted` to the front, in order, sorting no more than twice as many at once. */
static void select_best(Ranked *ranked, size_t count, size_t wanted) {
    size_t kept = wanted;
    qsort(ranked, kept, sizeof *ranked, compare_ranked);
    for (size_t i = wanted; i < count; i++) {
        if (compare_ranked(&ranked[i], &ranked[wanted - 1]) < 0) {
            ranked[kept++] = ranked[i];
        }
        if (kept == 2 * wanted || i == count - 1) {
            qsort(ranked, kept, sizeof *ranked, compare_ranked);
            kept = wanted;
        }
    }
}

const Ranked *rank_guesses(const Problem *problem, Heuristic heuristic, Budget *budget,
                           size_t *count) {
    const CodeList *secrets = problem->secrets;
    Ranking ranking = {.guesses = problem->guesses, .budget = budget};
    ranking.ranked = budget_take(budget, ranking.guesses->count, sizeof(Ranked));
    afford_threads(budget, grader_bytes(problem, secrets->count));
    ranking.graders = budget_take(budget, (size_t)budget->threads, sizeof(void *));
    for (int i = 0; i < budget->threads && !budget_stopped(budget); i++) {
        ranking.graders[i] = grader_new(problem, heuristic, secrets->count, budget);
        if (ranking.graders[i] != NULL) {
            grader_set_secrets(ranking.graders[i], secrets->codes, secrets->count);
        }
    }
    Team *team = budget_stopped(budget) ? NULL : team_start(budget);
    if (team != NULL) {
        team_run(team, grade_strips, &ranking);
        team_finish(team);
    }
    if (budget_stopped(budget)) {
        return NULL;
    }
    size_t legal = keep_legal(problem, ranking.ranked);
    *count = smaller(*count, legal);
    if (!problem->rules->has_tests) {
        mark_possible(ranking.ranked, secrets);
    }
    select_best(ranking.ranked, legal, *count);
    return ranking.ranked;
}

struct Picker {
    const Problem *problem;
    Grader *grader;
    CodeList strip;
    Ranked best;
};

Picker *picker_new(const Problem *problem, Heuristic heuristic, Budget *budget) {
    size_t capacity =
        heuristic == HEURISTIC_FIRST && !problem->rules->has_tests ? 1 : problem->secrets->count;
    Picker *picker = budget_take(budget, 1, sizeof(Picker));
    void *room = budget_take(budget, 1, list_bytes(problem->rules, STRIP));
    Grader *grader = grader_new(problem, heuristic, capacity, budget);
    if (budget_stopped(budget)) {
        return NULL;
    }
    *picker = (Picker){
        .problem = problem, .grader = grader, .strip = list_at(problem->rules, room, STRIP)};
    return picker;
}

static bool is_settled(const Picker *picker) {
    return picker->best.figure <= grader_ideal(picker->grader) ||
           !budget_spend(picker->grader->budget, 0);
}

/* Only a strictly better guess replaces the best, so ties go to whichever is met first. */
static void consider_strip(Picker *picker, const CodeList *guesses, size_t first) {
    uint64_t figure = grader_grade(picker->grader, guesses, first);
    if (figure < picker->best.figure) {
        size_t i = 0;
        while (picker->grader->figures[i] != figure) {
            i++;
        }
        picker->best = (Ranked){.figure = figure, .guess = guesses->codes[first + i]};
    }
}

/* Considers the codes that meet the demands, and that the symmetry keeps. */
static void consider_codes(Picker *picker, const Code *codes, size_t count,
                           const Symmetry *symmetry, Demands demands) {
    const Rules *rules = picker->problem->rules;
    CodeList *strip = &picker->strip;
    DemandTest test = demand_test_for(rules, demands);
    strip->count = 0;
    for (size_t i = 0; i < count && (i % STRIP != 0 || !is_settled(picker)); i++) {
        if (demand_test_allows(&test, codes[i]) &&
            (symmetry->count == 0 || symmetry_keeps(rules, symmetry, codes[i]))) {
            strip->codes[strip->count++] = codes[i];
        }
        if (strip->count == STRIP || (i == count - 1 && strip->count > 0)) {
            list_seal(rules, strip);
            consider_strip(picker, strip, 0);
            strip->count = 0;
        }
    }
}

static bool are_known(const Problem *problem, const Code *secrets, size_t size) {
    if (!ends_on_knowing(problem)) {
        return false;
    }
    const uint32_t *labels = problem->prices->labels;
    uint32_t label = labels[list_find(problem->secrets, secrets[0])];
    while (size > 1 && labels[list_find(problem->secrets, secrets[size - 1])] == label) {
        size--;
    }
    return size == 1;
}

Code picker_pick(Picker *picker, const Code *secrets, size_t size, const Symmetry *symmetry,
                 Demands demands) {
    const Problem *problem = picker->problem;
    bool has_tests = problem->rules->has_tests;
    if (are_known(problem, secrets, size)) {
        return NO_CODE;
    }
    if (size <= (problem->prices != NULL ? 1U : 2U) ||
        (picker->grader->heuristic == HEURISTIC_FIRST && !has_tests)) {
        return secrets[0];
    }
    const CodeList *guesses = problem->guesses;
    static const Symmetry none = {0};
    symmetry = size >= SYMMETRY_PAYS ? symmetry : &none;
    grader_set_secrets(picker->grader, secrets, size);
    picker->best = (Ranked){.figure = UINT64_MAX, .guess = secrets[0]};
    consider_codes(picker, secrets, has_tests ? 0 : size, symmetry, NO_DEMANDS);
    if (problem->consistent) {
        return picker->best.guess;
    }
    if (symmetry->count > 0 || !demands_are_equal(demands, NO_DEMANDS)) {
        consider_codes(picker, guesses->codes, guesses->count, symmetry, demands);
        return picker->best.guess;
    }
    for (size_t first = 0; first < guesses->count && !is_settled(picker); first += STRIP) {
        consider_strip(picker, guesses, first);
    }
    return picker->best.guess;
}
