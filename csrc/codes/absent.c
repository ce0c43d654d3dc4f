#include "codes/absent.h"

/* A symbol that cannot lead is not like the others, absent or not. */
static uint64_t absent_symbols(const Rules *rules, const CodeList *secrets) {
    uint64_t absent = symbol_bit(rules->symbols) - 1;
    if (rules->never_first != NO_SYMBOL) {
        absent &= ~symbol_bit(rules->never_first);
    }
    for (size_t i = 0; i < secrets->count && absent != 0; i++) {
        for (int position = 0; position < rules->length; position++) {
            absent &= ~symbol_bit(code_symbol(rules, secrets->codes[i], position));
        }
    }
    return absent;
}

/* Whether each absent symbol in the guess is the lowest that could stand there. */
static bool is_lowest_of_kind(const Rules *rules, uint64_t absent, Code guess) {
    for (int position = 0; position < rules->length; position++) {
        uint64_t bit = symbol_bit(code_symbol(rules, guess, position));
        if ((absent & bit) && (absent & (bit - 1))) {
            return false;
        }
        absent &= rules->guess_repeats ? absent : ~bit;
    }
    return true;
}

/* Counts the guesses to keep, and writes them if there is a place for them. */
static size_t keep(const Problem *problem, uint64_t absent, Code *kept) {
    size_t count = 0;
    for (size_t i = 0; i < problem->guesses->count; i++) {
        Code guess = problem->guesses->codes[i];
        if (guess == problem->first_guess || is_lowest_of_kind(problem->rules, absent, guess)) {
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
    bool is_reducible = !problem->consistent && (rules_symmetries(rules) & RENAMES_SYMBOLS);
    uint64_t absent = is_reducible ? absent_symbols(rules, problem->secrets) : 0;
    if (__builtin_popcountll(absent) < 2) {
        return *problem->guesses;
    }
    size_t count = keep(problem, absent, NULL);
    void *room = budget_take(budget, 1, list_bytes(rules, count));
    if (room == NULL) {
        return *problem->guesses;
    }
    CodeList list = list_at(rules, room, count);
    list.count = keep(problem, absent, list.codes);
    list_seal(rules, &list);
    return list;
}
