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

size_t list_find(const CodeList *list, Code code) {
    size_t low = 0;
    for (size_t high = list->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (list->codes[middle] < code) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < list->count && list->codes[low] == code ? low : list->count;
}

/* The symbols found, bulls included, are a sum of capped counts in the other code:
 *
 *     mastermind                each symbol here, up to its count here
 *     zaidimas, from a secret   each symbol here, however often it is guessed
 *     zaidimas, from a guess    each position here, once if its symbol is there */
Scorer scorer_for(const Rules *rules, Code code, bool is_secret) {
    Scorer scorer = {.code = code, .is_secret = is_secret};
    Probe *probe = &scorer.probe;
    bool by_position = rules->scoring == SCORING_ZAIDIMAS && !is_secret;
    for (int position = 0; position < rules->length; position++) {
        probe->symbol[position] = (uint8_t)code_symbol(rules, code, position);
        probe->counted[position] = probe->symbol[position];
        int term = by_position ? position : 0;
        while (probe->symbol[term] != probe->symbol[position]) {
            term++;
        }
        bool uncapped = rules->scoring == SCORING_ZAIDIMAS && is_secret;
        probe->cap[term] = (uint8_t)(uncapped ? MAX_LENGTH : probe->cap[term] + 1);
    }
    return scorer;
}

void list_score(const Rules *rules, const Scorer *scorer, const CodeList *list, size_t first_block,
                size_t blocks, Answer *answers) {
    if (rules->scoring != SCORING_TABLE) {
        rules->kernels->score(rules, &scorer->probe,
                              list->planes + first_block * block_bytes(rules), blocks, answers);
        return;
    }
    const Code *codes = list->codes + first_block * BLOCK;
    const Answer *line = rules->table + scorer->code * (scorer->is_secret ? rules->guess_count : 1);
    size_t step = scorer->is_secret ? 1 : rules->guess_count;
    for (size_t i = 0; i < blocks * BLOCK; i++) {
        answers[i] = line[codes[i] * step];
    }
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
