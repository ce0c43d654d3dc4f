/* A map from whole positions to records of one size, which any number of threads may share.
 *
 * It keeps every key in full, so it may forget a record but never returns a wrong one. It starts
 * small and grows while it is in use, up to a limit; a new record replaces one that took little
 * work to make. */
#ifndef ZAIDIMAS_GAMES_PROOF_CACHE_H
#define ZAIDIMAS_GAMES_PROOF_CACHE_H

#include "base/budget.h"

enum { CACHE_SEGMENTS = 32 };

typedef struct {
    uint64_t words[2];
    uint32_t tag; /* whatever else tells positions apart, such as the side to move */
} PositionKey;

typedef struct {
    Budget *budget;
    size_t record_size;
    size_t cluster_size; /* a cluster is the few slots in which one key may be kept */
    size_t most_clusters;
    _Atomic size_t clusters;
    char *segments[CACHE_SEGMENTS]; /* each after the first doubles the room for clusters */
    _Atomic size_t evictions;       /* since it was opened */
} GameCache;

/* `cache` must be zeroed, and `record_size` a multiple of 8. Returns false, with the budget
 * stopped, if memory is short. */
bool game_cache_open(GameCache *cache, Budget *budget, size_t record_size, size_t most_bytes);

/* Begins to fetch the memory in which a key will be looked for. */
void game_cache_prefetch(const GameCache *cache, const PositionKey *key);

/* Copies out the record of a key, if there is one. */
bool game_cache_find(GameCache *cache, const PositionKey *key, void *record);

/* Sets the record of a key, and adds to the work that it has cost. */
void game_cache_put(GameCache *cache, const PositionKey *key, const void *record, uint64_t work);

/* Forgets the record of a key. Returns the work that it had cost, or 0 if there was none. */
uint64_t game_cache_remove(GameCache *cache, const PositionKey *key);

/* Grows a little, if it has been forgetting. Call it at every poll, on the one thread that may take
 * memory. The others may go on using the cache meanwhile. */
void game_cache_grow(GameCache *cache);

static inline uint64_t hash_key(const PositionKey *key) {
    uint64_t hash = (key->words[0] + key->tag) * 0x9E3779B97F4A7C15U;
    hash = (hash ^ hash >> 32 ^ key->words[1]) * 0xBF58476D1CE4E5B9U;
    return (hash ^ hash >> 32) * 0x94D049BB133111EBU;
}

#endif
