#include "codes/list.h"

#include <string.h>

/* As many answers as are scored at a time, so that they stay in the nearest cache. */
enum { BATCH_BLOCKS = 128, BATCH = BATCH_BLOCKS * BLOCK };

static size_t block_bytes(const Rules *rules) {
    return (size_t)(rules->length + rules->symbols) * BLOCK;
}

size_t list_bytes(const Rules *rules, size_t capacity) {
    return blocks_for(capacity) * (block_bytes(rules) + BLOCK * sizeof(Code));
}

CodeList list_at(const Rules *rules, void *room, size_t capacity) {
    uint8_t *planes = room;
    void *codes = planes + blocks_for(capacity) * block_bytes(rules);
    return (CodeList){.codes = codes, .planes = planes};
}

void list_seal(const Rules *rules, CodeList *list) {
    const Rules shape = *rules; /* a copy that byte stores cannot alias */
    size_t blocks = blocks_for(list->count);
    for (size_t i = list->count; i < blocks * BLOCK; i++) {
        list->codes[i] = list->codes[i - 1];
    }
    for (size_t block = 0; block < blocks; block++) {
        uint8_t *planes = list->planes + block * block_bytes(&shape);
        const Code *codes = list->codes + block * BLOCK;
        memset(planes, 0, block_bytes(&shape));
        for (int position = 0; position < shape.length; position++) {
            for (int lane = 0; lane < BLOCK; lane++) {
                int symbol = code_symbol(&shape, codes[lane], position);
                planes[position * BLOCK + lane] = (uint8_t)symbol;
                planes[(shape.length + symbol) * BLOCK + lane]++;
            }
        }
    }
}

bool list_every_code(const Rules *rules, bool is_secret, Budget *budget, CodeList *list) {
    list->count = (size_t)(is_secret ? rules->secret_count : rules->guess_count);
    for (size_t first = 0; first < list->count; first += BATCH) {
        if (first > 0 && budget != NULL && !budget_spend(budget, 0)) {
            return false;
        }
        CodeList batch = {.count = smaller(list->count - first, BATCH),
                          .codes = list->codes + first,
                          .planes = list->planes + first / BLOCK * block_bytes(rules)};
        rules_enumerate(rules, is_secret, list->codes, first, first + batch.count);
        list_seal(rules, &batch);
    }
    return true;
}

size_t list_find(const CodeList *list, Code code) {
    return code_find(list->codes, list->count, code);
}

void list_score(const Rules *rules, const Scorer *scorer, const CodeList *list, size_t first_block,
                size_t blocks, Answer *answers) {
    Blocks some = {.codes = list->codes + first_block * BLOCK,
                   .planes = list->planes + first_block * block_bytes(rules),
                   .bytes_each = block_bytes(rules),
                   .count = blocks};
    rules->kernels->score(rules, scorer, some, answers);
}

void list_score_row(const Rules *rules, Code secret, const CodeList *guesses, Answer *row) {
    Scorer scorer = scorer_for(rules, secret, true);
    list_score(rules, &scorer, guesses, 0, blocks_for(guesses->count), row);
    memset(row + guesses->count, row[guesses->count - 1],
           round_up(guesses->count, SPAN) - guesses->count);
}

/* Scores the secrets from `first` on, as many as fit, and returns how many. */
static size_t score_batch(const Rules *rules, const Scorer *guess, const CodeList *secrets,
                          size_t first, Answer answers[BATCH]) {
    size_t count = secrets->count - first < BATCH ? secrets->count - first : BATCH;
    list_score(rules, guess, secrets, first / BLOCK, blocks_for(count), answers);
    return count;
}

void list_partition(const Rules *rules, const CodeList *secrets, Code guess, size_t *counts) {
    Scorer scorer = scorer_for(rules, guess, false);
    _Alignas(BLOCK) Answer answers[BATCH];
    memset(counts, 0, (size_t)rules->answers * sizeof *counts);
    for (size_t first = 0; first < secrets->count; first += BATCH) {
        size_t count = score_batch(rules, &scorer, secrets, first, answers);
        rules->kernels->histogram(answers, count, rules->answers, counts);
    }
}

void list_filter(const Rules *rules, const CodeList *secrets, Code guess, Answer answer,
                 bool or_wins, CodeList *kept) {
    Scorer scorer = scorer_for(rules, guess, false);
    _Alignas(BLOCK) Answer answers[BATCH];
    size_t winner = or_wins ? list_find(secrets, guess) : secrets->count;
    for (size_t first = 0; first < secrets->count; first += BATCH) {
        size_t count = score_batch(rules, &scorer, secrets, first, answers);
        if (first <= winner && winner < first + count) {
            answers[winner - first] = answer;
        }
        const Answer *end = answers + count;
        for (const Answer *at = answers; (at = memchr(at, answer, (size_t)(end - at))); at++) {
            kept->codes[kept->count++] = secrets->codes[first + (size_t)(at - answers)];
        }
    }
    list_seal(rules, kept);
}
