/* Sets of cells and of lines on a board of any size, as the bits of some words. A small board
 * uses only the first words of each. */
#ifndef ZAIDIMAS_GAMES_THREATS_SETS_H
#define ZAIDIMAS_GAMES_THREATS_SETS_H

#include "base/bits.h"
#include "games/cells.h"
#include "games/mnk/lines.h"

enum {
    MAX_CELL_WORDS = (MAX_CELLS + CELL_BITS - 1) / CELL_BITS,
    MAX_LINE_WORDS = (MAX_LINES + CELL_BITS - 1) / CELL_BITS,
};

typedef uint64_t CellSet[MAX_CELL_WORDS];
typedef uint64_t LineSet[MAX_LINE_WORDS];

static inline bool has_member(const uint64_t *set, int member) {
    return has_bit(set, (unsigned)member);
}

static inline void add_member(uint64_t *set, int member) {
    set_bit(set, (unsigned)member);
}

static inline void drop_member(uint64_t *set, int member) {
    clear_bit(set, (unsigned)member);
}

static inline void add_members(uint64_t *set, const uint64_t *others, int words) {
    for (int i = 0; i < words; i++) {
        set[i] |= others[i];
    }
}

static inline void keep_members(uint64_t *set, const uint64_t *others, int words) {
    for (int i = 0; i < words; i++) {
        set[i] &= others[i];
    }
}

static inline bool sets_meet(const uint64_t *one, const uint64_t *other, int words) {
    uint64_t common = 0;
    for (int i = 0; i < words; i++) {
        common |= one[i] & other[i];
    }
    return common != 0;
}

static inline bool is_empty_set(const uint64_t *set, int words) {
    return !sets_meet(set, set, words);
}

static inline int count_members(const uint64_t *set, int words) {
    int count = 0;
    for (int i = 0; i < words; i++) {
        count += count_cells(set[i]);
    }
    return count;
}

/* A walk through a set, from its least member:
 *
 *     for (Members cell = members_of(set, words); next_member(&cell);) { ...cell.number... }
 */
typedef struct {
    int number;
    const uint64_t *set;
    int words;
    int word;
    uint64_t rest;
} Members;

static inline Members members_of(const uint64_t *set, int words) {
    return (Members){.set = set, .words = words, .word = -1};
}

static inline bool next_member(Members *members) {
    while (members->rest == 0) {
        if (++members->word >= members->words) {
            return false;
        }
        members->rest = members->set[members->word];
    }
    members->number = members->word * CELL_BITS + pop_cell(&members->rest);
    return true;
}

/* The least member, or -1. */
static inline int first_member(const uint64_t *set, int words) {
    Members members = members_of(set, words);
    return next_member(&members) ? members.number : -1;
}

#endif
