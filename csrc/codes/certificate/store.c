#include "codes/certificate/store.h"

#include <string.h>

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

Bound *store_new_bound(Store *store, const uint16_t *members, size_t size, int left,
                       uint32_t total) {
    Bound *bound = store_take(store, sizeof(Bound) + size * sizeof *members);
    if (bound != NULL) {
        *bound = (Bound){.total = total, .left = left, .size = (uint16_t)size};
        memcpy(bound->members, members, size * sizeof *members);
    }
    return bound;
}

Bound **store_place(const Store *store, const uint16_t *members, size_t size, int left) {
    uint64_t hash = (uint64_t)left;
    for (size_t i = 0; i < size; i++) {
        hash = (hash + members[i]) * 0x9E3779B97F4A7C15;
    }
    Bound **at = &store->buckets[(hash >> 32) * store->bucket_count >> 32];
    while (*at != NULL && ((*at)->size != size || (*at)->left != left ||
                           memcmp((*at)->members, members, size * sizeof *members) != 0)) {
        at = &(*at)->next_in_bucket;
    }
    return at;
}
