#include "codes/list.h"

#include <string.h>

/* As many answers as are scored at a time, so that they stay in the nearest cache. */
enum { BATCH_BLOCKS = 128, BATCH = BATCH_BLOCKS * BLOCK };

static bool counts_symbols(const Rules *rules) {
    return rules->scoring->kernel == KERNEL_PEGS;
}

static size_t block_bytes(const Rules *rules) {
    return (size_t)(rules->length + (counts_symbols(rules) ? rules->symbols : 0)) * BLOCK;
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
    bool has_counts = counts_symbols(rules);
    size_t blocks = blocks_for(list->count);
    for (size_t i = list->count; i < blocks * BLOCK; i++) {
        list->codes[i] = list->codes[i - 1];
    }
    for (size_t block = 0; block < blocks; block++) {
        uint8_t *restrict planes = list->planes + block * block_bytes(&shape);
        const Code *codes = list->codes + block * BLOCK;
        for (int position = 0; position < shape.length; position++) {
            for (int lane = 0; lane < BLOCK; lane++) {
                planes[position * BLOCK + lane] =
                    (uint8_t)code_symbol(&shape, codes[lane], position);
            }
        }
        if (has_counts) {
            rules->kernels->count_symbols(rules, planes);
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

static Blocks blocks_of(const Rules *rules, const CodeList *list, size_t first_block,
                        size_t blocks) {
    return (Blocks){.codes = list->codes + first_block * BLOCK,
                    .planes = list->planes + first_block * block_bytes(rules),
                    .bytes_each = block_bytes(rules),
                    .count = blocks};
}

void list_score(const Rules *rules, const Scorer *scorer, const CodeList *list, size_t first_block,
                size_t blocks, Cell *answers) {
    Blocks some = blocks_of(rules, list, first_block, blocks);
    rules->kernels->score(rules, scorer, &some, answers);
}

void list_score_wide(const Rules *rules, const Scorer *scorer, const CodeList *list,
                     size_t first_block, size_t blocks, Answer *answers) {
    Blocks some = blocks_of(rules, list, first_block, blocks);
    rules->kernels->score_wide(rules, scorer, &some, answers);
}

void list_answers(const Rules *rules, const CodeList *secrets, Code guess, Answer *answers) {
    Scorer scorer = scorer_for(rules, guess, false);
    if (rules_are_wide(rules)) {
        list_score_wide(rules, &scorer, secrets, 0, blocks_for(secrets->count), answers);
        return;
    }
    for (size_t first = 0; first < secrets->count; first += BATCH) {
        _Alignas(BLOCK) Cell cells[BATCH];
        size_t blocks = blocks_for(smaller(secrets->count - first, BATCH));
        list_score(rules, &scorer, secrets, first / BLOCK, blocks, cells);
        for (size_t i = 0; i < blocks * BLOCK; i++) {
            answers[first + i] = cells[i];
        }
    }
}

void list_score_row(const Rules *rules, Code secret, const CodeList *guesses, Cell *row) {
    Scorer scorer = scorer_for(rules, secret, true);
    list_score(rules, &scorer, guesses, 0, blocks_for(guesses->count), row);
    memset(row + guesses->count, row[guesses->count - 1],
           round_up(guesses->count, SPAN) - guesses->count);
}

void list_partition(const Rules *rules, const CodeList *secrets, Code guess, size_t *counts) {
    Scorer scorer = scorer_for(rules, guess, false);
    memset(counts, 0, (size_t)rules->answers * sizeof *counts);
    for (size_t first = 0; first < secrets->count; first += BATCH) {
        size_t count = smaller(secrets->count - first, BATCH);
        if (rules_are_wide(rules)) {
            _Alignas(BLOCK) Answer answers[BATCH];
            list_score_wide(rules, &scorer, secrets, first / BLOCK, blocks_for(count), answers);
            for (size_t i = 0; i < count; i++) {
                counts[answers[i]]++;
            }
        } else {
            _Alignas(BLOCK) Cell answers[BATCH];
            list_score(rules, &scorer, secrets, first / BLOCK, blocks_for(count), answers);
            rules->kernels->histogram(answers, count, rules->answers, counts);
        }
    }
}

/* Scores the secrets from `first` on, as many as fit, and returns how many. Those that give
 * `answer` get the mark that it leaves in *match, and no others do. */
static size_t mark_batch(const Rules *rules, const Scorer *guess, const CodeList *secrets,
                         size_t first, Answer answer, Cell marks[BATCH], Cell *match) {
    size_t count = smaller(secrets->count - first, BATCH);
    *match = (Cell)smaller(answer, CELL_ANSWERS);
    if (!rules_are_wide(rules)) {
        list_score(rules, guess, secrets, first / BLOCK, blocks_for(count), marks);
        return count;
    }
    _Alignas(BLOCK) Answer answers[BATCH];
    list_score_wide(rules, guess, secrets, first / BLOCK, blocks_for(count), answers);
    *match = true;
    for (size_t i = 0; i < count; i++) {
        marks[i] = answers[i] == answer;
    }
    return count;
}

size_t list_count_giving(const Rules *rules, const CodeList *secrets, Code guess, Answer answer) {
    Scorer scorer = scorer_for(rules, guess, false);
    _Alignas(BLOCK) Cell marks[BATCH];
    size_t total = 0;
    for (size_t first = 0; first < secrets->count; first += BATCH) {
        Cell match = 0;
        size_t count = mark_batch(rules, &scorer, secrets, first, answer, marks, &match);
        uint16_t matches = 0;
        for (size_t i = 0; i < count; i++) {
            matches = (uint16_t)(matches + (marks[i] == match));
        }
        total += matches;
    }
    return total;
}

void list_filter(const Rules *rules, const CodeList *secrets, Code guess, Answer answer,
                 bool or_wins, CodeList *kept) {
    Scorer scorer = scorer_for(rules, guess, false);
    _Alignas(BLOCK) Cell marks[BATCH];
    size_t winner = or_wins ? list_find(secrets, guess) : secrets->count;
    for (size_t first = 0; first < secrets->count; first += BATCH) {
        Cell match = 0;
        size_t count = mark_batch(rules, &scorer, secrets, first, answer, marks, &match);
        if (first <= winner && winner < first + count) {
            marks[winner - first] = match;
        }
        const Cell *end = marks + count;
        for (const Cell *at = marks; (at = memchr(at, match, (size_t)(end - at))); at++) {
            kept->codes[kept->count++] = secrets->codes[first + (size_t)(at - marks)];
        }
    }
    list_seal(rules, kept);
}
