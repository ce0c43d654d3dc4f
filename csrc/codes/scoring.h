/* The kinds of scoring. Each is one descriptor in scoring.c and one kernel in kernels/score.c;
 * nothing else knows what an answer means. */
#ifndef ZAIDIMAS_CODES_SCORING_H
#define ZAIDIMAS_CODES_SCORING_H

#include "codes/rules.h"

/* The loops of kernels/score.c, which score one code against many. */
typedef enum {
    KERNEL_PEGS,
    KERNEL_BULLS,
    KERNEL_TILES,
    KERNEL_LOOKUP,
    SCORE_KERNELS,
} ScoreKernel;

/* The changes that leave every answer as it is, when made to both the secret and the guess. */
enum {
    MOVES_POSITIONS = 1,       /* put the positions in another order */
    RENAMES_SYMBOLS = 2,       /* exchange symbols throughout */
    RENAMES_EACH_POSITION = 4, /* exchange symbols at one position alone */
};

/* One code, prepared for scoring against many. */
typedef struct {
    Code code;
    bool is_secret;
    uint8_t symbol[MAX_LENGTH];
    /* For KERNEL_PEGS: term i finds min(cap[i], the other code's count of symbol[i]) symbols. */
    uint8_t cap[MAX_LENGTH];
} Scorer;

/* What an answer tells of one position of the guess. */
typedef enum { HINT_IN_PLACE, HINT_ELSEWHERE, HINT_NOTHING } Hint;

struct Scoring {
    const char *name;
    int most_symbols; /* in lists */
    unsigned symmetries;
    int (*count_answers)(int length);
    Answer (*score)(const Rules *rules, Code secret, Code guess); /* the plain way */
    ScoreKernel kernel;
    void (*prepare)(const Rules *rules, Scorer *scorer); /* for the kernel; may be NULL */
    /* NULL unless answers speak of single positions, which hard mode needs. */
    void (*hints)(const Rules *rules, Answer answer, Hint hints[MAX_LENGTH]);
};

/* The built-in scoring of that name, or NULL. */
const Scoring *scoring_named(const char *name);

/* The scoring that looks its answers up in rules->table. */
const Scoring *scoring_by_table(void);

/* For inner loops, where copying bytes that were just written would stall. */
void scorer_make(Scorer *scorer, const Rules *rules, Code code, bool is_secret);

static inline Scorer scorer_for(const Rules *rules, Code code, bool is_secret) {
    Scorer scorer;
    scorer_make(&scorer, rules, code, is_secret);
    return scorer;
}

static inline Answer rules_score(const Rules *rules, Code secret, Code guess) {
    return rules->scoring->score(rules, secret, guess);
}

/* The scoring's symmetries, less those that would lead out of the rules' codes. */
static inline unsigned rules_symmetries(const Rules *rules) {
    unsigned kept = MOVES_POSITIONS | RENAMES_SYMBOLS;
    kept |= rules->secret_repeats && rules->guess_repeats ? RENAMES_EACH_POSITION : 0;
    return rules_are_pattern(rules) ? rules->scoring->symmetries & kept : 0;
}

#endif
