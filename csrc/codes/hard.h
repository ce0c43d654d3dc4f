/* Hard mode: every guess must use the hints that earlier answers gave. */
#ifndef ZAIDIMAS_CODES_HARD_H
#define ZAIDIMAS_CODES_HARD_H

#include "codes/scoring.h"

/* What the hints so far demand of a guess: some symbols in their places, and some symbols
 * anywhere, a copy of each. Equal demands are equal numbers. A secret that is still possible always
 * meets them. */
typedef uint64_t Demands;
enum { NO_DEMANDS = 0 };

/* The demands after one more answer. The scoring must have hints. */
Demands demands_after(const Rules *rules, Demands before, Code guess, Answer answer);

bool demands_allow(const Rules *rules, Demands demands, Code guess);

#endif
