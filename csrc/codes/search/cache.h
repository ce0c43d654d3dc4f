/* What is known about sets of secrets. An entry holds its whole set, so a hit
 * is never a coincidence of hashes. A full cache forgets its smallest sets. */
#ifndef ZAIDIMAS_CODES_SEARCH_CACHE_H
#define ZAIDIMAS_CODES_SEARCH_CACHE_H

#include "codes/search/bounds.h"
#include "codes/search/table.h"

/* As the width of a search: it tries every guess. */
enum { EXHAUSTIVE = UINT16_MAX };

typedef struct {
    Secrets secrets;
    int guesses; /* left, or UNLIMITED */
    uint64_t hash;
} CacheKey;

typedef struct {
    Cost lower; /* no search of `width` or less finds a lower total */
    Cost upper; /* the total of some strategy, or UNREACHABLE */
    Code guess; /* that strategy's first guess */
    uint16_t width;
    Fanout fanout;
} Knowledge;

typedef struct Cache Cache;

enum { CACHE_LEAST_BYTES = 16 << 10 };

/* A cache of about `bytes` in all, less if the system refuses, or NULL with the budget stopped.
 * Memory that it has not needed yet stays untouched. Several threads may use a shared one. */
Cache *cache_new(Budget *budget, size_t bytes, bool is_shared);

CacheKey key_new(Secrets secrets, int guesses);

/* Fills in what a search of that width may rely on, if the set is there. */
bool cache_find(Cache *cache, const CacheKey *key, int width, Knowledge *known);

/* Adds to what the cache knows, keeping the better of each bound. */
void cache_store(Cache *cache, const CacheKey *key, const Knowledge *known);

#endif
