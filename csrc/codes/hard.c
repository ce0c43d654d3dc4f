#include "codes/hard.h"

/* Some symbols, each plus 1, the highest first. */
typedef struct {
    int count;
    uint8_t symbols[2 * MAX_LENGTH];
} Bag;

static void bag_add(Bag *bag, uint8_t symbol) {
    int place = bag->count++;
    for (; place > 0 && bag->symbols[place - 1] < symbol; place--) {
        bag->symbols[place] = bag->symbols[place - 1];
    }
    bag->symbols[place] = symbol;
}

/* Takes one copy out, and returns whether there was one. */
static bool bag_remove(Bag *bag, uint8_t symbol) {
    int place = 0;
    while (place < bag->count && bag->symbols[place] != symbol) {
        place++;
    }
    if (place == bag->count) {
        return false;
    }
    for (bag->count--; place < bag->count; place++) {
        bag->symbols[place] = bag->symbols[place + 1];
    }
    return true;
}

static bool is_in_place(const Demands *demands, int position) {
    return demands->in_place >> position & 1;
}

Demands demands_after(const Rules *rules, Demands before, Code guess, Answer answer) {
    Bag needed = {0};
    for (int position = 0; position < rules->length; position++) {
        if (before.symbols[position] != 0) {
            bag_add(&needed, before.symbols[position]);
        }
    }
    /* Each symbol is needed as often as it was before or as this guess shows, whichever is more. */
    Bag unclaimed = needed;
    Demands after = before;
    Hint hints[MAX_LENGTH];
    rules->scoring->hints(rules, answer, hints);
    for (int position = 0; position < rules->length; position++) {
        uint8_t symbol = (uint8_t)(code_symbol(rules, guess, position) + 1);
        if (hints[position] != HINT_NOTHING && !bag_remove(&unclaimed, symbol)) {
            bag_add(&needed, symbol);
        }
        if (hints[position] == HINT_IN_PLACE) {
            after.in_place |= (uint16_t)(1 << position);
            after.symbols[position] = symbol;
        }
    }
    for (int position = 0; position < rules->length; position++) {
        if (is_in_place(&after, position)) {
            bag_remove(&needed, after.symbols[position]);
        }
    }
    for (int position = 0, next = 0; position < rules->length; position++) {
        if (!is_in_place(&after, position)) {
            after.symbols[position] = next < needed.count ? needed.symbols[next++] : 0;
        }
    }
    return after;
}

DemandTest demand_test_for(const Rules *rules, Demands demands) {
    int bits = rules->symbol_bits;
    Code mask = ((Code)1 << bits) - 1;
    Code ones = 0;
    for (int position = 0; position < rules->length; position++) {
        ones = ones << bits | 1;
    }
    DemandTest test = {.low_bits = ones * (mask >> 1)};
    for (int position = 0; position < rules->length; position++) {
        Code symbol = demands.symbols[position] - 1U;
        int shift = bits * (rules->length - 1 - position);
        if (is_in_place(&demands, position)) {
            test.fixed_bits |= mask << shift;
            test.fixed |= symbol << shift;
        } else if (demands.symbols[position] != 0) {
            test.anywhere[test.count++] = ones * symbol;
        }
    }
    test.top_bits = ones * mask & ~test.low_bits & ~test.fixed_bits;
    return test;
}

bool demands_allow(const Rules *rules, Demands demands, Code guess) {
    if (demands_are_equal(demands, NO_DEMANDS)) {
        return true;
    }
    DemandTest test = demand_test_for(rules, demands);
    return demand_test_allows(&test, guess);
}
