/* Symbols that no candidate has all score alike: never a bull, never a cow.
 * Guesses that differ only in those split every subset in the same way. */
#ifndef ZAIDIMAS_CODES_ABSENT_H
#define ZAIDIMAS_CODES_ABSENT_H

#include "base/budget.h"
#include "codes/problem.h"

/* The problem's guesses with only the lowest of each such kind, and the first
 * guess. If that is all of them, or the budget stops, it is the same list. */
CodeList distinct_guesses(const Problem *problem, Budget *budget);

#endif
