#include "codes/table_proof/lemmas.h"

#include <string.h>

#include "base/bits.h"

/* Of the memory, one part in so many goes to the buckets, and as much to the stack of premises. */
enum { POINTER_SHARE = 32 };

Lemmas lemmas_new(const Problem *problem, size_t bytes, Budget *budget) {
    size_t secrets = problem->secrets->count;
    size_t pointers = bytes / POINTER_SHARE / sizeof(void *) + 1;
    char *room = budget_take(budget, 1, bytes);
    Lemmas lemmas = {.budget = budget,
                     .room = {room, room != NULL ? room + bytes : NULL},
                     .bucket_count = smaller(pointers, secrets * secrets * problem->guesses->count),
                     .cited = budget_take(budget, pointers, sizeof(void *)),
                     .cited_capacity = pointers,
                     .marks = budget_take(budget, words_for(secrets), sizeof(uint64_t)),
                     .members = budget_take(budget, secrets, sizeof(Member)),
                     .secrets = secrets};
    lemmas.buckets = budget_take(budget, lemmas.bucket_count, sizeof(void *));
    return lemmas;
}

void *lemmas_take(Lemmas *lemmas, size_t count, size_t size) {
    size_t bytes = round_up(count * size, sizeof(uint64_t));
    if (bytes > scratch_left(&lemmas->room)) {
        budget_stop(lemmas->budget, STOP_MEMORY);
        return NULL;
    }
    lemmas->room.top += bytes;
    return lemmas->room.top - bytes;
}

static bool is_for(const TableLemma *lemma, Secrets secrets, int within) {
    return lemma->size == secrets.size && lemma->within == within &&
           memcmp(lemma->members, secrets.members, secrets.size * sizeof(Member)) == 0;
}

TableLemma **lemmas_place(const Lemmas *lemmas, Secrets secrets, int within) {
    uint64_t hash = key_new(secrets, within % UNLIMITED).hash;
    TableLemma **at = &lemmas->buckets[(hash >> 32) * lemmas->bucket_count >> 32];
    while (*at != NULL && !is_for(*at, secrets, within)) {
        at = &(*at)->next_in_bucket;
    }
    return at;
}

TableLemma *lemma_new(Lemmas *lemmas, Secrets secrets, int within) {
    size_t bytes = secrets.size * sizeof(Member);
    TableLemma *lemma = lemmas_take(lemmas, 1, sizeof(TableLemma) + bytes);
    if (lemma != NULL) {
        lemma->within = within;
        lemma->size = (uint16_t)secrets.size;
        memcpy(lemma->members, secrets.members, bytes);
    }
    return lemma;
}

void lemmas_cite(Lemmas *lemmas, TableLemma *premise) {
    if (lemmas->cited_count == lemmas->cited_capacity) {
        budget_stop(lemmas->budget, STOP_MEMORY);
    } else if (premise != NULL) {
        lemmas->cited[lemmas->cited_count++] = premise;
    }
}

void lemma_take_premises(Lemmas *lemmas, TableLemma *lemma, size_t first) {
    lemma->premises = lemmas_take(lemmas, lemmas->cited_count - first, sizeof(void *));
    lemma->premise_count = 0;
    for (size_t i = first; i < lemmas->cited_count && lemma->premises != NULL; i++) {
        lemma->premises[lemma->premise_count++] = lemmas->cited[i];
    }
    lemmas->cited_count = first;
}

/* ---- Cores ---- */

/* The marked secrets, which lose their marks. They last until the next call. */
static Secrets take_marked(Lemmas *lemmas) {
    Secrets secrets = {.members = lemmas->members};
    for (size_t word = 0; word < words_for(lemmas->secrets); word++) {
        for (uint64_t *bits = &lemmas->marks[word]; *bits != 0; *bits &= *bits - 1) {
            lemmas->members[secrets.size++] =
                (Member)(word * WORD_BITS + (size_t)__builtin_ctzll(*bits));
        }
    }
    return secrets;
}

static TableLemma *lemma_of_core(Lemmas *lemmas, const CoreStep **step, int within);

/* Reads a core from its opening to past its close. Cites its inner cores, and returns its secrets.
 */
static Secrets read_core(Lemmas *lemmas, const CoreStep **step, int within) {
    size_t first = lemmas->cited_count;
    for (++*step; (*step)->kind == CORE_OPENS;) {
        lemmas_cite(lemmas, lemma_of_core(lemmas, step, within - 1));
    }
    for (; (*step)->kind == CORE_CONFLICT; ++*step) {
        set_bit(lemmas->marks, (*step)->one);
        set_bit(lemmas->marks, (*step)->other);
    }
    ++*step;
    for (size_t i = first; i < lemmas->cited_count; i++) {
        for (size_t j = 0; j < lemmas->cited[i]->size; j++) {
            set_bit(lemmas->marks, lemmas->cited[i]->members[j]);
        }
    }
    return take_marked(lemmas);
}

static TableLemma *lemma_of_core(Lemmas *lemmas, const CoreStep **step, int within) {
    size_t first = lemmas->cited_count;
    Secrets secrets = read_core(lemmas, step, within);
    TableLemma **place = lemmas_place(lemmas, secrets, within);
    TableLemma *lemma = *place;
    if (lemma == NULL || lemma->least != UNREACHABLE) {
        lemma = lemma_new(lemmas, secrets, within);
        *place = *place != NULL ? *place : lemma;
    }
    if (lemma != NULL && lemma->least != UNREACHABLE) {
        lemma->least = UNREACHABLE;
        lemma_take_premises(lemmas, lemma, first);
    }
    lemmas->cited_count = first;
    return lemma;
}

void lemma_rest_on_core(Lemmas *lemmas, TableLemma *lemma, const CoreRecord *record, bool shrinks) {
    const CoreStep *step = record->steps;
    Secrets core = read_core(lemmas, &step, lemma->within);
    lemma_take_premises(lemmas, lemma, 0);
    if (shrinks) {
        lemma->size = (uint16_t)core.size;
        memcpy(lemma->members, core.members, core.size * sizeof(Member));
    }
}

/* ---- The order of the file ---- */

/* Appends a lemma to a list, after those of its premises that are not in it yet. Returns it. */
static TableLemma *append(TableLemma *last, TableLemma *lemma) {
    for (uint32_t i = 0; i < lemma->premise_count; i++) {
        last = lemma->premises[i]->number == 0 ? append(last, lemma->premises[i]) : last;
    }
    lemma->number = last->number + 1;
    lemma->next = NULL;
    return last->next = lemma;
}

const TableLemma *lemmas_in_order(TableLemma *claim) {
    TableLemma before_all = {0};
    append(&before_all, claim);
    return before_all.next;
}
