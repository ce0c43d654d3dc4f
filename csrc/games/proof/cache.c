#include "games/proof/cache.h"

#include <string.h>

enum {
    CLUSTER_SLOTS = 4,
    FIRST_CLUSTERS = 32,
    GROWTH = 4,
    CLUSTERS_PER_EVICTION = 16, /* more evictions than this make a cache crowded */
    SLOTS_PER_POLL = 1 << 12,
};

typedef struct {
    uint64_t words[2];
    uint32_t tag;
    uint32_t work; /* 0 in a free slot */
    char record[];
} Slot;

static size_t slot_size(const GameCache *cache) {
    return sizeof(Slot) + cache->record_size;
}

static Slot *slot_at(const GameCache *cache, char *slots, size_t index) {
    return (Slot *)(void *)(slots + index * slot_size(cache));
}

static size_t cluster_of(const GameCache *cache, const PositionKey *key) {
    return (size_t)((hash_key(key) >> 32) * cache->clusters >> 32);
}

static Slot *slot_with(const GameCache *cache, size_t cluster, const PositionKey *key) {
    for (size_t i = 0; i < CLUSTER_SLOTS; i++) {
        Slot *slot = slot_at(cache, cache->slots, cluster * CLUSTER_SLOTS + i);
        if (slot->words[0] == key->words[0] && slot->words[1] == key->words[1] &&
            slot->tag == key->tag && slot->work != 0) {
            return slot;
        }
    }
    return NULL;
}

/* Frees the slot that cost the least work. The others lose as much, so that none stays for ever. */
static Slot *free_slot(GameCache *cache, size_t cluster) {
    Slot *cheapest = slot_at(cache, cache->slots, cluster * CLUSTER_SLOTS);
    for (size_t i = 1; i < CLUSTER_SLOTS; i++) {
        Slot *slot = slot_at(cache, cache->slots, cluster * CLUSTER_SLOTS + i);
        cheapest = slot->work < cheapest->work ? slot : cheapest;
    }
    uint32_t lost = cheapest->work;
    for (size_t i = 0; i < CLUSTER_SLOTS && lost != 0; i++) {
        Slot *slot = slot_at(cache, cache->slots, cluster * CLUSTER_SLOTS + i);
        slot->work = slot->work > lost ? slot->work - lost : 1;
    }
    if (lost != 0 && cache->can_grow) {
        atomic_fetch_add_explicit(&cache->evictions, 1, memory_order_relaxed);
    }
    cheapest->work = 0;
    return cheapest;
}

/* The lock of a cluster; or NULL if it cannot be had, and the cluster must be left alone. */
static Lock *lock_cluster(GameCache *cache, size_t cluster) {
    Lock *lock = &cache->locks[cluster % CACHE_LOCKS];
    return try_lock(lock) ? lock : NULL;
}

bool game_cache_open(GameCache *cache, Budget *budget, size_t record_size, size_t most_bytes) {
    cache->budget = budget;
    cache->record_size = record_size;
    cache->most_bytes = most_bytes;
    cache->clusters = FIRST_CLUSTERS;
    cache->can_grow = true;
    cache->slots = budget_take(budget, cache->clusters, CLUSTER_SLOTS * slot_size(cache));
    return cache->slots != NULL;
}

bool game_cache_find(GameCache *cache, const PositionKey *key, void *record) {
    size_t cluster = cluster_of(cache, key);
    Lock *lock = lock_cluster(cache, cluster);
    if (lock == NULL) {
        return false;
    }
    const Slot *slot = slot_with(cache, cluster, key);
    if (slot != NULL) {
        memcpy(record, slot->record, cache->record_size);
    }
    unlock(lock);
    return slot != NULL;
}

void game_cache_put(GameCache *cache, const PositionKey *key, const void *record, uint64_t work) {
    size_t cluster = cluster_of(cache, key);
    Lock *lock = lock_cluster(cache, cluster);
    if (lock == NULL) {
        return;
    }
    Slot *slot = slot_with(cache, cluster, key);
    slot = slot != NULL ? slot : free_slot(cache, cluster);
    uint64_t total = slot->work + (work > 0 ? work : 1);
    slot->words[0] = key->words[0];
    slot->words[1] = key->words[1];
    slot->tag = key->tag;
    slot->work = total < UINT32_MAX ? (uint32_t)total : UINT32_MAX;
    memcpy(slot->record, record, cache->record_size);
    unlock(lock);
}

uint64_t game_cache_remove(GameCache *cache, const PositionKey *key) {
    size_t cluster = cluster_of(cache, key);
    Lock *lock = lock_cluster(cache, cluster);
    if (lock == NULL) {
        return 0;
    }
    Slot *slot = slot_with(cache, cluster, key);
    uint64_t work = 0;
    if (slot != NULL) {
        work = slot->work;
        slot->work = 0;
    }
    unlock(lock);
    return work;
}

bool game_cache_is_crowded(const GameCache *cache) {
    size_t evictions = atomic_load_explicit(&cache->evictions, memory_order_relaxed);
    return cache->can_grow && evictions > cache->clusters / CLUSTERS_PER_EVICTION;
}

/* The old slots and the new must fit together, so the last step is a long one. */
static size_t next_clusters(const GameCache *cache) {
    size_t most = smaller(cache->most_bytes / (CLUSTER_SLOTS * slot_size(cache)), UINT32_MAX);
    if (cache->clusters <= most / GROWTH / GROWTH) {
        return GROWTH * cache->clusters;
    }
    return cache->clusters < most / 2 ? most - cache->clusters : 0;
}

void game_cache_grow(GameCache *cache) {
    if (!game_cache_is_crowded(cache)) {
        return;
    }
    size_t clusters = next_clusters(cache);
    size_t cluster_size = CLUSTER_SLOTS * slot_size(cache);
    char *slots = clusters > 0 ? memory_take(&cache->budget->memory, clusters, cluster_size) : NULL;
    if (slots == NULL) {
        cache->can_grow = false;
        return;
    }
    memory_prefer_huge_pages(slots, clusters * cluster_size);
    if (!budget_fetch_pages(cache->budget, slots, clusters * cluster_size)) {
        memory_give_back(&cache->budget->memory, slots);
        return;
    }
    char *old_slots = cache->slots;
    size_t old_count = cache->clusters * CLUSTER_SLOTS;
    cache->slots = slots;
    cache->clusters = clusters;
    for (size_t i = 0; i < old_count; i++) {
        const Slot *slot = slot_at(cache, old_slots, i);
        if (slot->work != 0) {
            PositionKey key = {{slot->words[0], slot->words[1]}, slot->tag};
            game_cache_put(cache, &key, slot->record, slot->work);
        }
        if (i % SLOTS_PER_POLL == 0 && !budget_spend(cache->budget, 0)) {
            break;
        }
    }
    memory_give_back(&cache->budget->memory, old_slots);
    atomic_store_explicit(&cache->evictions, 0, memory_order_relaxed);
}
