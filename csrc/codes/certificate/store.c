#include "codes/certificate/store.h"

#include <string.h>

enum { CELLS_PER_SLOT = 128, SLOTS_PER_BUCKET = 2, LEAST_SLOTS = 1024 };

/* Holds the total of the last set whose fingerprint led here. */
struct Slot {
    uint64_t high;
    uint32_t low;
    uint32_t total;
};

Store store_new(Budget *budget, size_t bytes, size_t cells) {
    size_t slots = smaller(bytes / 2 / sizeof(Slot), cells / CELLS_PER_SLOT + LEAST_SLOTS) + 1;
    size_t rest = bytes - (slots - 1) * sizeof(Slot);
    size_t buckets = slots / SLOTS_PER_BUCKET + 1;
    Store store = {.budget = budget,
                   .next = budget_take(budget, 1, rest),
                   .bytes_left = rest,
                   .slots = budget_take(budget, slots, sizeof(Slot)),
                   .slot_count = slots,
                   .buckets = budget_take(budget, buckets, sizeof(void *)),
                   .bucket_count = buckets};
    if (store.slots != NULL) {
        memory_prefer_huge_pages(store.slots, slots * sizeof(Slot));
    }
    return store;
}

void *store_copy(Store *store, const void *block, size_t bytes) {
    size_t taken = round_up(bytes, sizeof(uint64_t));
    if (taken > store->bytes_left) {
        budget_stop(store->budget, STOP_MEMORY);
        return NULL;
    }
    store->bytes_left -= taken;
    store->next += taken;
    return memcpy(store->next - taken, block, bytes);
}

static size_t place_among(Fingerprint print, size_t count) {
    return (size_t)((print.high >> 32) * count >> 32);
}

static Slot *slot_for(const Store *store, Fingerprint print) {
    return &store->slots[place_among(print, store->slot_count)];
}

/* The place that holds the set's lemma, or else NULL. */
static Lemma **lemma_place(const Store *store, Fingerprint print) {
    Lemma **at = &store->buckets[place_among(print, store->bucket_count)];
    while (*at != NULL && ((*at)->print.high != print.high || (*at)->print.low != print.low)) {
        at = &(*at)->next_in_bucket;
    }
    return at;
}

void store_note(Store *store, Fingerprint print, uint32_t total) {
    *slot_for(store, print) = (Slot){print.high, print.low, total};
}

uint32_t store_total(Store *store, Fingerprint print) {
    const Slot *slot = slot_for(store, print);
    if (slot->high == print.high && slot->low == print.low) {
        return slot->total;
    }
    const Lemma *lemma = *lemma_place(store, print);
    return lemma != NULL ? lemma->bound.total : 0;
}

Lemma *store_raise(Store *store, Fingerprint print, Bound bound) {
    Lemma **place = lemma_place(store, print);
    if (*place == NULL) {
        *place = store_copy(store, &(Lemma){.print = print}, sizeof(Lemma));
    }
    Lemma *lemma = *place;
    if (lemma != NULL && lemma->bound.total < bound.total) {
        lemma->bound = bound;
        store_note(store, print, bound.total);
    }
    return lemma;
}
