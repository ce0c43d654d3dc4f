#include "codes/certificate/fingerprint.h"

#include <string.h>

/* A smaller set is its own standard form. */
enum { LEAST_RELABELLED = 8 };

/* How many secrets of a set have each symbol at each position. */
typedef uint32_t Uses[MAX_LENGTH][MAX_SYMBOLS];

/* Position i of a code's image has names[the code's symbol at position from[i]]. */
typedef struct {
    uint8_t from[MAX_LENGTH];
    uint8_t names[MAX_SYMBOLS];
} Orders;

/* The format's own, as docs/certificates.md gives it. */
static uint32_t mix(uint32_t value) {
    value = (value + 1) * 0x9E3779B1;
    return (value ^ value >> 15) * 0x85EBCA6B;
}

/* Of the positions that are not `taken`, the first with the least sum over its symbols. */
static int next_position(const Rules *rules, Uses uses, const uint32_t *traits, unsigned taken) {
    uint64_t least = UINT64_MAX;
    for (int position = 0; position < rules->length; position++) {
        if (taken >> position & 1) {
            continue;
        }
        uint32_t sum = 0;
        for (int symbol = 0; symbol < rules->symbols; symbol++) {
            sum += mix(traits[symbol] + uses[position][symbol]);
        }
        uint64_t ranking = (uint64_t)sum << 32 | (uint64_t)position;
        least = ranking < least ? ranking : least;
    }
    return (int)(uint32_t)least;
}

static Orders choose_orders(const Rules *rules, const Scorer *scorers, Secrets secrets) {
    Uses uses;
    uint32_t traits[MAX_SYMBOLS] = {0};
    memset(uses, 0, (size_t)rules->length * sizeof *uses);
    for (uint32_t i = 0; i < secrets.size; i++) {
        const uint8_t *symbols = scorers[secrets.members[i]].symbol;
        for (int position = 0; position < rules->length; position++) {
            uses[position][symbols[position]]++;
        }
    }
    for (int position = 0; position < rules->length; position++) {
        for (int symbol = 0; symbol < rules->symbols; symbol++) {
            traits[symbol] += mix(uses[position][symbol]);
        }
    }
    Orders orders = {0};
    int pinned = rules->never_first != NO_SYMBOL;
    unsigned taken = 0;
    for (int place = 0; place < rules->length; place++) {
        bool is_free = (rules->scoring->symmetries & MOVES_POSITIONS) && place >= pinned;
        int position = is_free ? next_position(rules, uses, traits, taken) : place;
        taken |= 1U << position;
        orders.from[place] = (uint8_t)position;
        for (int symbol = 0; symbol < rules->symbols; symbol++) {
            traits[symbol] = symbol < pinned ? 0 : mix(traits[symbol] + uses[position][symbol]);
        }
    }
    for (int symbol = 1; symbol < rules->symbols; symbol++) {
        int rank = 0;
        for (int lower = 0; lower < symbol; lower++) {
            bool is_ahead = traits[symbol] < traits[lower];
            orders.names[lower] += is_ahead;
            rank += !is_ahead;
        }
        orders.names[symbol] = (uint8_t)rank;
    }
    return orders;
}

static bool is_relabelled(const Problem *problem, Secrets secrets) {
    const Rules *rules = problem->rules;
    return secrets.size >= LEAST_RELABELLED && rules_are_pattern(rules) && !problem->is_hard &&
           (rules->never_first == NO_SYMBOL || rules->never_first == 0);
}

static uint64_t scramble(uint64_t value) {
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
    value = (value ^ value >> 27) * 0x94D049BB133111EB;
    return value ^ value >> 31;
}

/* Fingerprints are sums, so the members may come in any order. */
static void take_in(Fingerprint *print, uint64_t value) {
    uint64_t hash = scramble(value + 0x9E3779B97F4A7C15);
    print->high += hash;
    print->low += (uint32_t)(hash >> 32) * (uint32_t)(hash | 1);
}

Fingerprint fingerprint_of(const Problem *problem, const Scorer *scorers, Secrets secrets,
                           int left) {
    uint64_t conditions = scramble((uint64_t)left << 16 | secrets.demands.in_place);
    for (int i = 0; i < MAX_LENGTH && problem->is_hard; i++) {
        conditions = scramble(conditions + secrets.demands.symbols[i]);
    }
    Fingerprint print = {.high = conditions};
    if (!is_relabelled(problem, secrets)) {
        for (uint32_t i = 0; i < secrets.size; i++) {
            take_in(&print, secrets.members[i]);
        }
        return print;
    }
    Orders orders = choose_orders(problem->rules, scorers, secrets);
    for (uint32_t i = 0; i < secrets.size; i++) {
        const uint8_t *symbols = scorers[secrets.members[i]].symbol;
        Code image = 0;
        for (int place = 0; place < problem->rules->length; place++) {
            image = image << SYMBOL_BITS | orders.names[symbols[orders.from[place]]];
        }
        take_in(&print, ~image);
    }
    return print;
}
