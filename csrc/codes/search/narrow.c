/* Narrowing a table to a subset of its secrets. */
#include <string.h>

#include "codes/search/table.h"

/* A way to split the subset, and the lowest guess that does so. */
typedef struct {
    const Answer *labels; /* each secret's part, numbered in order of appearance; 0 wins */
    uint32_t hash;
    Guess guess;
    uint8_t parts;
    bool wins;
} Split;

typedef struct {
    const Table *table;
    const Answer **rows;
    size_t size;
    size_t label_bytes;
    Answer *labels;
    Split *splits;
    size_t count;
    uint32_t *slots; /* a hash table of places in `splits`, plus one */
    size_t slot_count;
} Splits;

static size_t slots_for(size_t columns) {
    size_t slots = BLOCK;
    while (slots < 2 * columns) {
        slots *= 2;
    }
    return slots;
}

size_t table_narrow_bytes(const Table *table, size_t members_in_all, size_t size) {
    size_t per_column = 2 * size + sizeof(uint64_t) + sizeof(Split) + 2 * sizeof(Guess) + 1;
    return row_stride(table->columns) * per_column + slots_for(table->columns) * sizeof(uint32_t) +
           (members_in_all + size) * sizeof(Answer *) + 16 * CACHE_LINE;
}

static Split describe_column(const Splits *splits, size_t column, Answer *labels) {
    Answer names[MAX_ANSWERS + 1];
    memset(names, 0xFF, (size_t)splits->table->answers);
    names[WINNING_ANSWER] = WINNING_ANSWER;
    Split split = {.labels = labels, .guess = splits->table->guesses[column]};
    memset(labels + splits->label_bytes - sizeof(uint64_t), 0, sizeof(uint64_t));
    for (size_t i = 0; i < splits->size; i++) {
        Answer answer = splits->rows[i][column];
        if (names[answer] == 0xFF) {
            names[answer] = ++split.parts;
        }
        labels[i] = names[answer];
    }
    split.wins = column < splits->table->winning_columns &&
                 memchr(labels, WINNING_ANSWER, splits->size) != NULL;
    uint64_t hash = 0;
    for (size_t i = 0; i < splits->label_bytes; i += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, labels + i, sizeof word);
        hash = (hash ^ hash >> 29 ^ word) * 0x9E3779B97F4A7C15;
    }
    split.hash = (uint32_t)(hash >> 32);
    return split;
}

static void add_split(Splits *splits, Split split) {
    const Code *codes = splits->table->codes;
    size_t slot = split.hash & (splits->slot_count - 1);
    for (; splits->slots[slot] != 0; slot = (slot + 1) & (splits->slot_count - 1)) {
        Split *twin = &splits->splits[splits->slots[slot] - 1];
        if (twin->hash == split.hash && memcmp(twin->labels, split.labels, splits->size) == 0) {
            twin->guess = codes[split.guess] < codes[twin->guess] ? split.guess : twin->guess;
            return;
        }
    }
    splits->splits[splits->count++] = split;
    splits->slots[slot] = (uint32_t)splits->count;
}

static void collect_splits(Splits *splits, bool must_win) {
    memset(splits->slots, 0, splits->slot_count * sizeof *splits->slots);
    for (size_t column = 0; column < splits->table->columns; column++) {
        Answer *labels = splits->labels + splits->count * splits->label_bytes;
        Split split = describe_column(splits, column, labels);
        if (split.wins || (split.parts > 1 && !must_win)) {
            add_split(splits, split);
        }
    }
}

static size_t rank_of(const Split *split) {
    return split->wins ? 0 : MAX_ANSWERS - split->parts;
}

/* A counting sort: the guesses that may win, then the others by falling parts. */
static void order_splits(const Splits *splits, uint32_t *order) {
    uint32_t places[MAX_ANSWERS + 1] = {0};
    for (size_t i = 0; i < splits->count; i++) {
        places[rank_of(&splits->splits[i]) + 1]++;
    }
    for (size_t rank = 1; rank < MAX_ANSWERS; rank++) {
        places[rank] += places[rank - 1];
    }
    for (size_t i = 0; i < splits->count; i++) {
        order[places[rank_of(&splits->splits[i])]++] = (uint32_t)i;
    }
}

Table table_narrow(const Table *table, const Member *members, size_t size, bool must_win,
                   Scratch *scratch) {
    size_t most_stride = row_stride(table->columns);
    const Answer **rows = scratch_take(scratch, members[size - 1] + 1U, sizeof *rows);
    Guess *guesses = scratch_take(scratch, most_stride, sizeof *guesses);
    uint8_t *ceilings = scratch_take(scratch, blocks_for(table->columns), 1);
    Answer *answers = scratch_take(scratch, size, most_stride);

    Splits splits = {.table = table,
                     .size = size,
                     .label_bytes = round_up(size, sizeof(uint64_t)),
                     .slot_count = slots_for(table->columns)};
    splits.rows = scratch_take(scratch, size, sizeof *splits.rows);
    splits.labels = scratch_take(scratch, table->columns, splits.label_bytes);
    splits.splits = scratch_take(scratch, table->columns, sizeof(Split));
    splits.slots = scratch_take(scratch, splits.slot_count, sizeof *splits.slots);
    uint32_t *order = scratch_take(scratch, table->columns, sizeof *order);
    for (size_t i = 0; i < size; i++) {
        splits.rows[i] = table->rows[members[i]];
    }
    collect_splits(&splits, must_win);
    order_splits(&splits, order);

    size_t stride = row_stride(splits.count);
    uint8_t ceiling = 0;
    for (size_t column = blocks_for(splits.count) * BLOCK; column-- > 0;) {
        const Split *split =
            &splits.splits[order[column < splits.count ? column : splits.count - 1]];
        ceiling = split->parts > ceiling ? split->parts : ceiling;
        ceilings[column / BLOCK] = ceiling;
        guesses[column] = split->guess;
        const Answer *labels = split->labels;
        for (size_t i = 0; i < size; i++) {
            answers[i * stride + column] = labels[i];
        }
    }
    for (size_t i = 0; i < size; i++) {
        rows[members[i]] = answers + i * stride;
    }
    scratch->top = (char *)answers + size * stride;
    return (Table){.rows = rows,
                   .guesses = guesses,
                   .codes = table->codes,
                   .ceilings = ceilings,
                   .columns = splits.count,
                   .winning_columns = size,
                   .size = size,
                   .answers = ceiling + 1};
}
