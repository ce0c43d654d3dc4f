#include "codes/certificate/writer.h"

#include <string.h>

#include "codes/absent.h"
#include "codes/certificate/covering.h"
#include "codes/certificate/slice.h"

/* The lemmas and floors get this part of the memory, and the search the rest. */
enum { MEMORY_SHARE = 4 };

/* So many guesses at one set repay a screen, and a table for it. */
enum { SCREENED_GUESSES = 4, TABLED_GUESSES = 16 };

/* Lists the guesses of use that their parts' floors leave below a bound, and returns how many. */
static size_t list_cheap_guesses(Writer *writer, const Lemma *lemma) {
    uint32_t size = lemma->secrets.size;
    int left = for_search(one_fewer(lemma->bound.left));
    Survey survey = {.floor = floor_pricing(writer->fanout, size),
                     .limit = lemma->bound.total,
                     .largest = capacity(writer->fanout, left, size - 1)};
    Candidates cheap = {.items = writer->cheap, .floor = NO_FLOOR};
    grid_survey(&writer->grid, &writer->allowed, lemma->secrets, &survey, &cheap);
    for (size_t i = 0; i < cheap.count; i++) {
        writer->cheap_guesses[i] = writer->allowed.codes[cheap.items[i].column];
    }
    return cheap.count;
}

static void keep_symmetries(Writer *writer, Lemma *lemma) {
    const Orbits *orbits = &writer->orbits;
    uint8_t packed[MAX_GENERATORS * sizeof(Generator)];
    size_t bytes = generator_bytes(orbits->rules);
    for (size_t i = 0; i < orbits->generator_count; i++) {
        generator_pack(orbits->rules, &orbits->generators[i], packed + i * bytes);
    }
    lemma->symmetries = store_copy(&writer->store, packed, orbits->generator_count * bytes);
    lemma->symmetry_count = orbits->generator_count;
}

static bool is_due(const Writer *writer, const Lemma *lemma, Code guess) {
    return lemma->parent != NULL || writer->slice == NULL ||
           code_find(writer->slice, writer->slice_size, guess) < writer->slice_size;
}

/* Keeps the first of each orbit that the lemma is about, which is the one that the checker tries.
 * Returns how many there are. */
static size_t keep_leaders(Writer *writer, const Lemma *lemma) {
    size_t kept = 0;
    memset(writer->is_covered, false, writer->orbits.guess_count);
    for (size_t i = 0; i < writer->orbits.guess_count; i++) {
        bool *is_covered = &writer->is_covered[orbits_leader(&writer->orbits, i)];
        if (!*is_covered && is_due(writer, lemma, writer->cheap_guesses[i])) {
            *is_covered = true;
            writer->cheap[kept++] = writer->cheap[i];
        }
    }
    return kept;
}

/* Drops the guesses that the search's screen refutes, and returns how many are left. It goes only
 * by bounds on the parts' fanouts, so the checker's floors refute them too. */
static size_t screen_guesses(Writer *writer, const Lemma *lemma, size_t count) {
    Worker *worker = writer->search->workers;
    SearchNode node;
    node_begin(&node, lemma->secrets, for_search(lemma->bound.left), writer->search->table,
               writer->fanout);
    size_t bytes =
        SCREEN_BYTES + table_bytes(writer->search->problem, node.table, node.secrets.size);
    if (count < SCREENED_GUESSES || writer->problem->is_hard ||
        !screen_serves(writer->search, &node) || !worker_has_room(worker, bytes)) {
        return count;
    }
    Scratch mark = worker->scratch;
    if (count >= TABLED_GUESSES) {
        node.table =
            table_narrow(&worker->tabulator, node.table, node.secrets, 0, &worker->scratch);
    }
    node_list(worker, &node);
    const uint8_t *flags = screen_new(worker, &node);
    size_t kept = 0;
    for (size_t i = 0; i < count && is_working(writer); i++) {
        Code guess = writer->allowed.codes[writer->cheap[i].column];
        writer->cheap[kept] = writer->cheap[i];
        kept += screen_guess(worker, &node, flags, guess, lemma->bound.total) < lemma->bound.total;
    }
    worker->scratch = mark;
    return kept;
}

static void cover_every_guess(Writer *writer, Lemma *lemma) {
    Orbits *orbits = &writer->orbits;
    for (size_t i = 0; i < lemma->secrets.size; i++) {
        writer->secrets[i] = writer->problem->secrets->codes[lemma->secrets.members[i]];
    }
    orbits->secret_count = lemma->secrets.size;
    orbits->guess_count = list_cheap_guesses(writer, lemma);
    if (!is_working(writer)) {
        return; /* the list is cut short, so symmetries would lead out of it */
    }
    orbits_find(orbits);
    keep_symmetries(writer, lemma);
    size_t count = screen_guesses(writer, lemma, keep_leaders(writer, lemma));
    for (size_t i = 0; i < count && is_working(writer); i++) {
        cover_guess(writer, lemma, writer->cheap[i].column);
    }
}

/* Writes the guesses that lead to a lemma's set, and returns how many there are. */
static size_t recall_history(const Lemma *lemma, Code *history) {
    if (lemma->parent == NULL) {
        return 0;
    }
    size_t turn = recall_history(lemma->parent, history);
    history[turn] = lemma->guess;
    return turn + 1;
}

static void justify(Writer *writer, Lemma *lemma) {
    const Problem *problem = writer->problem;
    Secrets secrets = lemma->secrets;
    writer->allowed =
        grid_allowed(&writer->grid, &writer->grid.whole, secrets.demands, writer->allowed_room);
    writer->fanout =
        grid_fanout(&writer->grid, &writer->allowed, secrets, widest_fanout(problem->rules));
    if (floor_of(writer->fanout, secrets.size, lemma->bound.left) >= lemma->bound.total) {
        return;
    }
    for (uint32_t size = 0; size <= secrets.size; size++) {
        writer->floors[size] = floor_of(writer->fanout, size, one_fewer(lemma->bound.left));
    }
    writer->turns = recall_history(lemma, writer->history);
    if (lemma->parent == NULL && problem->first_guess != NO_CODE) {
        cover_guess(
            writer, lemma,
            code_find(writer->allowed.codes, writer->allowed.columns, problem->first_guess));
    } else {
        cover_every_guess(writer, lemma);
    }
}

/* Takes the largest sets first, so that every demand on a set is known before it is justified. */
static void write_lemmas(Writer *writer, Search *search, Bound claim) {
    writer->search = search;
    search_resume(search, EXHAUSTIVE, NO_PAUSE);
    grid_fill(&writer->grid);
    Lemma *last = store_copy(&writer->store, &(Lemma){.bound = claim, .secrets = search->everyone},
                             sizeof(Lemma));
    if (last == NULL || !is_working(writer)) {
        return;
    }
    writer->claim = last;
    justify(writer, last);
    for (size_t size = search->everyone.size; size > 0; size--) {
        for (last->next = writer->waiting[size]; last->next != NULL && is_working(writer);) {
            last = last->next;
            justify(writer, last);
        }
    }
}

/* Claims what a solution has proved: its least total, or else that so many guesses are too few. */
static void write_for_solution(Search *search, const Solution *solution, void *context) {
    Writer *writer = context;
    uint32_t most = writer->goal->max_guesses;
    Bound claim = {.total = NO_FLOOR, .left = most < UINT32_MAX ? (int)most : ANY_NUMBER};
    if (solution->least_worst <= most && writer->goal->objective == MINIMIZE_TOTAL) {
        claim.total = (uint32_t)smaller(solution->least_total, NO_FLOOR);
    } else if (solution->least_worst <= most) {
        claim.left = (int)solution->least_worst - 1;
    }
    write_lemmas(writer, search, claim);
}

Writer *writer_new(const Problem *problem, Budget *budget) {
    size_t secrets = problem->secrets->count;
    size_t guesses = problem->guesses->count;
    Writer *writer = budget_take(budget, 1, sizeof(Writer));
    if (writer == NULL) {
        return NULL;
    }
    *writer = (Writer){.problem = problem, .budget = budget};
    writer->grid = grid_new(problem, budget);
    writer->waiting = budget_take(budget, secrets + 1, sizeof(void *));
    writer->floors = budget_take(budget, secrets + 1, sizeof(uint32_t));
    writer->secrets = budget_take(budget, secrets, sizeof(Code));
    writer->history = budget_take(budget, secrets + 1, sizeof(Code));
    writer->answers = budget_take(budget, secrets, sizeof(Answer));
    writer->census = census_new(problem->rules, budget);
    writer->sorted = budget_take(budget, secrets, sizeof(Member));
    writer->parts = budget_take(budget, secrets / 3, sizeof(Part));
    writer->allowed_room = budget_take(budget, problem->is_hard ? guesses : 0, sizeof(Code));
    writer->part_room = budget_take(budget, problem->is_hard ? guesses : 0, sizeof(Code));
    writer->cheap_guesses = budget_take(budget, guesses, sizeof(Code));
    writer->cheap = budget_take(budget, guesses + 1, sizeof(Candidate));
    writer->is_covered = budget_take(budget, guesses, sizeof(bool));
    writer->orbits =
        (Orbits){.rules = problem->rules,
                 .is_hard = problem->is_hard,
                 .secrets = writer->secrets,
                 .guesses = writer->cheap_guesses,
                 .leaders = budget_take(budget, guesses, sizeof(uint32_t)),
                 .index = budget_take(budget, guesses, INDEX_SLOTS * sizeof(uint32_t))};
    writer->slice = problem->slices > 1 ? budget_take(budget, guesses + 1, sizeof(Code)) : NULL;
    writer->slice_size = writer->slice != NULL ? slice_list(problem, writer->slice, budget) : 0;
    writer->store =
        store_new(budget, memory_left(&budget->memory) / MEMORY_SHARE, secrets * guesses);
    return budget_stopped(budget) ? NULL : writer;
}

void writer_attach(Writer *writer, Goal *goal) {
    writer->goal = goal;
    goal->when_proved = write_for_solution;
    goal->context = writer;
}

void writer_cite(Writer *writer, Code guess, Answer answer, Bound bound) {
    const Problem *problem = writer->problem;
    Secrets part = {.members = writer->sorted};
    for (size_t i = 0; i < problem->secrets->count; i++) {
        if (rules_score(problem->rules, problem->secrets->codes[i], guess) == answer) {
            writer->sorted[part.size++] = (Member)i;
        }
    }
    if (problem->is_hard && part.size > 0) {
        part.demands = demands_after(problem->rules, problem->demands, guess, answer);
    }
    store_raise(&writer->store, print_of(writer, part, bound.left), bound);
}

void writer_join(Writer *writer, Bound claim) {
    CodeList guesses = distinct_guesses(writer->problem, writer->budget);
    Problem problem = *writer->problem;
    problem.guesses = &guesses;
    Search search;
    if (search_open(&search, &problem, writer->budget)) {
        write_lemmas(writer, &search, claim);
    }
    search_close(&search);
    writer->search = NULL;
}

const Lemma *writer_lemmas(const Writer *writer) {
    return writer->is_false ? NULL : writer->claim;
}

const Code *writer_slice(const Writer *writer, size_t *count) {
    *count = writer->slice_size;
    return writer->slice;
}
