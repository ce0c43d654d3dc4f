#include "codes/symmetry.h"

#include <string.h>

/* Only this many last positions are permuted, in 720 ways. */
enum { MOVING_POSITIONS = 6 };

/* A symbol that cannot lead pins both itself and the first position. */
static int first_moving_position(const Rules *rules) {
    if (!(rules_symmetries(rules) & MOVES_POSITIONS)) {
        return rules->length;
    }
    int pinned = rules->never_first != NO_SYMBOL;
    return rules->length - MOVING_POSITIONS > pinned ? rules->length - MOVING_POSITIONS : pinned;
}

size_t symmetry_capacity(const Rules *rules) {
    size_t orders = 1;
    for (int moving = rules->length - first_moving_position(rules); moving > 1; moving--) {
        orders *= (size_t)moving;
    }
    return orders;
}

/* Adds every order of the positions from `first` on. */
static void add_orders(Symmetry *symmetry, Relabelling order, int first, int length) {
    if (first >= length) {
        symmetry->relabellings[symmetry->count++] = order;
    }
    for (int other = first; other < length; other++) {
        Relabelling swapped = order;
        swapped.position[first] = order.position[other];
        swapped.position[other] = order.position[first];
        add_orders(symmetry, swapped, first + 1, length);
    }
}

Symmetry symmetry_at_start(const Rules *rules, Relabelling *room) {
    if (!(rules_symmetries(rules) & RENAMES_SYMBOLS)) {
        return (Symmetry){0};
    }
    Symmetry symmetry = {.unused = symbol_bit(rules->symbols) - 1, .relabellings = room};
    Relabelling identity;
    memset(identity.symbol, NO_SYMBOL, sizeof identity.symbol);
    for (int position = 0; position < MAX_LENGTH; position++) {
        identity.position[position] = (uint8_t)position;
    }
    if (rules->never_first != NO_SYMBOL) {
        identity.symbol[rules->never_first] = (uint8_t)rules->never_first;
        symmetry.unused &= ~symbol_bit(rules->never_first);
    }
    if (rules_symmetries(rules) & RENAMES_EACH_POSITION) {
        for (int position = 0; position < rules->length; position++) {
            symmetry.unused_at[position] =
                position == 0 ? symmetry.unused : symbol_bit(rules->symbols) - 1;
        }
    }
    add_orders(&symmetry, identity, first_moving_position(rules), rules->length);
    return symmetry;
}

/* Extends a relabelling to the guess's new symbols so that it fixes the guess, if it can. */
static bool extend(const Rules *rules, Relabelling *relabelling, uint64_t unused, Code guess) {
    for (int position = 0; position < rules->length; position++) {
        int from = code_symbol(rules, guess, relabelling->position[position]);
        int to = code_symbol(rules, guess, position);
        if (relabelling->symbol[from] == NO_SYMBOL && (unused & symbol_bit(to))) {
            relabelling->symbol[from] = (uint8_t)to;
        }
        if (relabelling->symbol[from] != to) {
            return false;
        }
    }
    return true;
}

static bool has_several(uint64_t symbols) {
    return (symbols & (symbols - 1)) != 0;
}

Symmetry symmetry_after(const Rules *rules, const Symmetry *before, Code guess, Relabelling *room) {
    if (before->count == 0) {
        return *before;
    }
    Symmetry after = {.unused = before->unused, .relabellings = room};
    for (size_t i = 0; i < before->count; i++) {
        Relabelling relabelling = before->relabellings[i];
        if (extend(rules, &relabelling, before->unused, guess)) {
            room[after.count++] = relabelling;
        }
    }
    bool has_choice = false;
    for (int position = 0; position < rules->length; position++) {
        uint64_t others = ~symbol_bit(code_symbol(rules, guess, position));
        after.unused &= others;
        after.unused_at[position] = before->unused_at[position] & others;
        has_choice |= has_several(after.unused_at[position]);
    }
    if (after.count == 1 && !has_choice && !has_several(after.unused)) {
        after.count = 0;
    }
    return after;
}

/* The lowest image gives unused symbols their names in the order that they appear. */
static bool has_lower_image(const Rules *rules, const Relabelling *relabelling, uint64_t unused,
                            const uint8_t *guess) {
    uint8_t names[MAX_SYMBOLS];
    memcpy(names, relabelling->symbol, sizeof names);
    for (int position = 0; position < rules->length; position++) {
        int from = guess[relabelling->position[position]];
        if (names[from] == NO_SYMBOL) {
            names[from] = (uint8_t)__builtin_ctzll(unused);
            unused &= unused - 1;
        }
        if (names[from] != guess[position]) {
            return names[from] < guess[position];
        }
    }
    return false;
}

/* Whether the guess takes up the unused symbols in their order. That rules out most guesses, at
 * random, so it has no branch on the symbols. */
static bool takes_unused_in_order(const Symmetry *symmetry, const uint8_t *guess, int length) {
    uint64_t unused = symmetry->unused;
    uint64_t skipped = 0;
    for (int position = 0; position < length; position++) {
        uint64_t bit = symbol_bit(guess[position]);
        uint64_t here = symmetry->unused_at[position];
        skipped |= (unused & (bit - 1) & -(unused >> guess[position] & 1)) |
                   (here & (bit - 1) & -(here >> guess[position] & 1));
        unused &= ~bit;
    }
    return skipped == 0;
}

bool symmetry_keeps(const Rules *rules, const Symmetry *symmetry, Code guess) {
    if (symmetry->count == 0) {
        return true;
    }
    uint8_t symbols[MAX_LENGTH];
    for (int position = rules->length; position-- > 0; guess >>= SYMBOL_BITS) {
        symbols[position] = guess % (1 << SYMBOL_BITS);
    }
    bool is_kept = takes_unused_in_order(symmetry, symbols, rules->length);
    for (size_t i = 1; i < symmetry->count && is_kept; i++) {
        is_kept = !has_lower_image(rules, &symmetry->relabellings[i], symmetry->unused, symbols);
    }
    return is_kept;
}

unsigned symmetry_spares(const Rules *rules, const Symmetry *symmetry) {
    int lowest = rules->symbols;
    while (symmetry->count > 0 && lowest > 0 && (symmetry->unused & symbol_bit(lowest - 1))) {
        lowest--;
    }
    return (unsigned)(rules->symbols - lowest);
}

/* A symbol that appears before the one below it is out of order, if that one is spare too. */
unsigned spares_in_order(const Rules *rules, Code guess) {
    uint64_t seen = 0;
    int highest_early = 0;
    for (int position = 0; position < rules->length; position++) {
        int symbol = code_symbol(rules, guess, position);
        bool is_early = (seen << 1 & symbol_bit(symbol)) == 0;
        highest_early = is_early && symbol > highest_early ? symbol : highest_early;
        seen |= symbol_bit(symbol);
    }
    return (unsigned)(rules->symbols - highest_early);
}
