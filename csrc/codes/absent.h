/* Symbols that no candidate has all score alike. Guesses that differ only in those split every
 * subset in the same way, so only the lowest of them need be tried. */
#ifndef ZAIDIMAS_CODES_ABSENT_H
#define ZAIDIMAS_CODES_ABSENT_H

#include "base/budget.h"
#include "codes/problem.h"

/* The symbols that score alike at each position. */
typedef struct {
    bool is_useful; /* some position has two of them */
    uint64_t at[MAX_LENGTH];
} Absent;

/* For the codes at the given places, or if `places` is NULL, for the first `count` codes. */
Absent absent_symbols(const Rules *rules, const Code *codes, const uint16_t *places, size_t count);

/* Whether each absent symbol in the guess is the lowest that could stand there. */
static inline bool absent_keeps(const Rules *rules, const Absent *absent, Code guess) {
    uint64_t allowed = UINT64_MAX;
    for (int position = 0; absent->is_useful && position < rules->length; position++) {
        uint64_t bit = symbol_bit(code_symbol(rules, guess, position));
        uint64_t alike = absent->at[position] & allowed;
        if ((alike & bit) && (alike & (bit - 1))) {
            return false;
        }
        allowed &= rules->guess_repeats ? allowed : ~bit;
    }
    return true;
}

/* The problem's guesses that absent_keeps, and the first guess. If that is all of them, or the
 * budget stops, it is the same list. */
CodeList distinct_guesses(const Problem *problem, Budget *budget);

#endif
