/* The rules of a guessing game: its codes, and the answer to a guess. */
#ifndef ZAIDIMAS_CODES_RULES_H
#define ZAIDIMAS_CODES_RULES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    MAX_LENGTH = 10,
    MAX_SYMBOLS = 36,
    MAX_ANSWERS = 251, /* the winning one included */
    NO_SYMBOL = 0xFF,
    SYMBOL_BITS = 6,
};

/* Six bits for each symbol, the first one highest, so that codes compare as the
 * alphabet orders them. Under tabulated rules a code is a guess's number. */
typedef uint64_t Code;

/* Answers are numbered from 0, which wins. With m = length - bulls positions
 * missed, an answer is m (m + 1) / 2 + cows:
 *
 *     4A0B   3A0B 3A1B   2A0B 2A1B 2A2B   ...   0A4B
 *      0      1    2      3    4    5            14          */
typedef uint8_t Answer;
enum { WINNING_ANSWER = 0 };

typedef enum {
    SCORING_ZAIDIMAS,   /* every guess position whose symbol is in the secret counts */
    SCORING_MASTERMIND, /* each symbol of the secret is matched at most once */
    SCORING_TABLE,      /* looked up; there is no length and there are no symbols */
} Scoring;

typedef struct Kernels Kernels;

typedef struct {
    Scoring scoring;
    int length;
    int symbols;
    int never_first; /* the symbol that cannot lead a code, or NO_SYMBOL */
    bool secret_repeats;
    bool guess_repeats;
    int answers;
    uint64_t secret_count;
    uint64_t guess_count;
    /* A row for each secret. The secrets are the first guesses, in the same order. */
    const Answer *table;
    const Kernels *kernels;
} Rules;

/* Given the fields up to guess_repeats, fills in the rest. Returns false unless
 * there is a secret, and every secret is also a guess. */
bool rules_complete(Rules *rules);

Answer rules_score(const Rules *rules, Code secret, Code guess);

/* Whether `code` is a guess, or with `is_secret`, a secret. */
bool rules_allow(const Rules *rules, Code code, bool is_secret);

/* Writes all the guesses, or with `is_secret` all the secrets, in order. */
void rules_enumerate(const Rules *rules, bool is_secret, Code *codes);

static inline int code_symbol(const Rules *rules, Code code, int position) {
    return (int)(code >> (SYMBOL_BITS * (rules->length - 1 - position))) & ((1 << SYMBOL_BITS) - 1);
}

static inline uint64_t symbol_bit(int symbol) {
    return (uint64_t)1 << symbol;
}

#endif
