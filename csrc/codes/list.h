/* A list of codes, kept twice: packed, and as byte planes for the kernels.
 *
 * The planes of each block of 64 codes lie together:
 *
 *     plane 0 .. length - 1          the symbol at that position
 *     plane length + s               how often symbol s occurs; only where pegs are counted
 *
 * The last block is filled up with copies of the last code, so a kernel's
 * spare lanes never hold a new minimum or maximum. */
#ifndef ZAIDIMAS_CODES_LIST_H
#define ZAIDIMAS_CODES_LIST_H

#include "base/budget.h"
#include "codes/kernels.h"

typedef struct {
    size_t count;
    Code *codes;
    uint8_t *planes;
} CodeList;

size_t list_bytes(const Rules *rules, size_t capacity);

/* An empty list in list_bytes(capacity) bytes. Fill in its codes and count, then seal it. */
CodeList list_at(const Rules *rules, void *room, size_t capacity);

/* Makes the planes agree with the codes. */
void list_seal(const Rules *rules, CodeList *list);

/* Fills an empty list with all the guesses, or with `is_secret` all the secrets, and seals it.
 * Returns false if the budget, which may be NULL, stops first. */
bool list_every_code(const Rules *rules, bool is_secret, Budget *budget, CodeList *list);

/* The place of `code` in an ascending list, or the list's count if it is not there. */
size_t list_find(const CodeList *list, Code code);

/* The answers between the scorer's code and the codes in some blocks of a list, unless the rules
 * are wide. */
void list_score(const Rules *rules, const Scorer *scorer, const CodeList *list, size_t first_block,
                size_t blocks, Cell *answers);

/* The same for wide rules. */
void list_score_wide(const Rules *rules, const Scorer *scorer, const CodeList *list,
                     size_t first_block, size_t blocks, Answer *answers);

/* The secrets' answers to a guess, under any rules, and copies up to a multiple of BLOCK. */
void list_answers(const Rules *rules, const CodeList *secrets, Code guess, Answer *answers);

/* A secret's answers to all the guesses, and copies of the last up to a multiple of SPAN. Not for
 * wide rules. */
void list_score_row(const Rules *rules, Code secret, const CodeList *guesses, Cell *row);

/* How many secrets give each answer to `guess`. `counts` has rules->answers places. */
void list_partition(const Rules *rules, const CodeList *secrets, Code guess, size_t *counts);

/* How many secrets give `answer` to `guess`. */
size_t list_count_giving(const Rules *rules, const CodeList *secrets, Code guess, Answer answer);

/* Fills `kept` with the secrets that give `answer`, and with `or_wins` the guess itself. */
void list_filter(const Rules *rules, const CodeList *secrets, Code guess, Answer answer,
                 bool or_wins, CodeList *kept);

#endif
