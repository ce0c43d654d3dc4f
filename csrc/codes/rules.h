/* The rules of a guessing game: a space of codes, and a way of scoring one against another. */
#ifndef ZAIDIMAS_CODES_RULES_H
#define ZAIDIMAS_CODES_RULES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    MAX_LENGTH = 10,
    MAX_SYMBOLS = 36,         /* in a pattern */
    MAX_LISTED_SYMBOLS = 255, /* in a list, if its codes still fit in CODE_BITS */
    MAX_ANSWERS = 65001,      /* the winning one included */
    CELL_ANSWERS = 251,       /* the most that a Cell tells apart */
    NO_SYMBOL = 0xFF,
    SYMBOL_BITS = 6, /* in every pattern, and in lists of up to 64 symbols */
    CODE_BITS = 63,  /* so that Lua's integers compare as codes do */
};

/* `symbol_bits` for each symbol, the first one highest, so that codes compare as the
 * alphabet orders them. Under tabulated rules a code is a guess's number. */
typedef uint64_t Code;

/* Answers are numbered from 0, which wins. scoring.c says what the others mean. */
typedef uint16_t Answer;
enum { WINNING_ANSWER = 0 };

/* An answer in a byte, as the kernels read it. Rules with more than CELL_ANSWERS answers are wide:
 * there a cell is a number that stands for an answer, among those of one guess to one set. */
typedef uint8_t Cell;

typedef struct Kernels Kernels;
typedef struct Scoring Scoring;

/* The codes are either a pattern, which is every row of `length` symbols that the next three
 * fields allow, or two lists. Every secret is also a guess, unless the guesses are tests. */
typedef struct {
    int length; /* 0 under tabulated rules, as is `symbols` */
    int symbols;
    int symbol_bits;
    int never_first; /* the symbol that cannot lead a code, or NO_SYMBOL */
    bool secret_repeats;
    bool guess_repeats;
    const Code *listed_secrets; /* ascending; NULL in a pattern */
    const Code *listed_guesses;
    uint64_t secret_count;
    uint64_t guess_count;

    const Scoring *scoring;
    int answers;
    /* Of tabulated rules: a row for each secret, a column for each guess. They are Answers if the
     * rules are wide, and else Cells. */
    const void *table;
    bool has_tests; /* the table's guesses are numbered apart from its secrets, and none wins */
    const Kernels *kernels;
} Rules;

static inline bool rules_are_pattern(const Rules *rules) {
    return rules->listed_guesses == NULL;
}

static inline bool rules_are_wide(const Rules *rules) {
    return rules->answers > CELL_ANSWERS;
}

/* Every Cell of these rules is below this. */
static inline int rules_cell_answers(const Rules *rules) {
    return rules_are_wide(rules) ? CELL_ANSWERS : rules->answers;
}

/* Fills in the counts of a pattern. Returns false unless there is a secret, and every secret is
 * also a guess. */
bool rules_count_pattern(Rules *rules);

/* Whether `code` is a guess, or with `is_secret`, a secret. */
bool rules_allow(const Rules *rules, Code code, bool is_secret);

/* Writes the guesses, or with `is_secret` the secrets, at places `first` to `end` - 1 of their
 * order. The places before `first` must be written already. */
void rules_enumerate(const Rules *rules, bool is_secret, Code *codes, size_t first, size_t end);

/* The place of `code` among ascending codes, or `count` if it is not there. */
size_t code_find(const Code *codes, size_t count, Code code);

static inline int code_symbol(const Rules *rules, Code code, int position) {
    return (int)(code >> (rules->symbol_bits * (rules->length - 1 - position))) &
           ((1 << rules->symbol_bits) - 1);
}

/* For the symbols of a pattern. */
static inline uint64_t symbol_bit(int symbol) {
    return (uint64_t)1 << symbol;
}

#endif
