#include "codes/search/canonical.h"

#include <string.h>

#include "base/bits.h"

/* A key holds 16 bits of each code's number, and in place of demands, how many numbers are below
 * 2^16. */
enum { LOW_CODES = 1 << 16, MOST_CODES = 2 * LOW_CODES };

typedef uint16_t Counts[MAX_LENGTH][MAX_SYMBOLS];

Renamer renamer_new(const Problem *problem, const Scorer *scorers, Budget *budget) {
    const Rules *rules = problem->rules;
    uint64_t codes = 1;
    for (int position = 0; position < rules->length; position++) {
        codes *= (uint64_t)rules->symbols;
    }
    if (problem->is_hard || problem->prices != NULL ||
        !(rules_symmetries(rules) & RENAMES_SYMBOLS) || codes > MOST_CODES) {
        return (Renamer){0};
    }
    size_t words = words_for((size_t)codes);
    return (Renamer){.rules = rules,
                     .scorers = scorers,
                     .marks = budget_take(budget, words + words_for(words), sizeof(uint64_t)),
                     .words = words,
                     .image = budget_take(budget, problem->secrets->count, sizeof(uint16_t))};
}

static uint32_t mix(uint32_t value) {
    value *= 0x9E3779B1;
    return (value ^ value >> 15) * 0x85EBCA6B;
}

/* Brings the position with the least signature to place `next`. A position's signature is that of
 * its counts, each taken with the trait of its symbol. */
static void choose_position(const Rules *rules, Counts counts, const uint32_t *traits, int next,
                            uint8_t *positions) {
    uint32_t least = UINT32_MAX;
    int best = next;
    for (int i = next; i < rules->length; i++) {
        uint32_t signature = 0;
        for (int symbol = 0; symbol < rules->symbols; symbol++) {
            signature += mix(traits[symbol] + counts[positions[i]][symbol]);
        }
        best = signature < least ? i : best;
        least = signature < least ? signature : least;
    }
    uint8_t chosen = positions[best];
    positions[best] = positions[next];
    positions[next] = chosen;
}

/* Numbers the symbols in the order of their traits. One that cannot lead keeps its name. */
static void name_symbols(const Rules *rules, const uint32_t *traits, uint8_t *names) {
    int fixed = rules->never_first;
    for (int symbol = 0; symbol < rules->symbols; symbol++) {
        int name = 0;
        for (int other = 0; other < rules->symbols; other++) {
            name +=
                (other != fixed) & (traits[other] < traits[symbol] + (uint64_t)(other < symbol));
        }
        names[symbol] = (uint8_t)(symbol == fixed ? fixed : name + (name >= fixed));
    }
}

/* A symbol's trait starts from its counts in any order, and takes in each position once that has
 * its place. Where each position names its symbols alone, their traits are just their counts there.
 */
static void choose_renaming(const Rules *rules, Counts counts, Renaming *renaming) {
    unsigned symmetries = rules_symmetries(rules);
    bool is_apart = symmetries & RENAMES_EACH_POSITION;
    uint32_t traits[MAX_SYMBOLS] = {0};
    for (int position = 0; position < rules->length; position++) {
        renaming->position[position] = (uint8_t)position;
        for (int symbol = 0; symbol < rules->symbols && !is_apart; symbol++) {
            traits[symbol] += mix(counts[position][symbol]);
        }
    }
    for (int i = 0; i < rules->length; i++) {
        bool is_pinned =
            !(symmetries & MOVES_POSITIONS) || (i == 0 && rules->never_first != NO_SYMBOL);
        if (!is_pinned && i < rules->length - 1) {
            choose_position(rules, counts, traits, i, renaming->position);
        }
        for (int symbol = 0; symbol < rules->symbols; symbol++) {
            traits[symbol] = mix(traits[symbol] + counts[renaming->position[i]][symbol] + 1);
        }
        if (is_apart) {
            name_symbols(rules, traits, renaming->symbol[i]);
            memset(traits, 0, sizeof traits);
        }
    }
    if (!is_apart) {
        name_symbols(rules, traits, renaming->symbol[0]);
        for (int i = 1; i < rules->length; i++) {
            memcpy(renaming->symbol[i], renaming->symbol[0], MAX_SYMBOLS);
        }
    }
}

/* Inlined with a constant length, so that the loops over positions unroll. */
static inline __attribute__((always_inline)) void mark_image(Renamer *renamer, Secrets secrets,
                                                             int length) {
    const Renaming *renaming = &renamer->renaming;
    const Scorer *scorers = renamer->scorers;
    uint64_t *marks = renamer->marks;
    Counts counts;
    memset(counts, 0, (size_t)length * sizeof *counts);
    for (uint32_t i = 0; i < secrets.size; i++) {
        for (int position = 0; position < length; position++) {
            counts[position][scorers[secrets.members[i]].symbol[position]]++;
        }
    }
    choose_renaming(renamer->rules, counts, &renamer->renaming);
    uint32_t radix = (uint32_t)renamer->rules->symbols;
    for (uint32_t i = 0; i < secrets.size; i++) {
        const uint8_t *symbols = scorers[secrets.members[i]].symbol;
        uint32_t number = 0;
        for (int position = 0; position < length; position++) {
            number =
                number * radix + renaming->symbol[position][symbols[renaming->position[position]]];
        }
        set_bit(marks, number);
        set_bit(marks + renamer->words, number / WORD_BITS);
    }
}

void renamer_make_key(Renamer *renamer, Secrets secrets, int guesses) {
    if (renamer->rules->length == 4) {
        mark_image(renamer, secrets, 4);
    } else if (renamer->rules->length == 5) {
        mark_image(renamer, secrets, 5);
    } else {
        mark_image(renamer, secrets, renamer->rules->length);
    }
    Secrets image = {.members = renamer->image};
    uint64_t *marks = renamer->marks;
    for (size_t group = 0; image.size < secrets.size; group++) {
        for (uint64_t words = marks[renamer->words + group]; words != 0; words &= words - 1) {
            size_t word = group * WORD_BITS + (size_t)__builtin_ctzll(words);
            for (uint64_t bits = marks[word]; bits != 0; bits &= bits - 1) {
                renamer->image[image.size++] =
                    (uint16_t)(word * WORD_BITS + (size_t)__builtin_ctzll(bits));
            }
            image.demands.in_place =
                word * WORD_BITS < LOW_CODES ? (uint16_t)image.size : image.demands.in_place;
            marks[word] = 0;
        }
        marks[renamer->words + group] = 0;
    }
    renamer->key = key_new(image, guesses);
    renamer->serial++;
}

Code renamer_apply(const Renamer *renamer, Code guess) {
    const Renaming *renaming = &renamer->renaming;
    Code image = 0;
    for (int i = 0; i < renamer->rules->length; i++) {
        int symbol = code_symbol(renamer->rules, guess, renaming->position[i]);
        image = image << SYMBOL_BITS | renaming->symbol[i][symbol];
    }
    return image;
}

Code renamer_undo(const Renamer *renamer, Code image) {
    const Rules *rules = renamer->rules;
    const Renaming *renaming = &renamer->renaming;
    Code guess = 0;
    for (int i = 0; i < rules->length; i++) {
        Code symbol = 0;
        while (renaming->symbol[i][symbol] != code_symbol(rules, image, i)) {
            symbol++;
        }
        guess |= symbol << SYMBOL_BITS * (rules->length - 1 - renaming->position[i]);
    }
    return guess;
}
