/* Demands are two rows of symbols, packed as codes are, with 1 added so that 0 stands for none.
 * The low half has the symbols in place. The high half lists all the hinted symbols, in order. */
#include "codes/hard.h"

enum { HALF = 32, MOST_HINTED = HALF / SYMBOL_BITS };

static int shift_of(const Rules *rules, int position) {
    return SYMBOL_BITS * (rules->length - 1 - position);
}

Demands demands_after(const Rules *rules, Demands before, Code guess, Answer answer) {
    uint64_t in_place = (uint32_t)before;
    uint64_t hinted = before >> HALF;
    /* Each symbol is needed as often as the old list or this one guess has it, whichever is more.
     */
    uint64_t unclaimed = hinted;
    for (int position = 0; position < rules->length; position++) {
        Hint hint = rules->scoring->hint(rules, answer, position);
        uint64_t symbol = (uint64_t)code_symbol(rules, guess, position) + 1;
        if (hint == HINT_NOTHING) {
            continue;
        }
        if (hint == HINT_IN_PLACE && (in_place >> shift_of(rules, position) & SYMBOL_MASK) == 0) {
            in_place |= symbol << shift_of(rules, position);
        }
        int at = 0;
        while (unclaimed >> at != 0 && (unclaimed >> at & SYMBOL_MASK) != symbol) {
            at += SYMBOL_BITS;
        }
        if (unclaimed >> at != 0) {
            unclaimed &= ~((uint64_t)SYMBOL_MASK << at);
        } else if (hinted >> SYMBOL_BITS * (MOST_HINTED - 1) == 0) {
            for (at = 0; (hinted >> at & SYMBOL_MASK) > symbol;) {
                at += SYMBOL_BITS;
            }
            uint64_t greater = hinted & (((uint64_t)1 << at) - 1);
            hinted = (hinted - greater) << SYMBOL_BITS | symbol << at | greater;
        }
    }
    return hinted << HALF | in_place;
}

/* The top bit of each place of `code` that holds `symbol`. */
static uint64_t places_of(const Rules *rules, Code code, uint64_t symbol) {
    uint64_t ones = (((uint64_t)1 << SYMBOL_BITS * rules->length) - 1) / SYMBOL_MASK;
    uint64_t low_bits = ones * (SYMBOL_MASK >> 1);
    uint64_t difference = code ^ ones * symbol;
    return ~(((difference & low_bits) + low_bits) | difference) & ones << (SYMBOL_BITS - 1);
}

bool demands_allow(const Rules *rules, Demands demands, Code guess) {
    uint64_t used = 0;
    for (uint64_t hinted = demands >> HALF; hinted != 0; hinted >>= SYMBOL_BITS) {
        uint64_t copies = places_of(rules, guess, (hinted & SYMBOL_MASK) - 1) & ~used;
        if (copies == 0) {
            return false;
        }
        used |= copies & -copies;
    }
    for (uint64_t in_place = (uint32_t)demands; in_place != 0; in_place >>= SYMBOL_BITS) {
        if ((in_place & SYMBOL_MASK) != 0 &&
            (in_place & SYMBOL_MASK) != (guess & SYMBOL_MASK) + 1) {
            return false;
        }
        guess >>= SYMBOL_BITS;
    }
    return true;
}
