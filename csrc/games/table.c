#include "games/table.h"

enum { FIRST_CAPACITY = 256, SLOTS_PER_POLL = 1 << 14 };

static const size_t MAX_CAPACITY = UINT32_MAX;

bool position_table_open(PositionTable *table, Budget *budget, size_t key_words) {
    *table = (PositionTable){.budget = budget,
                             .key_words = key_words,
                             .slot_words = key_words + 1,
                             .capacity = FIRST_CAPACITY};
    table->slots = budget_take(budget, table->capacity, table->slot_words * sizeof(uint64_t));
    return table->slots != NULL;
}

static size_t home_of(const PositionTable *table, const uint64_t *key) {
    uint64_t hash = 0;
    for (size_t i = 0; i < table->key_words; i++) {
        hash = (hash ^ key[i]) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32;
    }
    return (size_t)((hash * 0xBF58476D1CE4E5B9U >> 32) * table->capacity >> 32);
}

static bool same_words(const uint64_t *a, const uint64_t *b, size_t count) {
    size_t i = 0;
    while (i < count && a[i] == b[i]) {
        i++;
    }
    return i == count;
}

static void copy_words(uint64_t *to, const uint64_t *from, size_t count) {
    for (size_t i = 0; i < count; i++) {
        to[i] = from[i];
    }
}

/* The slot that holds the key, or else the free one where it belongs. */
static uint64_t *slot_for(const PositionTable *table, const uint64_t *key) {
    for (size_t i = home_of(table, key);; i = i + 1 < table->capacity ? i + 1 : 0) {
        uint64_t *slot = table->slots + i * table->slot_words;
        if (slot[table->key_words] == 0 || same_words(slot, key, table->key_words)) {
            return slot;
        }
    }
}

/* Doubles the table, or takes all the memory that is left if that is still a gain. */
static bool grow(PositionTable *table) {
    size_t slot_size = table->slot_words * sizeof(uint64_t);
    size_t affordable = memory_left(&table->budget->memory) / slot_size;
    PositionTable grown = *table;
    grown.capacity = table->capacity < MAX_CAPACITY / 2 ? 2 * table->capacity : MAX_CAPACITY;
    grown.capacity = grown.capacity < affordable ? grown.capacity : affordable;
    if (grown.capacity < table->capacity + table->capacity / 8) {
        budget_stop(table->budget, STOP_MEMORY);
        return false;
    }
    grown.slots = budget_take(table->budget, grown.capacity, slot_size);
    for (size_t i = 0; i < table->capacity; i++) {
        if (grown.slots == NULL || (i % SLOTS_PER_POLL == 0 && !budget_spend(table->budget, 0))) {
            return false;
        }
        const uint64_t *slot = table->slots + i * table->slot_words;
        if (slot[table->key_words] != 0) {
            copy_words(slot_for(&grown, slot), slot, table->slot_words);
        }
    }
    memory_give_back(&table->budget->memory, table->slots);
    *table = grown;
    return true;
}

uint64_t position_table_find(const PositionTable *table, const uint64_t *key) {
    return slot_for(table, key)[table->key_words];
}

void position_table_put(PositionTable *table, const uint64_t *key, uint64_t value) {
    bool is_crowded = table->count >= table->capacity - table->capacity / 4;
    if (is_crowded && (budget_stopped(table->budget) || !grow(table))) {
        return;
    }
    uint64_t *slot = slot_for(table, key);
    table->count += slot[table->key_words] == 0;
    copy_words(slot, key, table->key_words);
    slot[table->key_words] = value;
}
