/* Which columns still matter to a set. */
#include <string.h>

#include "codes/priced/search.h"

enum {
    /* Up to this size, a signature spells out the whole of a split, in four bits for each secret.
     */
    SPELT_SIZE = 15,
    /* Reading so many cells is about the work of one block of answers. */
    CELLS_PER_WORK = 2,
    /* Choices are lopsided if on average they part fewer than one in so many from the rest. */
    LOPSIDED_SHARE = 5,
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

size_t choices_bytes(const Problem *problem) {
    return problem->guesses->count * (sizeof(uint32_t) + 4 * sizeof(Signature)) +
           (2 * problem->secrets->count + (size_t)problem->rules->answers) * sizeof(Member);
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

static bool holds(const Search *search, const Secrets *secrets, Code code) {
    for (uint32_t i = 0; i < secrets->size; i++) {
        if (search->codes[secrets->members[i]] == code) {
            return true;
        }
    }
    return false;
}

/* About how many secrets the column that was signed last parts from its largest part; 0 just if
 * it tells nothing. */
static uint32_t minority(const Namer *namer, Signature signature) {
    uint32_t size = namer->secrets->size;
    uint32_t others = 0;
    for (uint32_t i = 0; i < size; i++) {
        others += namer->names[i] != 0;
    }
    return signature.parts == 2 && 2 * others > size && others < size ? size - others : others;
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
    uint64_t all_parted = 0;
    for (uint32_t i = 0; i < outer->count && !search_is_halted(search); i++) {
        uint32_t column = outer->columns[i];
        Code guess = problem->guesses->codes[column];
        if ((problem->consistent && !holds(search, secrets, guess)) ||
            !demand_test_allows(&demands, guess)) {
            continue;
        }
        worker_spend(worker, 1 + secrets->size / CELLS_PER_WORK);
        Signature signature = sign(&namer, column, namer.names);
        uint32_t parted = minority(&namer, signature);
        if (parted > 0 &&
            (is_restricted(problem) || !is_repeat(&namer, signature, slots, slot_count - 1))) {
            add_choice(choices, columns, column, signature.parts);
            all_parted += parted;
        }
    }
    choices->are_lopsided = LOPSIDED_SHARE * all_parted < (uint64_t)secrets->size * choices->count;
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
