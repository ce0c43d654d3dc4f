/* The lemmas of a table's certificate, and the memory that holds them. */
#ifndef ZAIDIMAS_CODES_TABLE_PROOF_LEMMAS_H
#define ZAIDIMAS_CODES_TABLE_PROOF_LEMMAS_H

#include "codes/priced/conflicts.h"

/* As the guesses that are left: any number. */
enum { ANY_GUESSES = INT32_MAX };

/* The grounds of the spine's rule, as the file has them. */
typedef struct {
    Answer *answers; /* one for each useful guess */
    uint32_t answer_count;
    Member *steps; /* MAX_MEMBERS stands for a floor */
    uint32_t step_count;
} SpineGrounds;

/* With `within` guesses these secrets cost at least `least`; UNREACHABLE if they do not fit. */
typedef struct TableLemma {
    struct TableLemma *next_in_bucket;
    struct TableLemma *next; /* of those that wait for their grounds, and at last in the file */
    const struct TableLemma *parent;   /* the first that needed it, for the guess in `column` */
    const struct TableLemma *cited_by; /* the last that took it as a premise */
    struct TableLemma **premises;
    const SpineGrounds *spine; /* or NULL */
    Cost least;
    int32_t within;
    uint32_t column;
    uint32_t premise_count;
    uint32_t number; /* in the file, from 1 */
    uint16_t size;
    Member members[]; /* ascending, but in the spine's own order if it has one */
} TableLemma;

typedef struct {
    Budget *budget;
    Scratch room;
    TableLemma **buckets;
    size_t bucket_count;
    TableLemma **cited; /* a stack of the premises that have no list yet */
    size_t cited_count;
    size_t cited_capacity;
    uint64_t *marks; /* a bit for each secret; all 0 between uses */
    Member *members; /* room for all of them */
    size_t secrets;
} Lemmas;

static inline Secrets lemma_secrets(const TableLemma *lemma) {
    return (Secrets){.members = lemma->members, .size = lemma->size};
}

/* Room of about `bytes`, for the lemmas about a problem. Unusable if it stops the budget. */
Lemmas lemmas_new(const Problem *problem, size_t bytes, Budget *budget);

/* Zeroed memory that lasts as long as the lemmas; or NULL, and the budget has stopped. */
void *lemmas_take(Lemmas *lemmas, size_t count, size_t size);

/* The place that holds the lemma for this very set, or else NULL. */
TableLemma **lemmas_place(const Lemmas *lemmas, Secrets secrets, int within);

/* A lemma with no bound and no place yet; or NULL, and the budget has stopped. */
TableLemma *lemma_new(Lemmas *lemmas, Secrets secrets, int within);

/* Puts a premise on the stack. */
void lemmas_cite(Lemmas *lemmas, TableLemma *premise);

/* Gives a lemma the premises that lie on the stack from `first` on. */
void lemma_take_premises(Lemmas *lemmas, TableLemma *lemma, size_t first);

/* Gives a lemma the grounds of a recorded core, whose inner cores become lemmas. With `shrinks` its
 * set becomes the core. */
void lemma_rest_on_core(Lemmas *lemmas, TableLemma *lemma, const CoreRecord *record, bool shrinks);

/* Numbers the lemmas that a claim rests on, premises first, and returns the first of their list.
 * The claim ends it. */
const TableLemma *lemmas_in_order(TableLemma *claim);

#endif
