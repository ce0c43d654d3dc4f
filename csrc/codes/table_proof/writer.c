#include "codes/table_proof/writer.h"

#include <stdlib.h>
#include <string.h>

#include "codes/certificate/grid.h"
#include "codes/priced/spine.h"
#include "codes/search/root.h"

/* The lemmas get this part of the memory, and a recorded core that part of theirs. */
enum { MEMORY_SHARE = 4, RECORD_SHARE = 4 };

/* One of the sets that a guess leaves. */
typedef struct {
    Secrets secrets;
    int within;
    Cost floor;
    Cost shown;  /* the bound that the certificate gives it so far */
    Cost proved; /* the bound that the search has for it */
    bool is_exact;
} TablePart;

struct TableWriter {
    const Problem *problem;
    const Goal *goal;
    Budget *budget;
    Search *search;
    bool counts; /* the search does, and has no prices; only then are the next three there */
    Prices even_prices;
    AnswerGrid grid;
    Candidate *cheap;
    const Columns *columns;
    uint32_t *own_columns; /* by Member, under `consistent` */
    Lemmas lemmas;
    TableLemma **waiting; /* by the size of their sets */
    TableProof proof;
    bool is_false;
    CoreRecord core;
    SpineRecord *spine;
    Scratch scratch;

    /* For the lemma in hand. */
    TableLemma *lemma;
    uint32_t *useful;
    Choices choices; /* the useful guesses, with those that split it alike */
    Code *history;   /* the guesses that lead to it, and then the guess in hand */
    size_t turns;

    /* For the guess in hand. */
    uint32_t column;
    TablePart *parts; /* the largest first */
    size_t part_count;
};

static bool is_working(TableWriter *writer) {
    return !writer->is_false && !budget_stopped(writer->budget);
}

static bool is_total(const TableWriter *writer) {
    return writer->goal->objective == MINIMIZE_TOTAL;
}

/* The checker's floor of a subset of the lemma's secrets, to which a column is of no more use. */
static Cost floor_of(const TableWriter *writer, const Secrets *secrets, int within,
                     uint32_t spent) {
    Reach reach = {.prices = writer->columns->prices,
                   .fanout = writer->choices.fanout,
                   .places = writer->useful,
                   .count = writer->choices.count,
                   .spent = spent};
    Floors floors = columns_floors(writer->columns, &reach, secrets, &writer->scratch);
    return (int)floors.guesses > within ? UNREACHABLE
           : is_total(writer)           ? floors.total
                                        : floors.dearest;
}

static bool is_allowed(const TableWriter *writer, const Secrets *secrets, uint32_t column) {
    bool is_own = !writer->problem->consistent;
    for (uint32_t i = 0; i < secrets->size && !is_own; i++) {
        is_own = writer->own_columns[secrets->members[i]] == column;
    }
    return is_own;
}

static void find_useful_guesses(TableWriter *writer) {
    Secrets secrets = lemma_secrets(writer->lemma);
    Choices choices = {.columns = writer->useful, .are_lopsided = true};
    for (size_t i = 0; i < writer->problem->guesses->count; i++) {
        uint32_t column = writer->columns->by_cost[i];
        Scratch scratch = writer->scratch;
        Partition partition = is_allowed(writer, &secrets, column)
                                  ? columns_split(writer->columns, &secrets, column, &scratch)
                                  : (Partition){0};
        if (partition.count > 1 || partition.wins) {
            writer->useful[choices.count++] = column;
            choices.fanout =
                partition.count > choices.fanout ? (uint32_t)partition.count : choices.fanout;
        }
    }
    writer->choices = choices;
}

/* Where the search counts, its kernels find the fanout, and pass over the guesses that floors
 * settle. These floors take no note of which guesses may win. */
static void find_cheap_guesses(TableWriter *writer) {
    const TableLemma *lemma = writer->lemma;
    AnswerGrid *grid = &writer->grid;
    Secrets secrets = lemma_secrets(lemma);
    Fanout fanout = grid_fanout(grid, &grid->whole, secrets, widest_fanout(grid->problem->rules));
    fanout.parts = fanout.parts > 0 ? fanout.parts : 1;
    fanout.score = (uint16_t)(fanout.parts + 2);
    writer->choices = (Choices){.columns = writer->useful, .fanout = fanout.parts};
    if (floor_of(writer, &secrets, lemma->within, NO_COLUMN) >= lemma->least) {
        return;
    }
    int guesses = lemma->within <= UNLIMITED ? lemma->within - 1 : UNLIMITED;
    Survey survey = {.floor = floor_pricing(fanout, lemma->size),
                     .limit = lemma->least < NO_FLOOR ? (uint32_t)lemma->least : NO_FLOOR,
                     .largest = capacity(fanout, guesses, lemma->size - 1U)};
    Candidates cheap = {.items = writer->cheap, .floor = NO_FLOOR};
    grid_survey(grid, &grid->whole, secrets, &survey, &cheap);
    for (size_t i = 0; i < cheap.count; i++) {
        if (is_allowed(writer, &secrets, cheap.items[i].column)) {
            writer->useful[writer->choices.count++] = cheap.items[i].column;
        }
    }
}

/* ---- The rule of every guess ---- */

/* Asks the search to bring a part's bound up to `limit`. With 0 it only consults its cache, and
 * with UNREACHABLE it asks whether the part fits. */
static void ask(TableWriter *writer, TablePart *part, Cost limit) {
    Search *search = writer->search;
    int guesses = part->within < UNLIMITED ? part->within : UNLIMITED;
    Cost proved = 0;
    if (search->choices != NULL) {
        proved = priced_lower_bound(search, part->secrets, guesses, limit);
    } else {
        Subset subset = {part->secrets, writer->history, writer->turns + 1};
        proved = search_lower_bound(search, subset, guesses,
                                    limit < NO_FLOOR ? (uint32_t)limit : NO_FLOOR);
        proved = proved < NO_FLOOR ? proved : UNREACHABLE;
    }
    part->proved = proved > part->proved ? proved : part->proved;
    part->is_exact = part->proved < limit;
}

/* Rests the lemma in hand on one about a part, which is still waiting since its set is smaller. */
static void demand(TableWriter *writer, const TablePart *part, Cost least) {
    TableLemma **place = lemmas_place(&writer->lemmas, part->secrets, part->within);
    TableLemma *lemma = *place;
    if (lemma == NULL && (lemma = lemma_new(&writer->lemmas, part->secrets, part->within))) {
        lemma->parent = writer->lemma;
        lemma->column = writer->column;
        lemma->next = writer->waiting[lemma->size];
        *place = writer->waiting[lemma->size] = lemma;
    }
    if (lemma != NULL && lemma->cited_by != writer->lemma) {
        lemma->cited_by = writer->lemma;
        lemmas_cite(&writer->lemmas, lemma);
    }
    if (lemma != NULL && lemma->least < least) {
        lemma->least = least;
    }
}

/* Finds one part that costs `least` by itself: among the lemmas, in the cache, or by searching. */
static void cover_by_one_part(TableWriter *writer, Cost least) {
    for (int round = 0; round < 3; round++) {
        for (size_t i = 0; i < writer->part_count && is_working(writer); i++) {
            TablePart *part = &writer->parts[i];
            if (round > 0) {
                ask(writer, part, round == 1 ? 0 : least);
            }
            if (part->proved >= least) {
                demand(writer, part, part->proved == UNREACHABLE ? UNREACHABLE : least);
                return;
            }
        }
    }
    writer->is_false = true;
}

/* What the parts' proved bounds lack of a total. */
static Cost unproved(const TableWriter *writer, Cost total) {
    for (size_t i = 0; i < writer->part_count; i++) {
        total -= writer->parts[i].proved < total ? writer->parts[i].proved : total;
    }
    return total;
}

/* Has the search prove bounds that add up to a total; most are in its cache. As in the search, the
 * small parts are settled first. */
static void prove_parts(TableWriter *writer, Cost total) {
    for (size_t i = 0; i < writer->part_count && unproved(writer, total) > 0; i++) {
        ask(writer, &writer->parts[i], 0);
    }
    for (size_t i = writer->part_count; i-- > 0 && unproved(writer, total) > 0;) {
        ask(writer, &writer->parts[i], writer->parts[i].proved + unproved(writer, total));
    }
    writer->is_false |= unproved(writer, total) > 0;
}

/* Shows the parts to cost a total together. Each gets an equal share of what is missing. */
static void cover_by_all_parts(TableWriter *writer, Cost total) {
    Cost missing = unproved(writer, total);
    prove_parts(writer, total);
    for (size_t i = 0; i < writer->part_count; i++) {
        if (writer->parts[i].proved == UNREACHABLE) {
            demand(writer, &writer->parts[i], UNREACHABLE);
            return;
        }
    }
    while (missing > 0 && is_working(writer)) {
        Cost open = 0;
        for (size_t i = 0; i < writer->part_count; i++) {
            open += writer->parts[i].shown < writer->parts[i].proved;
        }
        for (size_t i = 0; i < writer->part_count && open > 0; i++) {
            TablePart *part = &writer->parts[i];
            Cost spare = part->proved - part->shown;
            Cost share = (missing + open - 1) / open;
            part->shown += share < spare ? share : spare;
            missing -= share < spare ? share : spare;
            open -= spare > 0;
        }
    }
    for (size_t i = 0; i < writer->part_count; i++) {
        if (writer->parts[i].shown > writer->parts[i].floor) {
            demand(writer, &writer->parts[i], writer->parts[i].shown);
        }
    }
}

static int compare_parts(const void *left, const void *right) {
    const Secrets *a = &((const TablePart *)left)->secrets;
    const Secrets *b = &((const TablePart *)right)->secrets;
    return a->size != b->size ? (int)b->size - (int)a->size : *a->members - *b->members;
}

/* Lists the parts of the guess in hand, in scratch. Returns their cost by floors. */
static Cost list_parts(TableWriter *writer, bool adds_parts) {
    const TableLemma *lemma = writer->lemma;
    Secrets secrets = lemma_secrets(lemma);
    Partition partition =
        columns_split(writer->columns, &secrets, writer->column, &writer->scratch);
    Cost cost = 0;
    writer->part_count = partition.count;
    for (size_t i = 0; i < partition.count; i++) {
        Secrets part = partition.parts[i];
        int within = lemma->within > (int)part.size ? ANY_GUESSES : lemma->within - 1;
        Cost floor = floor_of(writer, &part, within, writer->column);
        writer->parts[i] = (TablePart){part, within, floor, floor, floor, false};
        cost = adds_parts ? costs_added(cost, floor) : floor > cost ? floor : cost;
    }
    return cost;
}

/* Gives the parts the bounds of the lemmas that there are already. */
static void recall_lemmas(TableWriter *writer) {
    qsort(writer->parts, writer->part_count, sizeof(TablePart), compare_parts);
    for (size_t i = 0; i < writer->part_count; i++) {
        TablePart *part = &writer->parts[i];
        const TableLemma *lemma = *lemmas_place(&writer->lemmas, part->secrets, part->within);
        if (lemma != NULL && lemma->least > part->floor) {
            part->shown = part->proved = lemma->least;
        }
    }
}

/* `payers` is the weight of the lemma's secrets for a total, and else 1. */
static void cover_guess(TableWriter *writer, uint32_t column, Cost payers) {
    Cost least = writer->lemma->least;
    Cost charge = payers * price_of_guess(writer->columns->prices, column);
    Cost of_parts = least == UNREACHABLE ? least : least > charge ? least - charge : 0;
    bool adds_parts = is_total(writer) && least != UNREACHABLE;
    Scratch mark = writer->scratch;
    writer->column = column;
    writer->history[writer->turns] = writer->problem->guesses->codes[column];
    if (list_parts(writer, adds_parts) < of_parts) {
        recall_lemmas(writer);
        (adds_parts ? cover_by_all_parts : cover_by_one_part)(writer, of_parts);
    }
    writer->scratch = mark;
}

/* Writes the guesses that lead to a lemma's set, and returns how many there are. */
static size_t recall_history(TableWriter *writer, const TableLemma *lemma) {
    if (lemma->parent == NULL) {
        return 0;
    }
    size_t turn = recall_history(writer, lemma->parent);
    writer->history[turn] = writer->problem->guesses->codes[lemma->column];
    return turn + 1;
}

static void cover_guesses(TableWriter *writer, const uint32_t *columns, uint32_t count) {
    TableLemma *lemma = writer->lemma;
    Cost payers = !is_total(writer);
    for (size_t i = 0; i < lemma->size && is_total(writer); i++) {
        payers += writer->columns->weights[lemma->members[i]];
    }
    writer->turns = recall_history(writer, lemma);
    for (uint32_t i = 0; i < count && is_working(writer); i++) {
        cover_guess(writer, columns[i], payers);
        worker_spend(writer->search->workers, lemma->size);
    }
    lemma_take_premises(&writer->lemmas, lemma, 0);
}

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
    (writer->counts ? find_cheap_guesses : find_useful_guesses)(writer);
    worker_spend(writer->search->workers, lemma->size * problem->guesses->count);
    if (floor_of(writer, &secrets, lemma->within, NO_COLUMN) >= lemma->least) {
        return;
    }
    if (lemma == writer->proof.claim && problem->first_guess != NO_CODE) {
        uint32_t column = (uint32_t)list_find(problem->guesses, problem->first_guess);
        cover_guesses(writer, &column, 1);
    } else if (!rests_on_core(writer) && !rests_on_spine(writer)) {
        cover_guesses(writer, writer->useful, writer->choices.count);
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
    search->width = EXHAUSTIVE;
    search->pause_at = UINT64_MAX;
    search->is_paused = false;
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
