#include "codes/rules.h"

#include <string.h>

static bool repeats_allowed(const Rules *rules, bool is_secret) {
    return is_secret ? rules->secret_repeats : rules->guess_repeats;
}

static uint64_t count_codes(const Rules *rules, bool repeats) {
    uint64_t count = (uint64_t)rules->symbols - (rules->never_first != NO_SYMBOL);
    for (int position = 1; position < rules->length && count > 0; position++) {
        count *= (uint64_t)(repeats ? rules->symbols : rules->symbols - position);
    }
    return count;
}

bool rules_count_pattern(Rules *rules) {
    rules->secret_count = count_codes(rules, rules->secret_repeats);
    rules->guess_count = count_codes(rules, rules->guess_repeats);
    return rules->secret_count > 0 && rules->secret_count <= rules->guess_count;
}

size_t code_find(const Code *codes, size_t count, Code code) {
    size_t low = 0;
    for (size_t span = count; span > 1; span -= span / 2) {
        low += codes[low + span / 2] <= code ? span / 2 : 0; /* compiles to no branch */
    }
    return low < count && codes[low] == code ? low : count;
}

bool rules_allow(const Rules *rules, Code code, bool is_secret) {
    if (!rules_are_pattern(rules)) {
        size_t count = (size_t)(is_secret ? rules->secret_count : rules->guess_count);
        const Code *listed = is_secret ? rules->listed_secrets : rules->listed_guesses;
        return code_find(listed, count, code) < count;
    }
    uint64_t seen = 0;
    for (int position = 0; position < rules->length; position++) {
        int symbol = code_symbol(rules, code, position);
        uint64_t bit = repeats_allowed(rules, is_secret) ? 0 : symbol_bit(symbol);
        if (symbol >= rules->symbols || (seen & bit)) {
            return false;
        }
        seen |= bit;
    }
    return code >> (rules->symbol_bits * rules->length) == 0 &&
           code_symbol(rules, code, 0) != rules->never_first;
}

typedef struct {
    const Rules *rules;
    bool repeats;
    Code *next;
    const Code *end;
    Code least; /* the codes below this one are written already */
} Enumeration;

/* Writes the completions of a prefix, in order, until there is no more room. */
static void complete(Enumeration *state, Code prefix, int position, uint64_t taken) {
    const Rules *rules = state->rules;
    if (position == rules->length) {
        *state->next++ = prefix;
        return;
    }
    Code least_prefix = state->least >> (SYMBOL_BITS * (rules->length - 1 - position));
    for (int symbol = 0; symbol < rules->symbols && state->next < state->end; symbol++) {
        Code longer = prefix << SYMBOL_BITS | (Code)symbol;
        if (longer >= least_prefix && !(taken & symbol_bit(symbol)) &&
            (position > 0 || symbol != rules->never_first)) {
            complete(state, longer, position + 1, state->repeats ? 0 : taken | symbol_bit(symbol));
        }
    }
}

void rules_enumerate(const Rules *rules, bool is_secret, Code *codes, size_t first, size_t end) {
    if (!rules_are_pattern(rules)) {
        const Code *listed = is_secret ? rules->listed_secrets : rules->listed_guesses;
        memcpy(codes + first, listed + first, (end - first) * sizeof *codes);
        return;
    }
    Enumeration state = {.rules = rules,
                         .repeats = repeats_allowed(rules, is_secret),
                         .next = codes + first,
                         .end = codes + end,
                         .least = first > 0 ? codes[first - 1] + 1 : 0};
    complete(&state, 0, 0, 0);
}
