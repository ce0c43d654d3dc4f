/* The bounds that a certificate's writer has given to sets so far, and the memory that holds them.
 * Lemmas stay to the end. A floor may be forgotten, and is then worked out again. */
#ifndef ZAIDIMAS_CODES_CERTIFICATE_STORE_H
#define ZAIDIMAS_CODES_CERTIFICATE_STORE_H

#include "codes/certificate/fingerprint.h"
#include "codes/certificate/orbits.h"

enum { ANY_NUMBER = -1 }; /* of guesses left */

/* A set costs at least `total` with `left` guesses; NO_FLOOR if it does not fit. */
typedef struct {
    uint32_t total;
    int left;
} Bound;

/* A bound that the certificate states. Its set is those secrets of its parent's set that give
 * `answer` to `guess`. */
typedef struct Lemma {
    Bound bound;
    Fingerprint print;
    Secrets secrets;            /* none while the bound is one that pieces prove */
    const struct Lemma *parent; /* NULL for the claim */
    Code guess;
    Answer answer;
    const uint8_t *symmetries; /* each as generator_pack writes it */
    size_t symmetry_count;
    struct Lemma *next;
    struct Lemma *next_in_bucket;
} Lemma;

typedef struct Slot Slot;

typedef struct {
    Budget *budget;
    char *next;
    size_t bytes_left;
    Slot *slots;
    size_t slot_count;
    Lemma **buckets;
    size_t bucket_count;
} Store;

/* A store of about `bytes`, for a game with so many answers in its table. Unusable if it stops the
 * budget. */
Store store_new(Budget *budget, size_t bytes, size_t cells);

/* A copy that lasts as long as the store; or NULL, and the budget has stopped. */
void *store_copy(Store *store, const void *block, size_t bytes);

/* The total that was last noted for a set, or that its lemma has; or 0. */
uint32_t store_total(Store *store, Fingerprint print);

void store_note(Store *store, Fingerprint print, uint32_t total);

/* Gives a set a lemma with this bound, or raises the one that it has. NULL if the budget stops. */
Lemma *store_raise(Store *store, Fingerprint print, Bound bound);

#endif
