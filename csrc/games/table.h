/* The transposition table: a growing map from whole positions to what is known of them.
 *
 * It keeps every key in full, so a collision of hashes costs time and never a
 * wrong answer. It forgets nothing; when it can grow no more, the search ends. */
#ifndef ZAIDIMAS_GAMES_TABLE_H
#define ZAIDIMAS_GAMES_TABLE_H

#include "base/budget.h"

typedef struct {
    Budget *budget;
    size_t key_words;
    size_t slot_words; /* a slot is the key, then the value, which is 0 in a free one */
    size_t capacity;
    size_t count;
    uint64_t *slots;
} PositionTable;

/* Returns false, with the budget stopped, if memory is short. */
bool position_table_open(PositionTable *table, Budget *budget, size_t key_words);

/* The value of a key, or 0 if it has none. */
uint64_t position_table_find(const PositionTable *table, const uint64_t *key);

/* Sets the value of a key. It must not be 0. Stops the budget if memory is short. */
void position_table_put(PositionTable *table, const uint64_t *key, uint64_t value);

#endif
