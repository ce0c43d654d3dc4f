#include "codes/rules.h"

#include "codes/kernels.h"

static uint64_t count_codes(const Rules *rules, bool repeats) {
    uint64_t count = (uint64_t)rules->symbols - (rules->never_first != NO_SYMBOL);
    for (int position = 1; position < rules->length && count > 0; position++) {
        count *= (uint64_t)(repeats ? rules->symbols : rules->symbols - position);
    }
    return count;
}

bool rules_complete(Rules *rules) {
    rules->answers = (rules->length + 1) * (rules->length + 2) / 2;
    rules->secret_count = count_codes(rules, rules->secret_repeats);
    rules->guess_count = count_codes(rules, rules->guess_repeats);
    rules->kernels = kernels_for_this_cpu();
    return rules->secret_count > 0 && rules->secret_count <= rules->guess_count;
}

Answer rules_score(const Rules *rules, Code secret, Code guess) {
    if (rules->scoring == SCORING_TABLE) {
        return rules->table[secret * rules->guess_count + guess];
    }
    int8_t unmatched[1 << SYMBOL_BITS] = {0};
    for (int position = 0; position < rules->length; position++) {
        unmatched[code_symbol(rules, secret, position)]++;
    }
    int bulls = 0;
    int found = 0;
    for (int position = 0; position < rules->length; position++) {
        int symbol = code_symbol(rules, guess, position);
        bulls += symbol == code_symbol(rules, secret, position);
        found += unmatched[symbol] > 0;
        if (rules->scoring == SCORING_MASTERMIND) {
            unmatched[symbol]--;
        }
    }
    int missed = rules->length - bulls;
    return (Answer)(missed * (missed + 1) / 2 + found - bulls);
}

static bool repeats_allowed(const Rules *rules, bool is_secret) {
    return is_secret ? rules->secret_repeats : rules->guess_repeats;
}

bool rules_allow(const Rules *rules, Code code, bool is_secret) {
    if (rules->scoring == SCORING_TABLE) {
        return code < (is_secret ? rules->secret_count : rules->guess_count);
    }
    uint64_t seen = 0;
    for (int position = 0; position < rules->length; position++) {
        int symbol = code_symbol(rules, code, position);
        if (symbol >= rules->symbols ||
            ((seen & symbol_bit(symbol)) && !repeats_allowed(rules, is_secret))) {
            return false;
        }
        seen |= symbol_bit(symbol);
    }
    return code >> (SYMBOL_BITS * rules->length) == 0 &&
           code_symbol(rules, code, 0) != rules->never_first;
}

/* Writes every completion of a prefix, and returns the end of what it wrote. */
static Code *complete(const Rules *rules, bool repeats, Code prefix, int position, uint64_t taken,
                      Code *codes) {
    if (position == rules->length) {
        *codes = prefix;
        return codes + 1;
    }
    for (int symbol = 0; symbol < rules->symbols; symbol++) {
        if (!(taken & symbol_bit(symbol)) && (position > 0 || symbol != rules->never_first)) {
            codes = complete(rules, repeats, prefix << SYMBOL_BITS | (Code)symbol, position + 1,
                             repeats ? 0 : taken | symbol_bit(symbol), codes);
        }
    }
    return codes;
}

void rules_enumerate(const Rules *rules, bool is_secret, Code *codes) {
    if (rules->scoring != SCORING_TABLE) {
        complete(rules, repeats_allowed(rules, is_secret), 0, 0, 0, codes);
        return;
    }
    for (Code code = 0; rules_allow(rules, code, is_secret); code++) {
        codes[code] = code;
    }
}
