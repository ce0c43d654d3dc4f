/* Deciding quickly whether a set's label can be known within a few guesses.
 *
 * A conflict is two secrets whose labels differ. A set that does not fit has a core: some of its
 * conflicts that do not fit either. A guess that gives all of a core one answer leaves it whole,
 * and so need not be tried. The closer the secrets of a core are, the more guesses it rules out. So
 * each set carries, beside a bit for each secret, a bit for each of the closest conflicts. */
#ifndef ZAIDIMAS_CODES_PRICED_CONFLICTS_H
#define ZAIDIMAS_CODES_PRICED_CONFLICTS_H

#include "codes/search/search.h"

/* With more guesses left, a set is better searched with the cache. */
enum { CONFLICT_GUESSES = 5 };

/* The problem's closest conflicts; or NULL where they would not help, or memory has no room. */
const Conflicts *conflicts_new(const Problem *problem, const Columns *columns, Budget *budget);

/* The most scratch that conflicts_find_fit takes. */
size_t conflicts_scratch_bytes(const Problem *problem);

/* A column with which the node fits in its guesses, or NO_COLUMN. It must have several labels, and
 * from 1 to CONFLICT_GUESSES guesses. */
uint32_t conflicts_find_fit(Worker *worker, const SearchNode *node);

#endif
