/* The cache grows by linear hashing. Of 2^n + k clusters, the first k have each been split in two
 * by one more bit of the hash. So it grows a cluster at a time, and no thread has to wait for it.
 * A record that is put while its cluster splits may land in the wrong half, and is then forgotten.
 */
#include "games/proof/cache.h"

#include <string.h>

#include "games/proof/lock.h"

enum {
    CLUSTER_SLOTS = 6,
    FIRST_CLUSTERS = 32,
    /* It grows by so many for each record that it loses. With 4 it took less memory, and
       the search for threats a sixth more nodes. */
    CLUSTERS_PER_EVICTION = 12,
    MOST_BYTES_PER_GROWTH = MEGABYTE / 4,
};

typedef struct {
    uint64_t words[2];
    uint32_t tag;
    uint32_t work; /* 0 in a free slot */
} Slot;

/* It has a lock of its own, so that threads share a line of memory only when they share a key. */
typedef struct {
    Lock lock;
    Slot slots[CLUSTER_SLOTS];
    char records[];
} Cluster;

static int highest_bit(size_t number) {
    return 63 - __builtin_clzll(number);
}

/* The greatest power of two that is no larger. */
static size_t power_within(size_t number) {
    return (size_t)1 << highest_bit(number);
}

static int segment_of(size_t index) {
    return index < FIRST_CLUSTERS ? 0 : highest_bit(index / FIRST_CLUSTERS) + 1;
}

static Cluster *cluster_at(const GameCache *cache, size_t index) {
    size_t place = index < FIRST_CLUSTERS ? index : index - power_within(index);
    return (Cluster *)(void *)(cache->segments[segment_of(index)] + place * cache->cluster_size);
}

static char *record_in(const GameCache *cache, Cluster *cluster, const Slot *slot) {
    return cluster->records + (size_t)(slot - cluster->slots) * cache->record_size;
}

static size_t index_of(const PositionKey *key, size_t clusters) {
    size_t half = power_within(clusters);
    size_t index = (size_t)(hash_key(key) >> 32) & (2 * half - 1);
    return index < clusters ? index : index - half;
}

static Cluster *cluster_of(const GameCache *cache, const PositionKey *key) {
    size_t clusters = atomic_load_explicit(&cache->clusters, memory_order_acquire);
    return cluster_at(cache, index_of(key, clusters));
}

/* The cluster of a key, locked; or NULL if the lock cannot be had. */
static Cluster *enter(GameCache *cache, const PositionKey *key) {
    Cluster *cluster = cluster_of(cache, key);
    return try_lock(&cluster->lock) ? cluster : NULL;
}

static Slot *slot_with(Cluster *cluster, const PositionKey *key) {
    for (Slot *slot = cluster->slots; slot < cluster->slots + CLUSTER_SLOTS; slot++) {
        if (slot->words[0] == key->words[0] && slot->words[1] == key->words[1] &&
            slot->tag == key->tag && slot->work != 0) {
            return slot;
        }
    }
    return NULL;
}

/* Frees the slot that cost the least work. The others lose as much, so that none stays for ever. */
static Slot *free_slot(GameCache *cache, Cluster *cluster) {
    Slot *cheapest = cluster->slots;
    for (Slot *slot = cluster->slots; slot < cluster->slots + CLUSTER_SLOTS; slot++) {
        cheapest = slot->work < cheapest->work ? slot : cheapest;
    }
    uint32_t lost = cheapest->work;
    if (lost != 0) {
        for (Slot *slot = cluster->slots; slot < cluster->slots + CLUSTER_SLOTS; slot++) {
            slot->work = slot->work > lost ? slot->work - lost : 1;
        }
        cheapest->work = 0;
        atomic_fetch_add_explicit(&cache->evictions, 1, memory_order_relaxed);
    }
    return cheapest;
}

bool game_cache_open(GameCache *cache, Budget *budget, size_t record_size, size_t most_bytes) {
    cache->budget = budget;
    cache->record_size = record_size;
    cache->cluster_size = round_up(sizeof(Cluster) + CLUSTER_SLOTS * record_size, CACHE_LINE);
    cache->most_clusters = smaller(most_bytes / cache->cluster_size, INT32_MAX);
    cache->clusters = FIRST_CLUSTERS;
    cache->segments[0] = budget_take(budget, FIRST_CLUSTERS, cache->cluster_size);
    return cache->segments[0] != NULL;
}

void game_cache_prefetch(const GameCache *cache, const PositionKey *key) {
    const char *cluster = (const char *)cluster_of(cache, key);
    for (size_t offset = 0; offset < sizeof(Cluster); offset += CACHE_LINE) {
        __builtin_prefetch(cluster + offset);
    }
}

bool game_cache_find(GameCache *cache, const PositionKey *key, void *record) {
    Cluster *cluster = enter(cache, key);
    if (cluster == NULL) {
        return false;
    }
    const Slot *slot = slot_with(cluster, key);
    if (slot != NULL) {
        memcpy(record, record_in(cache, cluster, slot), cache->record_size);
    }
    unlock(&cluster->lock);
    return slot != NULL;
}

void game_cache_put(GameCache *cache, const PositionKey *key, const void *record, uint64_t work) {
    Cluster *cluster = enter(cache, key);
    if (cluster == NULL) {
        return;
    }
    Slot *slot = slot_with(cluster, key);
    slot = slot != NULL ? slot : free_slot(cache, cluster);
    uint64_t total = slot->work + (work > 0 ? work : 1);
    *slot = (Slot){{key->words[0], key->words[1]},
                   key->tag,
                   total < UINT32_MAX ? (uint32_t)total : UINT32_MAX};
    memcpy(record_in(cache, cluster, slot), record, cache->record_size);
    unlock(&cluster->lock);
}

uint64_t game_cache_remove(GameCache *cache, const PositionKey *key) {
    Cluster *cluster = enter(cache, key);
    if (cluster == NULL) {
        return 0;
    }
    Slot *slot = slot_with(cluster, key);
    uint64_t work = 0;
    if (slot != NULL) {
        work = slot->work;
        slot->work = 0;
    }
    unlock(&cluster->lock);
    return work;
}

/* Takes the memory for the next cluster, if that begins a segment. Returns false if there is none.
 */
static bool make_room(GameCache *cache, size_t clusters) {
    char **segment = &cache->segments[segment_of(clusters)];
    if (*segment == NULL) {
        size_t count = smaller(clusters, cache->most_clusters - clusters);
        *segment = memory_take(&cache->budget->memory, count, cache->cluster_size);
        if (*segment == NULL) {
            cache->most_clusters = clusters;
            return false;
        }
        memory_prefer_huge_pages(*segment, count * cache->cluster_size);
    }
    return true;
}

/* Adds a cluster, and moves its records to it. Returns false if their old one cannot be locked. */
static bool split(GameCache *cache, size_t clusters) {
    Cluster *old = cluster_at(cache, clusters - power_within(clusters));
    Cluster *fresh = cluster_at(cache, clusters);
    unlock(&fresh->lock); /* The first write may wait for a page, so it comes before the lock. */
    if (!try_lock(&old->lock)) {
        return false;
    }
    Slot *vacant = fresh->slots;
    for (Slot *slot = old->slots; slot < old->slots + CLUSTER_SLOTS; slot++) {
        PositionKey key = {{slot->words[0], slot->words[1]}, slot->tag};
        if (slot->work != 0 && index_of(&key, clusters + 1) == clusters) {
            memcpy(record_in(cache, fresh, vacant), record_in(cache, old, slot),
                   cache->record_size);
            *vacant++ = *slot;
            slot->work = 0;
        }
    }
    atomic_store_explicit(&cache->clusters, clusters + 1, memory_order_release);
    unlock(&old->lock);
    return true;
}

void game_cache_grow(GameCache *cache) {
    size_t clusters = atomic_load_explicit(&cache->clusters, memory_order_relaxed);
    size_t evictions = atomic_load_explicit(&cache->evictions, memory_order_relaxed);
    size_t wanted = CLUSTERS_PER_EVICTION * smaller(evictions, INT32_MAX / CLUSTERS_PER_EVICTION);
    size_t end = smaller(smaller(wanted, cache->most_clusters),
                         clusters + MOST_BYTES_PER_GROWTH / cache->cluster_size);
    while (clusters < end && make_room(cache, clusters) && split(cache, clusters)) {
        clusters++;
    }
}
