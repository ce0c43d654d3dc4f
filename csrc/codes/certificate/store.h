/* The bounds that a certificate's writer has given to sets so far, and the memory that holds them.
 * Unlike the search's cache it forgets nothing, since the checker will not either. */
#ifndef ZAIDIMAS_CODES_CERTIFICATE_STORE_H
#define ZAIDIMAS_CODES_CERTIFICATE_STORE_H

#include "codes/search/table.h"

enum { ANY_NUMBER = -1 }; /* of guesses left */

/* These secrets cost at least `total` with `left` guesses; NO_FLOOR if they do not fit. */
typedef struct Bound {
    struct Bound *next_in_bucket;
    uint32_t total;
    int32_t left;
    Demands demands;
    uint16_t size;
    bool is_lemma;    /* the total is above the set's floor */
    Member members[]; /* ascending places among the problem's secrets */
} Bound;

typedef struct {
    Budget *budget;
    char *next;
    size_t bytes_left;
    Bound **buckets;
    size_t bucket_count;
} Store;

static inline Secrets bound_secrets(const Bound *bound) {
    return (Secrets){bound->members, bound->size, bound->demands};
}

/* A store of about `bytes`, for at most about `sets`. Unusable if it stops the budget. */
Store store_new(Budget *budget, size_t bytes, size_t sets);

/* Zeroed memory that lasts as long as the store; or NULL, and the budget has stopped. */
void *store_take(Store *store, size_t bytes);

/* A bound that is not in the table yet; or NULL, and the budget has stopped. */
Bound *store_new_bound(Store *store, Secrets secrets, int left, uint32_t total);

/* The place in the table that holds the bound for this very set, or else NULL. */
Bound **store_place(const Store *store, Secrets secrets, int left);

#endif
