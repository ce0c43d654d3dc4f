/* Resting a lemma on every guess: which parts of each must get lemmas of their own. */
#include "codes/table_proof/guesses.h"

#include <stdlib.h>

#include "codes/search/root.h"

Cost table_floor(const TableWriter *writer, const Secrets *secrets, int within, uint32_t spent) {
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
    if (table_floor(writer, &secrets, lemma->within, NO_COLUMN) >= lemma->least) {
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

void table_list_guesses(TableWriter *writer) {
    if (writer->counts) {
        find_cheap_guesses(writer);
    } else {
        find_useful_guesses(writer);
    }
    worker_spend(writer->search->workers, writer->lemma->size * writer->problem->guesses->count);
}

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
        Cost floor = table_floor(writer, &part, within, writer->column);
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
        if (adds_parts) {
            cover_by_all_parts(writer, of_parts);
        } else {
            cover_by_one_part(writer, of_parts);
        }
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

void table_cover_guesses(TableWriter *writer, const uint32_t *columns, uint32_t count) {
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
