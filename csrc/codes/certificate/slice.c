#include "codes/certificate/slice.h"

#include "codes/absent.h"

/* The guess with the lowest symbol of a position's class wherever it has any of that class. */
static Code with_lowest_of(const Rules *rules, const uint64_t *classes, Code guess) {
    Code lowest = 0;
    uint64_t available = UINT64_MAX;
    for (int position = 0; position < rules->length; position++) {
        int symbol = code_symbol(rules, guess, position);
        if (classes[position] & symbol_bit(symbol)) {
            symbol = __builtin_ctzll(classes[position] & available);
            available &= rules->guess_repeats ? available : ~symbol_bit(symbol);
        }
        lowest = lowest << SYMBOL_BITS | (Code)symbol;
    }
    return lowest;
}

/* The lowest image gives unused symbols their names in the order that they appear. */
static Code lowest_image(const Rules *rules, Relabelling relabelling, uint64_t unused, Code guess) {
    Code image = 0;
    for (int position = 0; position < rules->length; position++) {
        uint8_t *name =
            &relabelling.symbol[code_symbol(rules, guess, relabelling.position[position])];
        if (*name == NO_SYMBOL) {
            *name = (uint8_t)__builtin_ctzll(unused);
            unused &= unused - 1;
        }
        image = image << SYMBOL_BITS | *name;
    }
    return image;
}

/* A guess of the same kind. It is lower, unless absent_keeps and symmetry_keeps this one. */
static Code lowered(const Problem *problem, const Absent *absent, Code guess) {
    const Symmetry *symmetry = &problem->symmetry;
    Code lowest = absent->is_useful ? with_lowest_of(problem->rules, absent->at, guess) : guess;
    if (symmetry->count > 0) {
        lowest = with_lowest_of(problem->rules, symmetry->unused_at, lowest);
    }
    for (size_t i = 0; i < symmetry->count && lowest == guess; i++) {
        Code image =
            lowest_image(problem->rules, symmetry->relabellings[i], symmetry->unused, guess);
        lowest = image < guess ? image : guess;
    }
    return lowest;
}

size_t slice_list(const Problem *problem, Code *room, Budget *budget) {
    const Rules *rules = problem->rules;
    Absent absent = absent_symbols(rules, problem->secrets->codes, NULL, problem->secrets->count);
    size_t count = 0;
    for (size_t i = 0; i < problem->guesses->count && budget_spend(budget, 0); i++) {
        Code guess = problem->guesses->codes[i];
        Code tried = guess;
        for (Code before = NO_CODE; tried != before; tried = lowered(problem, &absent, tried)) {
            before = tried;
        }
        room[count] = guess;
        count += is_in_slice(problem, tried) && demands_allow(rules, problem->demands, guess);
    }
    return count;
}
