/* What can be known about a priced set without trying any guess. */
#include <string.h>

#include "codes/priced/conflicts.h"
#include "codes/priced/search.h"

enum {
    /* Up to this size, a signature spells out the whole of a split, in four bits for each secret.
     */
    SPELT_SIZE = 15,
    /* Reading so many cells is about the work of one block of answers. */
    CELLS_PER_WORK = 2,
    /* Conflicts count no labels. So on a set with more than a few, and more than a few guesses, the
     * floors refute it sooner: forty times, on seeded tables of 12 to 24 labels. */
    FEW_LABELS = 4,
    FEW_GUESSES = 3,
};

/* How a column splits a set. Columns that split it alike have the same. */
typedef struct {
    uint64_t hash;
    uint32_t column; /* plus 1; 0 in an empty slot */
    uint32_t parts;  /* that go on */
} Signature;

/* Room for naming the parts of one set. */
typedef struct {
    const Columns *columns;
    const Secrets *secrets;
    Member *name_of; /* by cell */
    Member *names;   /* by place in the set */
    Member *other_names;
} Namer;

size_t priced_level_bytes(const Problem *problem) {
    size_t guesses = problem->guesses->count;
    return conflicts_scratch_bytes(problem) + guesses * (sizeof(uint32_t) + 4 * sizeof(Signature)) +
           problem->secrets->count * (sizeof(uint64_t) + 3 * sizeof(Member)) +
           (size_t)problem->rules->answers * (sizeof(Member) + sizeof(uint32_t));
}

/* Names each secret's part by the place of its first secret, and a win by the set's size. */
static Signature sign(const Namer *namer, uint32_t column, Member *restrict names) {
    const Answer *cells = column_cells(namer->columns, column);
    Member *restrict name_of = namer->name_of;
    uint32_t size = namer->secrets->size;
    for (uint32_t i = size; i-- > 0;) {
        names[i] = cells[namer->secrets->members[i]];
        name_of[names[i]] = (Member)i;
    }
    if (!namer->columns->prices->ends_on_knowing) {
        name_of[WINNING_ANSWER] = (Member)size;
    }
    Signature signature = {.column = column + 1};
    uint64_t radix = size <= SPELT_SIZE ? SPELT_SIZE + 1 : 0x9E3779B97F4A7C15;
    for (uint32_t i = 0; i < size; i++) {
        names[i] = name_of[names[i]];
        signature.hash = signature.hash * radix + names[i];
        signature.parts += names[i] == i;
    }
    return signature;
}

/* Whether the column that was signed last splits the set just as an earlier one does. If not, it
 * takes a slot. */
static bool is_repeat(const Namer *namer, Signature signature, Signature *slots, size_t mask) {
    uint32_t size = namer->secrets->size;
    size_t slot = (size_t)(signature.hash * 0x9E3779B97F4A7C15 >> 32) & mask;
    for (; slots[slot].column != 0; slot = (slot + 1) & mask) {
        if (slots[slot].hash != signature.hash) {
            continue;
        }
        if (size <= SPELT_SIZE) {
            return true;
        }
        sign(namer, slots[slot].column - 1, namer->other_names);
        if (memcmp(namer->names, namer->other_names, size * sizeof(Member)) == 0) {
            return true;
        }
    }
    slots[slot] = signature;
    return false;
}

/* Whether the earlier answers decide which guesses are legal. */
static bool is_restricted(const Problem *problem) {
    return problem->consistent || problem->is_hard;
}

static bool holds(const Search *search, const Secrets *secrets, Code code) {
    for (uint32_t i = 0; i < secrets->size; i++) {
        if (search->codes[secrets->members[i]] == code) {
            return true;
        }
    }
    return false;
}

static void add_choice(Choices *choices, uint32_t *columns, uint32_t column, uint32_t parts) {
    columns[choices->count++] = column;
    if (parts > choices->fanout) {
        choices->next_fanout = choices->fanout;
        choices->fanout = parts;
        choices->widest = column;
    } else if (parts > choices->next_fanout) {
        choices->next_fanout = parts;
    }
}

const Choices *choices_narrow(Worker *worker, const Choices *outer, const Secrets *secrets) {
    Search *search = worker->search;
    const Problem *problem = search->problem;
    Scratch *scratch = &worker->scratch;
    Choices *choices = scratch_take(scratch, 1, sizeof *choices);
    uint32_t *columns = scratch_take(scratch, outer->count, sizeof *columns);
    *choices = (Choices){.columns = columns, .widest = NO_COLUMN};
    Scratch mark = *scratch;
    Namer namer = {.columns = search->columns,
                   .secrets = secrets,
                   .name_of = scratch_take(scratch, search->columns->answers, sizeof(Member)),
                   .names = scratch_take(scratch, secrets->size, sizeof(Member)),
                   .other_names = scratch_take(scratch, secrets->size, sizeof(Member))};
    size_t slot_count = 2;
    while (slot_count < 2 * (size_t)outer->count) {
        slot_count *= 2;
    }
    Signature *slots = scratch_take(scratch, slot_count, sizeof *slots);
    memset(slots, 0, slot_count * sizeof *slots);
    DemandTest demands =
        problem->is_hard ? demand_test_for(problem->rules, secrets->demands) : (DemandTest){0};
    for (uint32_t i = 0; i < outer->count && !search_is_halted(search); i++) {
        uint32_t column = outer->columns[i];
        Code guess = problem->guesses->codes[column];
        if ((problem->consistent && !holds(search, secrets, guess)) ||
            !demand_test_allows(&demands, guess)) {
            continue;
        }
        worker_spend(worker, 1 + secrets->size / CELLS_PER_WORK);
        Signature signature = sign(&namer, column, namer.names);
        bool tells_nothing =
            signature.parts == 1 && signature.hash == 0 &&
            memcmp(namer.names, namer.names + 1, (secrets->size - 1) * sizeof(Member)) == 0;
        if (!tells_nothing &&
            (is_restricted(problem) || !is_repeat(&namer, signature, slots, slot_count - 1))) {
            add_choice(choices, columns, column, signature.parts);
        }
    }
    *scratch = mark;
    return choices;
}

Reach choices_reach(const Search *search, const Choices *choices, uint32_t spent) {
    return (Reach){.prices = search->problem->prices,
                   .fanout = spent == choices->widest ? choices->next_fanout : choices->fanout,
                   .places = choices->columns,
                   .count = choices->count,
                   .spent = spent};
}

Floors priced_floors(Worker *worker, const Reach *reach, const Secrets *secrets) {
    const Columns *columns = worker->search->columns;
    uint64_t *weights = (void *)worker->scratch.top;
    size_t count = 0;
    if (reach->prices->shares_labels) {
        uint32_t label = UINT32_MAX;
        uint64_t weight = 0;
        for (uint32_t i = 0; i < secrets->size; i++) {
            Member member = secrets->members[i];
            bool is_new = columns->labels[member] != label;
            label = columns->labels[member];
            count += is_new;
            weight = (is_new ? 0 : weight) + columns->weights[member];
            weights[count - 1] = weight;
        }
        sort_numbers(weights, count);
    } else {
        for (; count < secrets->size; count++) {
            weights[count] = columns->weights[secrets->members[count]];
        }
    }
    return floors_of(reach, weights, count);
}

uint32_t own_column(const Search *search, Member member) {
    return (uint32_t)list_find(search->problem->guesses, search->codes[member]);
}

Cost priced_floor(Worker *worker, const Reach *reach, const Secrets *secrets, int guesses) {
    const Search *search = worker->search;
    if (is_known(search->columns, secrets)) {
        return guesses >= 0 ? 0 : UNREACHABLE;
    }
    if (secrets->size == 1) {
        uint32_t column = reach->prices->costs != NULL ? own_column(search, *secrets->members) : 0;
        return guesses >= 1 ? column_charge(search, secrets, column) : UNREACHABLE;
    }
    Floors floors = priced_floors(worker, reach, secrets);
    if (guesses != UNLIMITED && (int)floors.guesses > guesses) {
        return UNREACHABLE;
    }
    return search->problem->is_by_dearest ? floors.dearest : floors.total;
}

/* Two secrets are known after the cheapest guess that tells them apart. */
static void settle_pair(const Search *search, SearchNode *node) {
    const Member *pair = node->secrets.members;
    for (uint32_t i = 0; i < node->choices->count; i++) {
        uint32_t column = node->choices->columns[i];
        const Answer *cells = column_cells(search->columns, column);
        if (cells[pair[0]] != cells[pair[1]]) {
            node->known.guess = search->problem->guesses->codes[column];
            node->known.lower = node->known.upper = column_charge(search, &node->secrets, column);
            return;
        }
    }
}

void priced_begin(Worker *worker, SearchNode *node, Secrets secrets, int guesses,
                  const Choices *choices, const Reach *reach) {
    Search *search = worker->search;
    Cost floor = priced_floor(worker, reach, &secrets, guesses);
    *node = (SearchNode){
        .secrets = secrets,
        .guesses = guesses >= (int)secrets.size ? UNLIMITED : guesses,
        .table = search->table,
        .choices = choices,
        .known = {.lower = floor, .upper = UNREACHABLE, .guess = NO_CODE, .width = EXHAUSTIVE},
        .widest = {.column = NO_COLUMN},
    };
    if (has_one_label(search->columns, &secrets)) {
        node->known.upper = floor;
        node->known.guess = search->codes[secrets.members[0]];
    } else if (secrets.size == 2 && floor < UNREACHABLE && reach->prices->ends_on_knowing &&
               !is_restricted(search->problem)) {
        settle_pair(search, node);
    }
}

static bool has_few_labels(const Columns *columns, const Secrets *secrets) {
    uint32_t count = 1;
    for (uint32_t i = 1; i < secrets->size; i++) {
        count += columns->labels[secrets->members[i]] != columns->labels[secrets->members[i - 1]];
    }
    return count <= FEW_LABELS;
}

/* Lets the conflicts decide whether the node fits. Returns whether that is all that it needs. */
static bool decide_fit(Worker *worker, SearchNode *node, Aim aim) {
    const Search *search = worker->search;
    if (search->conflicts == NULL || node->guesses > CONFLICT_GUESSES ||
        node->known.upper < UNREACHABLE ||
        (node->guesses > FEW_GUESSES && !has_few_labels(search->columns, &node->secrets))) {
        return false;
    }
    node->widest.column = conflicts_find_fit(worker, node);
    if (node->widest.column == NO_COLUMN && !search_is_halted(worker->search)) {
        node->known.lower = UNREACHABLE;
        node->known.width = EXHAUSTIVE;
        node_remember(worker, node);
    }
    return node->widest.column == NO_COLUMN || aim == AIM_ANY;
}

/* Takes as the node's strategy the heaviest of its secrets that tells all the others apart, if one
 * does. Only where the secrets are guesses, and all cost 1. */
static void take_perfect_secret(Worker *worker, SearchNode *node, Cost weight) {
    const Search *search = worker->search;
    const Secrets *secrets = &node->secrets;
    Scratch mark = worker->scratch;
    for (uint32_t i = secrets->size; i-- > 0 && node->known.upper == UNREACHABLE;) {
        Member member = secrets->members[i];
        Partition partition = column_split(worker, secrets, own_column(search, member));
        worker->scratch = mark;
        if (partition.count + partition.wins == secrets->size) {
            node->known.guess = search->codes[member];
            node->known.upper =
                partition.wins ? 2 * weight - search->columns->weights[member] : weight;
        }
    }
}

/* Looks at the node's own secrets as guesses, and returns whether no others need be looked at.
 * Those cannot win, so they cost each secret two guesses. */
static bool keep_to_secrets(Worker *worker, SearchNode *node, Cost limit) {
    const Problem *problem = worker->search->problem;
    if (problem->rules->has_tests || problem->prices->costs != NULL ||
        node->secrets.size > node->choices->fanout + 1) {
        return false;
    }
    Cost weight = column_charge(worker->search, &node->secrets, 0);
    take_perfect_secret(worker, node, weight);
    Cost to_beat = node->known.upper < limit ? node->known.upper : limit;
    node->must_win = !ends_on_knowing(problem) && to_beat <= 2 * weight;
    return node->must_win || node->known.upper <= node->known.lower;
}

void priced_appraise(Worker *worker, SearchNode *node, Aim aim, Cost limit) {
    Search *search = worker->search;
    worker->nodes++;
    if (decide_fit(worker, node, aim) || node->secrets.size == search->everyone.size ||
        keep_to_secrets(worker, node, limit)) {
        return;
    }
    node->choices = choices_narrow(worker, node->choices, &node->secrets);
    Reach reach = choices_reach(search, node->choices, NO_COLUMN);
    Cost floor = priced_floor(worker, &reach, &node->secrets, node->guesses);
    if (floor > node->known.lower && !search_is_halted(search)) {
        node->known.lower = floor;
        node_remember(worker, node);
    }
}
