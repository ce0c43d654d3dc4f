#include "codes/priced/spine.h"

#include <string.h>

#include "base/bits.h"

enum { WORDS = SPINE_BITS / WORD_BITS };

/* Some of the set's secrets, or some of its choices, by their places there. */
typedef struct {
    uint64_t words[WORDS];
} Bits;

typedef struct {
    Worker *worker;
    const Prices *prices;
    const Choices *choices;
    SpineRecord *record; /* or NULL */
    uint32_t size;
    uint32_t steps;
    uint32_t labels[SPINE_BITS]; /* by secret: the place of the first that has its label */
    Bits peelers[SPINE_BITS];    /* by secret: the choices that peel it */
    Bits peeled[SPINE_BITS];     /* by choice */
    uint32_t costs[SPINE_BITS];  /* by choice, ascending */
    uint64_t counts[SPINE_BITS]; /* by choice: how many it peels */
    uint8_t order[SPINE_BITS];   /* the secrets, those with the fewest peelers first */
} Spine;

static Bits without(Bits bits, const Bits *others) {
    for (int word = 0; word < WORDS; word++) {
        bits.words[word] &= ~others->words[word];
    }
    return bits;
}

/* The lowest place, or SPINE_BITS if there is none. */
static uint32_t lowest(const Bits *bits) {
    for (uint32_t word = 0; word < WORDS; word++) {
        if (bits->words[word] != 0) {
            return WORD_BITS * word + (uint32_t)__builtin_ctzll(bits->words[word]);
        }
    }
    return SPINE_BITS;
}

size_t spine_bytes(void) {
    return sizeof(Spine) + CACHE_LINE;
}

/* The answer that over half of the secrets give, if one does; and else any. */
static Answer commonest(const Answer *cells, const Secrets *secrets) {
    Answer leader = 0;
    int lead = 0;
    for (uint32_t i = 0; i < secrets->size; i++) {
        Answer cell = cells[secrets->members[i]];
        leader = lead == 0 ? cell : leader;
        lead += cell == leader ? 1 : -1;
    }
    return leader;
}

/* The spine lies in scratch. */
static Spine *trace(Worker *worker, const Columns *columns, const Secrets *secrets,
                    const Choices *choices) {
    Spine *spine = scratch_take(&worker->scratch, 1, sizeof *spine);
    spine->worker = worker;
    spine->prices = columns->prices;
    spine->choices = choices;
    spine->record = NULL;
    uint64_t keys[SPINE_BITS]; /* each secret's place, below its number of peelers */
    spine->size = secrets->size;
    for (uint32_t i = 0; i < secrets->size; i++) {
        const uint32_t *labels = columns->labels;
        bool is_new = i == 0 || labels[secrets->members[i]] != labels[secrets->members[i - 1]];
        spine->labels[i] = is_new ? i : spine->labels[i - 1];
        spine->peelers[i] = (Bits){0};
        keys[i] = i;
    }
    for (uint32_t choice = 0; choice < choices->count; choice++) {
        const Answer *cells = column_cells(columns, choices->columns[choice]);
        Answer usual = commonest(cells, secrets);
        spine->peeled[choice] = (Bits){0};
        spine->counts[choice] = 0;
        for (uint32_t i = 0; i < secrets->size; i++) {
            if (cells[secrets->members[i]] != usual) {
                flip_bit(spine->peeled[choice].words, i);
                flip_bit(spine->peelers[i].words, choice);
                spine->counts[choice]++;
                keys[i] += SPINE_BITS;
            }
        }
    }
    sort_numbers(keys, secrets->size);
    for (uint32_t i = 0; i < secrets->size; i++) {
        spine->order[i] = (uint8_t)(keys[i] % SPINE_BITS);
    }
    worker_spend(worker, (uint64_t)secrets->size * choices->count / 2);
    return spine;
}

/* A spine that is being chosen. */
typedef struct {
    Bits left;       /* the secrets that must still be peeled */
    Bits barred;     /* choices that have been tried in their place */
    bool has_spared; /* it is decided which label stays to the end */
} Peeling;

/* What peeling must cost: secrets that share no peeler each need their own. While a label may still
 * be spared, that is the dearest label among them. */
static Cost least_to_peel(const Spine *spine, const Peeling *peeling) {
    Bits taken = peeling->barred;
    Cost cost = 0;
    Cost by_label[SPINE_BITS];
    Cost dearest = 0;
    memset(by_label, 0, spine->size * sizeof *by_label);
    for (uint32_t i = 0; i < spine->size; i++) {
        if (!has_bit(peeling->left.words, spine->order[i])) {
            continue;
        }
        Bits own = without(spine->peelers[spine->order[i]], &peeling->barred);
        Bits untaken = without(own, &taken);
        if (memcmp(&own, &untaken, sizeof own) == 0) {
            Cost least = lowest(&own) < SPINE_BITS ? spine->costs[lowest(&own)] : UNREACHABLE;
            Cost *of_label = &by_label[spine->labels[spine->order[i]]];
            cost += least;
            *of_label += least;
            dearest = *of_label > dearest ? *of_label : dearest;
            for (int word = 0; word < WORDS; word++) {
                taken.words[word] |= own.words[word];
            }
        }
    }
    return peeling->has_spared ? cost : cost - dearest;
}

static Peeling sparing(const Spine *spine, Peeling peeling, uint32_t label) {
    for (uint32_t i = 0; i < spine->size; i++) {
        if (spine->labels[i] == label && has_bit(peeling.left.words, i)) {
            flip_bit(peeling.left.words, i);
        }
    }
    peeling.has_spared = true;
    return peeling;
}

static void note_step(const Spine *spine, uint16_t place) {
    if (spine->record != NULL) {
        spine->record->steps[spine->record->count++] = place;
    }
}

/* Whether the rest can be peeled for at most `allowance`; also true if that takes too long to tell.
 * The secret with the fewest peelers is either peeled by one of them, or has the spared label. */
static bool can_peel(Spine *spine, Peeling peeling, Cost allowance) {
    worker_spend(spine->worker, spine->size / 2);
    if (lowest(&peeling.left) == SPINE_BITS || ++spine->steps > SPINE_STEPS ||
        search_is_halted(spine->worker->search)) {
        return true;
    }
    if (least_to_peel(spine, &peeling) > allowance) {
        note_step(spine, SPINE_BITS);
        return false;
    }
    const uint8_t *next = spine->order;
    while (!has_bit(peeling.left.words, *next)) {
        next++;
    }
    note_step(spine, *next);
    Bits peelers = without(spine->peelers[*next], &peeling.barred);
    for (uint32_t choice = 0; (choice = lowest(&peelers)) < SPINE_BITS;
         flip_bit(peelers.words, choice)) {
        Peeling after = peeling;
        after.left = without(peeling.left, &spine->peeled[choice]);
        if (spine->costs[choice] <= allowance &&
            can_peel(spine, after, allowance - spine->costs[choice])) {
            return true;
        }
        flip_bit(peeling.barred.words, choice);
    }
    return !peeling.has_spared &&
           can_peel(spine, sparing(spine, peeling, spine->labels[*next]), allowance);
}

static bool has_spine_within(Spine *spine, bool by_cost, Cost allowance) {
    Peeling peeling = {0};
    for (uint32_t i = 0; i < spine->size; i++) {
        flip_bit(peeling.left.words, i);
    }
    for (uint32_t choice = 0; choice < spine->choices->count; choice++) {
        uint32_t column = spine->choices->columns[choice];
        spine->costs[choice] = by_cost ? price_of_guess(spine->prices, column) : 1;
    }
    spine->steps = 0;
    return can_peel(spine, peeling, allowance);
}

static bool suits_spine(const Columns *columns, const Secrets *secrets, const Choices *choices) {
    return columns->prices->ends_on_knowing && choices->are_lopsided &&
           secrets->size <= SPINE_BITS && choices->count <= SPINE_BITS;
}

Cost spine_floor(Worker *worker, const SearchNode *node, Cost limit) {
    const Search *search = worker->search;
    const Choices *choices = node->choices;
    if (!suits_spine(search->columns, &node->secrets, choices)) {
        return 0;
    }
    Scratch mark = worker->scratch;
    Spine *spine = trace(worker, search->columns, &node->secrets, choices);
    Cost floor = 0;
    if (node->guesses != UNLIMITED && !has_spine_within(spine, false, (Cost)node->guesses)) {
        floor = UNREACHABLE;
    } else if (search->problem->is_by_dearest) {
        floor = limit < NO_LIMIT && !has_spine_within(spine, true, limit - 1) ? limit : 0;
    } else {
        Reach reach = choices_reach(search, choices, NO_COLUMN);
        sort_numbers(spine->counts, choices->count);
        reach.peeled = spine->counts;
        floor = priced_floors(worker, &reach, &node->secrets).total;
    }
    worker->scratch = mark;
    return floor;
}

bool spine_exceeds(Worker *worker, const Columns *columns, const Secrets *secrets,
                   const Choices *choices, bool by_cost, Cost allowance, SpineRecord *record) {
    if (!suits_spine(columns, secrets, choices) || !worker_can_go_deeper(worker)) {
        return false;
    }
    Scratch mark = worker->scratch;
    Spine *spine = trace(worker, columns, secrets, choices);
    for (uint32_t i = 0; i < secrets->size; i++) {
        record->order[i] = spine->order[i];
    }
    for (uint32_t choice = 0; choice < choices->count; choice++) {
        uint32_t unpeeled = 0;
        while (has_bit(spine->peeled[choice].words, unpeeled)) {
            unpeeled++;
        }
        record->unpeeled[choice] = (uint8_t)unpeeled;
    }
    record->count = 0;
    spine->record = record;
    bool exceeds = !has_spine_within(spine, by_cost, allowance);
    worker->scratch = mark;
    return exceeds;
}
