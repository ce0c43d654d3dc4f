#include "codes/table_proof/writer.h"

#include <string.h>

#include "codes/table_proof/guesses.h"

/* The lemmas get this part of the memory, and a recorded core that part of theirs. */
enum { MEMORY_SHARE = 4, RECORD_SHARE = 4 };

/* ---- Cores and spines ---- */

static bool rests_on_core(TableWriter *writer) {
    TableLemma *lemma = writer->lemma;
    Search *search = writer->search;
    SearchNode node = {
        .secrets = lemma_secrets(lemma), .guesses = lemma->within, .choices = search->choices};
    writer->core.count = 0;
    if (lemma->least != UNREACHABLE ||
        !conflicts_suit(search->conflicts, &node.secrets, node.guesses) ||
        !worker_can_go_deeper(search->workers) ||
        conflicts_find_fit(search->workers, &node, &writer->core) != NO_COLUMN ||
        !is_working(writer)) {
        return false;
    }
    lemma_rest_on_core(&writer->lemmas, lemma, &writer->core, lemma != writer->proof.claim);
    return true;
}

/* Turns the record into the lemma's grounds, and puts its members in the record's order. */
static void keep_spine(TableWriter *writer) {
    const SpineRecord *record = writer->spine;
    const Problem *problem = writer->problem;
    TableLemma *lemma = writer->lemma;
    SpineGrounds *kept = lemmas_take(&writer->lemmas, 1, sizeof *kept);
    Answer *answers = lemmas_take(&writer->lemmas, writer->choices.count, sizeof *answers);
    Member *steps = lemmas_take(&writer->lemmas, record->count, sizeof *steps);
    if (!is_working(writer)) {
        return;
    }
    Member members[SPINE_BITS + 1] = {[SPINE_BITS] = MAX_MEMBERS};
    memcpy(members, lemma->members, lemma->size * sizeof *members);
    for (uint32_t i = 0; i < writer->choices.count; i++) {
        Code secret = writer->columns->codes[members[record->unpeeled[i]]];
        answers[i] =
            rules_score(problem->rules, secret, problem->guesses->codes[writer->useful[i]]);
    }
    for (uint32_t i = 0; i < record->count; i++) {
        steps[i] = members[record->steps[i]];
    }
    for (size_t i = 0; i < lemma->size; i++) {
        lemma->members[i] = members[record->order[i]];
    }
    *kept = (SpineGrounds){answers, writer->choices.count, steps, record->count};
    lemma->spine = kept;
}

static bool rests_on_spine(TableWriter *writer) {
    const TableLemma *lemma = writer->lemma;
    Secrets secrets = lemma_secrets(lemma);
    bool by_cost = lemma->least != UNREACHABLE;
    if ((by_cost ? is_total(writer) : lemma->within == ANY_GUESSES) ||
        !spine_exceeds(writer->search->workers, writer->columns, &secrets, &writer->choices,
                       by_cost, by_cost ? lemma->least - 1 : (Cost)lemma->within, writer->spine)) {
        return false;
    }
    keep_spine(writer);
    return true;
}

/* ---- The order of work ---- */

static void justify(TableWriter *writer, TableLemma *lemma) {
    const Problem *problem = writer->problem;
    Secrets secrets = lemma_secrets(lemma);
    writer->lemma = lemma;
    table_list_guesses(writer);
    if (table_floor(writer, &secrets, lemma->within, NO_COLUMN) >= lemma->least) {
        return;
    }
    if (lemma == writer->proof.claim && problem->first_guess != NO_CODE) {
        uint32_t column = (uint32_t)list_find(problem->guesses, problem->first_guess);
        table_cover_guesses(writer, &column, 1);
    } else if (!rests_on_core(writer) && !rests_on_spine(writer)) {
        table_cover_guesses(writer, writer->useful, writer->choices.count);
    }
}

/* What a solution has proved: its least total or cost, or else that so many guesses are too few. */
static TableLemma *claim_of(TableWriter *writer, const Solution *solution) {
    uint32_t max_guesses = writer->goal->max_guesses;
    int within = max_guesses < ANY_GUESSES ? (int)max_guesses : ANY_GUESSES;
    Cost least = UNREACHABLE;
    if (solution->tree.count > 0 && is_total(writer)) {
        least = solution->least_total;
    } else if (solution->tree.count > 0 && writer->search->problem->is_by_dearest) {
        least = solution->least_dearest;
    } else if (solution->tree.count > 0) {
        within = (int)solution->least_worst - 1;
    }
    TableLemma *claim = lemma_new(&writer->lemmas, writer->search->everyone, within);
    if (claim != NULL) {
        claim->least = least;
    }
    return claim;
}

/* Takes the largest sets first, so that every demand on a set is known before it is justified.
 * Under weights alone a search that counts settles the worst case, and a second one follows it. */
static void write_lemmas(Search *search, const Solution *solution, void *context) {
    TableWriter *writer = context;
    if (writer->proof.claim != NULL) {
        return;
    }
    writer->search = search;
    search_resume(search, EXHAUSTIVE, NO_PAUSE);
    TableLemma *claim = claim_of(writer, solution);
    if (claim == NULL) {
        return;
    }
    writer->proof.claim = claim;
    if (writer->counts) {
        grid_fill(&writer->grid);
    }
    justify(writer, claim);
    for (size_t size = claim->size; size > 0; size--) {
        for (TableLemma *lemma = writer->waiting[size]; lemma != NULL && is_working(writer);
             lemma = lemma->next) {
            justify(writer, lemma);
        }
    }
    writer->proof.first = is_working(writer) ? lemmas_in_order(claim) : NULL;
}

/* Columns whose members are numbered as those of the search that will advise. */
static const Columns *columns_for(TableWriter *writer) {
    Problem problem = *writer->problem;
    const Prices *prices = problem.prices;
    size_t size = problem.secrets->count;
    writer->counts =
        prices == NULL || (!is_total(writer) && !prices->ends_on_knowing && !prices->costs);
    if (writer->counts) {
        writer->grid = grid_new(writer->problem, writer->budget);
        writer->cheap = budget_take(writer->budget, problem.guesses->count + 1, sizeof(Candidate));
        Prices *even = &writer->even_prices;
        even->cheapest = 1;
        even->weights = budget_take(writer->budget, size, sizeof *even->weights);
        even->labels = budget_take(writer->budget, size, sizeof *even->labels);
        for (size_t i = 0; i < size && !budget_stopped(writer->budget); i++) {
            even->weights[i] = 1;
            even->labels[i] = (uint32_t)i;
        }
        problem.prices = even;
    }
    return budget_stopped(writer->budget) ? NULL : columns_new(&problem, writer->budget);
}

static void take_tools(TableWriter *writer) {
    Budget *budget = writer->budget;
    size_t secrets = writer->problem->secrets->count;
    size_t scratch_bytes = secrets * (sizeof(Member) + sizeof(Secrets) + sizeof(uint64_t)) +
                           (writer->columns->answers + 1) * (sizeof(uint32_t) + sizeof(Answer)) +
                           2 * (size_t)CACHE_LINE;
    char *scratch = budget_take(budget, 1, scratch_bytes);
    writer->scratch = (Scratch){scratch, scratch != NULL ? scratch + scratch_bytes : NULL};
    writer->own_columns = budget_take(budget, secrets, sizeof(uint32_t));
    writer->waiting = budget_take(budget, secrets + 1, sizeof(void *));
    writer->spine = budget_take(budget, 1, sizeof(SpineRecord));
    writer->useful = budget_take(budget, writer->problem->guesses->count, sizeof(uint32_t));
    writer->history = budget_take(budget, secrets + 2, sizeof(Code));
    writer->parts = budget_take(budget, secrets, sizeof(TablePart));
    size_t bytes = memory_left(&budget->memory) / MEMORY_SHARE;
    writer->lemmas = lemmas_new(writer->problem, bytes, budget);
    writer->core.capacity = bytes / RECORD_SHARE / sizeof(CoreStep);
    writer->core.steps = budget_take(budget, writer->core.capacity, sizeof(CoreStep));
}

TableWriter *table_writer_attach(const Problem *problem, Goal *goal, Budget *budget) {
    TableWriter *writer = budget_take(budget, 1, sizeof *writer);
    if (writer == NULL || problem->secrets->count > MAX_MEMBERS) {
        return NULL;
    }
    *writer = (TableWriter){.problem = problem, .goal = goal, .budget = budget};
    writer->columns = columns_for(writer);
    if (writer->columns != NULL) {
        take_tools(writer);
    }
    if (writer->columns == NULL || budget_stopped(budget)) {
        return NULL;
    }
    writer->proof.codes = writer->columns->codes;
    for (size_t i = 0; i < problem->secrets->count && problem->consistent; i++) {
        writer->own_columns[i] = (uint32_t)list_find(problem->guesses, writer->proof.codes[i]);
    }
    goal->when_proved = write_lemmas;
    goal->context = writer;
    return writer;
}

TableProof table_writer_proof(const TableWriter *writer) {
    return writer != NULL && writer->proof.first != NULL ? writer->proof : (TableProof){0};
}
