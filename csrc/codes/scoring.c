/* Stored files hold the numbers of answers, so no numbering here can change. */
#include "codes/scoring.h"

#include <string.h>

static int count_bulls(const Rules *rules, Code secret, Code guess) {
    int bulls = 0;
    for (int position = 0; position < rules->length; position++) {
        bulls += code_symbol(rules, secret, position) == code_symbol(rules, guess, position);
    }
    return bulls;
}

/* Bulls and cows. With m = length - bulls positions missed, an answer is m (m + 1) / 2 + cows:
 *
 *     4A0B   3A0B 3A1B   2A0B 2A1B 2A2B   ...   0A4B
 *      0      1    2      3    4    5            14          */

static int count_peg_answers(int length) {
    return (length + 1) * (length + 2) / 2;
}

static Answer score_pegs(const Rules *rules, Code secret, Code guess, bool matches_once) {
    uint8_t unmatched[MAX_SYMBOLS] = {0};
    for (int position = 0; position < rules->length; position++) {
        unmatched[code_symbol(rules, secret, position)]++;
    }
    int found = 0;
    for (int position = 0; position < rules->length; position++) {
        uint8_t *copies = &unmatched[code_symbol(rules, guess, position)];
        if (*copies > 0) {
            found++;
            *copies -= matches_once;
        }
    }
    int bulls = count_bulls(rules, secret, guess);
    int missed = rules->length - bulls;
    return (Answer)(missed * (missed + 1) / 2 + found - bulls);
}

/* Notes the first position of each of the code's symbols. */
static void find_first_places(const Rules *rules, const Scorer *scorer, uint8_t *places) {
    for (int position = rules->length; position-- > 0;) {
        places[scorer->symbol[position]] = (uint8_t)position;
    }
}

/* "mastermind": each symbol of the secret is matched at most once. */

static Answer score_mastermind(const Rules *rules, Code secret, Code guess) {
    return score_pegs(rules, secret, guess, true);
}

static void prepare_mastermind(const Rules *rules, Scorer *scorer) {
    uint8_t first[MAX_LISTED_SYMBOLS];
    find_first_places(rules, scorer, first);
    for (int position = 0; position < rules->length; position++) {
        scorer->cap[first[scorer->symbol[position]]]++;
    }
}

/* "zaidimas": every position of the guess whose symbol is in the secret counts. */

static Answer score_zaidimas(const Rules *rules, Code secret, Code guess) {
    return score_pegs(rules, secret, guess, false);
}

/* A secret's symbol is found as often as it is guessed; a guess's position is found once. */
static void prepare_zaidimas(const Rules *rules, Scorer *scorer) {
    uint8_t first[MAX_LISTED_SYMBOLS];
    find_first_places(rules, scorer, first);
    for (int position = 0; position < rules->length; position++) {
        if (scorer->is_secret) {
            scorer->cap[first[scorer->symbol[position]]] = MAX_LENGTH;
        } else {
            scorer->cap[position] = 1;
        }
    }
}

/* "bulls_only": an answer is the number of positions missed. */

static int count_bull_answers(int length) {
    return length + 1;
}

static Answer score_bulls_only(const Rules *rules, Code secret, Code guess) {
    return (Answer)(rules->length - count_bulls(rules, secret, guess));
}

/* "wordle": an answer is a Hint for each position, as digits in base 3, the first one highest.
 * Yellow tiles are handed out from the left, so positions cannot be moved. */

static int count_tile_answers(int length) {
    return length == 0 ? 1 : 3 * count_tile_answers(length - 1);
}

static Answer score_wordle(const Rules *rules, Code secret, Code guess) {
    uint8_t unmatched[MAX_LISTED_SYMBOLS]; /* only those of the two codes are used */
    for (int position = 0; position < rules->length; position++) {
        unmatched[code_symbol(rules, guess, position)] = 0;
        unmatched[code_symbol(rules, secret, position)] = 0;
    }
    for (int position = 0; position < rules->length; position++) {
        int symbol = code_symbol(rules, secret, position);
        if (symbol != code_symbol(rules, guess, position)) {
            unmatched[symbol]++;
        }
    }
    int answer = 0;
    for (int position = 0; position < rules->length; position++) {
        int symbol = code_symbol(rules, guess, position);
        Hint hint = HINT_NOTHING;
        if (symbol == code_symbol(rules, secret, position)) {
            hint = HINT_IN_PLACE;
        } else if (unmatched[symbol] > 0) {
            hint = HINT_ELSEWHERE;
            unmatched[symbol]--;
        }
        answer = 3 * answer + (int)hint;
    }
    return (Answer)answer;
}

static void wordle_hints(const Rules *rules, Answer answer, Hint hints[MAX_LENGTH]) {
    for (int position = rules->length; position-- > 0; answer /= 3) {
        hints[position] = (Hint)(answer % 3);
    }
}

static const Scoring SCORINGS[] = {
    {.name = "zaidimas",
     .most_symbols = MAX_SYMBOLS,
     .count_answers = count_peg_answers,
     .score = score_zaidimas,
     .kernel = KERNEL_PEGS,
     .prepare = prepare_zaidimas,
     .symmetries = MOVES_POSITIONS | RENAMES_SYMBOLS},
    {.name = "mastermind",
     .most_symbols = MAX_SYMBOLS,
     .count_answers = count_peg_answers,
     .score = score_mastermind,
     .kernel = KERNEL_PEGS,
     .prepare = prepare_mastermind,
     .symmetries = MOVES_POSITIONS | RENAMES_SYMBOLS},
    {.name = "bulls_only",
     .most_symbols = MAX_SYMBOLS,
     .count_answers = count_bull_answers,
     .score = score_bulls_only,
     .kernel = KERNEL_BULLS,
     .symmetries = MOVES_POSITIONS | RENAMES_SYMBOLS | RENAMES_EACH_POSITION},
    {.name = "wordle",
     .most_symbols = MAX_LISTED_SYMBOLS,
     .count_answers = count_tile_answers,
     .score = score_wordle,
     .kernel = KERNEL_TILES,
     .symmetries = RENAMES_SYMBOLS,
     .hints = wordle_hints},
};

const Scoring *scoring_named(const char *name) {
    for (size_t i = 0; i < sizeof SCORINGS / sizeof *SCORINGS; i++) {
        if (strcmp(SCORINGS[i].name, name) == 0) {
            return &SCORINGS[i];
        }
    }
    return NULL;
}

static Answer look_up(const Rules *rules, Code secret, Code guess) {
    size_t place = (size_t)(secret * rules->guess_count + guess);
    return rules_are_wide(rules) ? ((const Answer *)rules->table)[place]
                                 : ((const Cell *)rules->table)[place];
}

const Scoring *scoring_by_table(void) {
    static const Scoring by_table = {.name = "custom", .score = look_up, .kernel = KERNEL_LOOKUP};
    return &by_table;
}

void scorer_make(Scorer *scorer, const Rules *rules, Code code, bool is_secret) {
    *scorer = (Scorer){.code = code, .is_secret = is_secret};
    for (int position = 0; position < rules->length; position++) {
        scorer->symbol[position] = (uint8_t)code_symbol(rules, code, position);
    }
    if (rules->scoring->prepare != NULL) {
        rules->scoring->prepare(rules, scorer);
    }
}
