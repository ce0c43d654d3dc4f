/* Deciding quickly whether a set's label can be known within a few guesses.
 *
 * A conflict is two secrets whose labels differ. A set that does not fit has a core: some of its
 * conflicts that do not fit either. A guess that gives all of a core one answer leaves it whole,
 * and so need not be tried. The closer the secrets of a core are, the more guesses it rules out. So
 * each set carries, beside a bit for each secret, a bit for each of the closest conflicts. */
#ifndef ZAIDIMAS_CODES_PRICED_CONFLICTS_H
#define ZAIDIMAS_CODES_PRICED_CONFLICTS_H

#include "codes/search/search.h"

/* A core is written out as its opening, the conflicts or the cores for a guess fewer that it is the
 * union of, and its close. */
typedef struct {
    enum { CORE_OPENS, CORE_CONFLICT, CORE_CLOSES } kind;
    Member one; /* of a conflict, as is the next */
    Member other;
} CoreStep;

typedef struct {
    CoreStep *steps;
    size_t count;
    size_t capacity; /* past this the budget stops */
} CoreRecord;

/* The problem's closest conflicts; or NULL where they would not help, or memory has no room. */
const Conflicts *conflicts_new(const Problem *problem, const Columns *columns, Budget *budget);

/* The most scratch that conflicts_find_fit takes. */
size_t conflicts_scratch_bytes(const Problem *problem);

/* Whether conflicts, which may be NULL, are the quicker way to tell if some secrets fit. */
bool conflicts_suit(const Conflicts *conflicts, const Secrets *secrets, int guesses);

/* A column with which the node fits in its guesses; or NO_COLUMN, and its core is added to the
 * record if there is one. The conflicts must suit it, and it must have several labels and a guess.
 */
uint32_t conflicts_find_fit(Worker *worker, const SearchNode *node, CoreRecord *record);

#endif
