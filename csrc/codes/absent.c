#include "codes/absent.h"

Absent absent_symbols(const Rules *rules, const Code *codes, const uint16_t *places, size_t count) {
    Absent absent = {0};
    unsigned symmetries = rules_symmetries(rules);
    if (!(symmetries & RENAMES_SYMBOLS)) {
        return absent;
    }
    uint64_t anywhere = 0;
    for (int position = 0; position < rules->length; position++) {
        /* A symbol that cannot lead is not like the others, absent or not. */
        uint64_t present = rules->never_first != NO_SYMBOL ? symbol_bit(rules->never_first) : 0;
        for (size_t i = 0; i < count; i++) {
            present |= symbol_bit(code_symbol(rules, codes[places ? places[i] : i], position));
        }
        absent.at[position] = present;
        anywhere |= present;
    }
    for (int position = 0; position < rules->length; position++) {
        uint64_t present = symmetries & RENAMES_EACH_POSITION ? absent.at[position] : anywhere;
        absent.at[position] = (symbol_bit(rules->symbols) - 1) & ~present;
        absent.is_useful |= (absent.at[position] & (absent.at[position] - 1)) != 0;
    }
    return absent;
}

/* Counts the guesses to keep, and writes them if there is a place for them. */
static size_t keep(const Problem *problem, const Absent *absent, Code *kept) {
    size_t count = 0;
    for (size_t i = 0; i < problem->guesses->count; i++) {
        Code guess = problem->guesses->codes[i];
        if (guess == problem->first_guess || absent_keeps(problem->rules, absent, guess)) {
            if (kept != NULL) {
                kept[count] = guess;
            }
            count++;
        }
    }
    return count;
}

CodeList distinct_guesses(const Problem *problem, Budget *budget) {
    const Rules *rules = problem->rules;
    Absent absent = absent_symbols(rules, problem->secrets->codes, NULL, problem->secrets->count);
    bool has_costs = problem->prices != NULL && problem->prices->costs != NULL;
    if (problem->consistent || has_costs || !absent.is_useful) {
        return *problem->guesses;
    }
    size_t count = keep(problem, &absent, NULL);
    void *room = budget_take(budget, 1, list_bytes(rules, count));
    if (room == NULL) {
        return *problem->guesses;
    }
    CodeList list = list_at(rules, room, count);
    list.count = keep(problem, &absent, list.codes);
    list_seal(rules, &list);
    return list;
}
