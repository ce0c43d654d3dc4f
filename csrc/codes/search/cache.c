/* The cache is cut into shards, each with a lock of its own. A shard is a log of
 * entries, and a hash index into it that doubles as the log grows. */
#include "codes/search/cache.h"

#include <string.h>

#include "base/spin_lock.h"

enum {
    MOST_SHARDS = 64,
    LEAST_SHARD_BYTES = 4 << 20,
    MOST_SHARD_BYTES = 1 << 30,
    FIRST_SLOTS = 256,
    SIZE_CLASSES = 17,
};

typedef struct {
    Knowledge known; /* its lower bound is the latest beam's, if its width is not 0 */
    Demands demands;
    Cost proved;  /* the lower bound that holds at any width */
    uint32_t tag; /* the hash's low half */
    uint16_t size;
    uint16_t guesses;
    Member members[];
} Entry;

typedef struct {
    uint32_t tag;
    uint32_t end; /* where the entry's header ends in the log; 0 in an empty slot */
} Slot;

typedef struct {
    _Alignas(CACHE_LINE) atomic_flag lock;
    Slot *slots;
    char *log;
    size_t slot_count;
    size_t used;
    size_t entries;
} Shard;

struct Cache {
    bool is_shared;
    size_t shard_count;
    size_t most_slots;
    size_t log_bytes;
    Shard shards[];
};

static size_t entry_bytes(size_t size) {
    return round_up(offsetof(Entry, members) + size * sizeof(Member), _Alignof(Entry));
}

static Entry *entry_at(const Shard *shard, size_t offset) {
    return (Entry *)(void *)(shard->log + offset);
}

static Cache *try_cache(Memory *memory, size_t bytes, bool is_shared) {
    size_t shard_count = 1;
    while (shard_count < MOST_SHARDS && bytes / shard_count / 2 >= LEAST_SHARD_BYTES) {
        shard_count *= 2;
    }
    size_t header = sizeof(Cache) + shard_count * sizeof(Shard);
    size_t shard_bytes = (bytes - header) / shard_count / CACHE_LINE * CACHE_LINE;
    shard_bytes = smaller(shard_bytes, MOST_SHARD_BYTES);
    Cache *cache = memory_take(memory, 1, header + shard_count * shard_bytes);
    if (cache == NULL) {
        return NULL;
    }
    *cache = (Cache){.is_shared = is_shared, .shard_count = shard_count, .most_slots = FIRST_SLOTS};
    while (2 * cache->most_slots * sizeof(Slot) <= shard_bytes / 3) {
        cache->most_slots *= 2;
    }
    cache->log_bytes = shard_bytes - cache->most_slots * sizeof(Slot);
    for (size_t i = 0; i < shard_count; i++) {
        Shard *shard = &cache->shards[i];
        atomic_flag_clear(&shard->lock);
        shard->log = (char *)cache + header + i * shard_bytes;
        shard->slots = (Slot *)(void *)(shard->log + cache->log_bytes);
        shard->slot_count = FIRST_SLOTS;
    }
    return cache;
}

Cache *cache_new(Budget *budget, size_t bytes, bool is_shared) {
    for (; bytes >= CACHE_LEAST_BYTES; bytes /= 2) {
        Cache *cache = try_cache(&budget->memory, bytes, is_shared);
        if (cache != NULL) {
            return cache;
        }
    }
    budget_stop(budget, STOP_MEMORY);
    return NULL;
}

CacheKey key_new(Secrets secrets, int guesses) {
    const uint64_t multiplier = 0x9E3779B97F4A7C15;
    uint64_t demands[2] = {0};
    memcpy(demands, &secrets.demands, sizeof secrets.demands);
    uint64_t hash = (uint64_t)guesses + (demands[0] * multiplier + demands[1]) * multiplier;
    uint32_t i = 0;
    for (uint64_t four = 0; i + 4 <= secrets.size; i += 4) {
        memcpy(&four, secrets.members + i, sizeof four);
        hash = (hash + four) * multiplier;
        hash ^= hash >> 32;
    }
    for (; i < secrets.size; i++) {
        hash = (hash + secrets.members[i]) * multiplier;
    }
    hash = (hash ^ hash >> 32) * multiplier;
    return (CacheKey){.secrets = secrets, .guesses = guesses, .hash = hash ^ hash >> 32};
}

static Shard *enter(Cache *cache, const CacheKey *key) {
    Shard *shard = &cache->shards[key->hash >> 32 & (cache->shard_count - 1)];
    if (cache->is_shared) {
        spin_lock(&shard->lock);
    }
    return shard;
}

static void leave(Shard *shard) {
    spin_unlock(&shard->lock);
}

static Entry *look_up(const Shard *shard, const CacheKey *key) {
    uint32_t tag = (uint32_t)key->hash;
    size_t mask = shard->slot_count - 1;
    for (size_t i = tag & mask; shard->slots[i].end != 0; i = (i + 1) & mask) {
        if (shard->slots[i].tag != tag) {
            continue;
        }
        Entry *entry = entry_at(shard, shard->slots[i].end - sizeof(Entry));
        if (entry->size == key->secrets.size && entry->guesses == key->guesses &&
            demands_are_equal(entry->demands, key->secrets.demands) &&
            memcmp(entry->members, key->secrets.members, key->secrets.size * sizeof(Member)) == 0) {
            return entry;
        }
    }
    return NULL;
}

static void index_entry(Shard *shard, size_t offset) {
    uint32_t tag = entry_at(shard, offset)->tag;
    size_t mask = shard->slot_count - 1;
    size_t i = tag & mask;
    while (shard->slots[i].end != 0) {
        i = (i + 1) & mask;
    }
    shard->slots[i] = (Slot){.tag = tag, .end = (uint32_t)(offset + sizeof(Entry))};
    shard->entries++;
}

/* Closes up the log over the sets below `least_size`, and indexes the rest afresh. */
static void rebuild(Shard *shard, size_t least_size) {
    size_t old_used = shard->used;
    memset(shard->slots, 0, shard->slot_count * sizeof(Slot));
    shard->used = 0;
    shard->entries = 0;
    for (size_t offset = 0, bytes = 0; offset < old_used; offset += bytes) {
        const Entry *entry = entry_at(shard, offset);
        bytes = entry_bytes(entry->size);
        if (entry->size >= least_size) {
            memmove(entry_at(shard, shard->used), entry, bytes);
            index_entry(shard, shard->used);
            shard->used += bytes;
        }
    }
}

/* The least power of two such that the sets of that size and up fill at most half a shard. */
static size_t least_size_to_keep(const Cache *cache, const Shard *shard) {
    size_t bytes[SIZE_CLASSES] = {0};
    size_t entries[SIZE_CLASSES] = {0};
    for (size_t offset = 0; offset < shard->used;) {
        unsigned size = entry_at(shard, offset)->size;
        for (int power = 0; size >> power > 0; power++) {
            bytes[power] += entry_bytes(size);
            entries[power]++;
        }
        offset += entry_bytes(size);
    }
    int power = 0;
    while (bytes[power] > cache->log_bytes / 2 || entries[power] > cache->most_slots / 4) {
        power++;
    }
    return (size_t)1 << power;
}

static void merge(Entry *entry, const Knowledge *new) {
    Knowledge *old = &entry->known;
    if (new->width == EXHAUSTIVE) {
        entry->proved = new->lower > entry->proved ? new->lower : entry->proved;
    } else if (new->width != old->width || new->lower > old->lower) {
        old->lower = new->lower;
        old->width = new->width;
    }
    if (new->upper < old->upper) {
        old->upper = new->upper;
        old->guess = new->guess;
    }
}

static void append(const Cache *cache, Shard *shard, const CacheKey *key, const Knowledge *known) {
    size_t bytes = entry_bytes(key->secrets.size);
    if (bytes > cache->log_bytes / 2) {
        return;
    }
    bool is_crowded = shard->entries >= shard->slot_count / 2;
    if (shard->used + bytes > cache->log_bytes ||
        (is_crowded && shard->slot_count == cache->most_slots)) {
        rebuild(shard, least_size_to_keep(cache, shard));
    } else if (is_crowded) {
        shard->slot_count *= 2;
        rebuild(shard, 0);
    }
    Entry *entry = entry_at(shard, shard->used);
    *entry = (Entry){.known = *known,
                     .demands = key->secrets.demands,
                     .tag = (uint32_t)key->hash,
                     .size = (uint16_t)key->secrets.size,
                     .guesses = (uint16_t)key->guesses};
    entry->known.width = 0;
    merge(entry, known);
    memcpy(entry->members, key->secrets.members, key->secrets.size * sizeof(Member));
    index_entry(shard, shard->used);
    shard->used += bytes;
}

bool cache_find(Cache *cache, const CacheKey *key, int width, Knowledge *known) {
    Shard *shard = enter(cache, key);
    const Entry *entry = look_up(shard, key);
    if (entry != NULL) {
        *known = entry->known;
        if (known->width < width || known->lower <= entry->proved) {
            known->lower = entry->proved;
            known->width = EXHAUSTIVE;
        }
        known->lower = known->lower < known->upper ? known->lower : known->upper;
    }
    leave(shard);
    return entry != NULL;
}

void cache_store(Cache *cache, const CacheKey *key, const Knowledge *known) {
    Shard *shard = enter(cache, key);
    Entry *entry = look_up(shard, key);
    if (entry != NULL) {
        merge(entry, known);
    } else {
        append(cache, shard, key, known);
    }
    leave(shard);
}
