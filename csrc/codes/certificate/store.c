#include "codes/certificate/store.h"

#include <string.h>

#include "codes/search/cache.h"

enum { BYTES_PER_BUCKET = 256 };

Store store_new(Budget *budget, size_t bytes, size_t sets) {
    Store store = {.budget = budget,
                   .next = budget_take(budget, 1, bytes),
                   .bytes_left = bytes,
                   .bucket_count = smaller(bytes / BYTES_PER_BUCKET, sets) + 1};
    store.buckets = budget_take(budget, store.bucket_count, sizeof(void *));
    return store;
}

void *store_take(Store *store, size_t bytes) {
    bytes = round_up(bytes, sizeof(uint64_t));
    if (bytes > store->bytes_left) {
        budget_stop(store->budget, STOP_MEMORY);
        return NULL;
    }
    store->bytes_left -= bytes;
    store->next += bytes;
    return store->next - bytes;
}

Bound *store_new_bound(Store *store, Secrets secrets, int left, uint32_t total) {
    size_t bytes = secrets.size * sizeof(Member);
    Bound *bound = store_take(store, sizeof(Bound) + bytes);
    if (bound != NULL) {
        *bound = (Bound){.total = total,
                         .left = left,
                         .demands = secrets.demands,
                         .size = (uint16_t)secrets.size};
        memcpy(bound->members, secrets.members, bytes);
    }
    return bound;
}

static bool is_for(const Bound *bound, Secrets secrets, int left) {
    return bound->size == secrets.size && bound->left == left &&
           demands_are_equal(bound->demands, secrets.demands) &&
           memcmp(bound->members, secrets.members, secrets.size * sizeof(Member)) == 0;
}

Bound **store_place(const Store *store, Secrets secrets, int left) {
    uint64_t hash = key_new(secrets, left).hash;
    Bound **at = &store->buckets[(hash >> 32) * store->bucket_count >> 32];
    while (*at != NULL && !is_for(*at, secrets, left)) {
        at = &(*at)->next_in_bucket;
    }
    return at;
}
