/* The loops that work on many codes at once. Those in kernels/ are compiled
 * once for each instruction set, and reached through one of these tables.
 *
 * Their unit is a block of 64 codes or columns. A row holds the answers of one
 * secret to many guesses; adding rows lane by lane splits a set by 64 guesses
 * at a time, which stays fast however few secrets are left. */
#ifndef ZAIDIMAS_CODES_KERNELS_H
#define ZAIDIMAS_CODES_KERNELS_H

#include "codes/scoring.h"

enum {
    BLOCK = 64,
    SPAN = 2 * BLOCK,  /* the exact search scans columns in these steps */
    NARROW_ROWS = 255, /* the most that a byte can count */
    FEW_ANSWERS = 32,  /* the most that one pass over the rows tells apart */
    RENUMBERED_ROWS = 384,
    MAX_KNOTS = 16,
    GROUP_SIZE = 2 * SPAN,
    FLAGS = 8,
    BATCH_SETS = 8 * BLOCK,
    BATCH_WIDTH = 8, /* the columns that a batch is split by at once */
};

/* Some blocks of a list of codes; list.h has the layout of their planes. */
typedef struct {
    const Code *codes;
    const uint8_t *planes;
    size_t bytes_each;
    size_t count;
} Blocks;

/* How often each answer came up in each column of one block. */
typedef struct {
    int answers;
    size_t rows;
    bool is_wide;             /* more than NARROW_ROWS rows in all */
    uint8_t (*narrow)[BLOCK]; /* for tally_capacity(answers) answers */
    uint32_t (*wide)[BLOCK];  /* for `answers` answers */
} Tally;

/* What a heuristic minimises over the sizes x of a guess's parts. */
typedef enum {
    MEASURE_LARGEST,  /* the greatest x */
    MEASURE_SQUARES,  /* the sum of x * x */
    MEASURE_SURPLUS,  /* the sum of x - 1: least where the parts are most */
    MEASURE_WEIGHTED, /* the sum of weights[x] */
} Measure;

/* How widely any one guess can split a set, and so any of its subsets. A guess's score is its
 * number of parts that go on, plus 2 if it may win. */
typedef struct {
    uint16_t parts; /* the most parts that go on */
    uint16_t score; /* the greatest score */
} Fanout;

/* The fanout of the columns seen so far. Its `parts` may be too high, but a column has its score.
 */
typedef struct {
    Fanout fanout;
    uint32_t column;
} Widest;

/* A convex price for a part of x secrets: the sum of weight * max(x - knot, 0). */
typedef struct {
    int count;
    uint32_t knots[MAX_KNOTS]; /* ascending, and the first is 1 */
    uint32_t weights[MAX_KNOTS];
    uint32_t base; /* added once for the guess */
    uint32_t miss; /* added once more if it cannot win */
} Pricing;

/* Which guesses are worth trying, and how to tell the promising ones. */
typedef struct {
    Pricing floor;
    const Pricing *promise; /* or NULL, to go by the floor */
    uint32_t limit;         /* a floor must be below this */
    uint32_t largest;       /* and no part larger than this */
} Survey;

typedef struct {
    uint32_t column;
    uint32_t floor;
    uint32_t promise; /* less is better */
} Candidate;

typedef struct {
    Candidate *items;
    size_t count;
    uint32_t floor; /* the least of those that were not below the limit */
} Candidates;

/* Some secrets' rows of a table, from column `first` up to `end`: both multiples of SPAN. */
typedef struct {
    const Cell *const *rows;
    size_t count;
    size_t origin; /* the column that the rows point at */
    size_t first;
    size_t end;
    size_t columns;         /* later ones are only copies */
    size_t winning_columns; /* no later column has a winning answer */
    int answers;
    bool must_win; /* only guesses that may win count */
    /* The secrets' spare symbols (symmetry.h), or 0; and by span, the most that any column takes up
     * in order. */
    unsigned spares;
    const uint8_t *span_spares;
} Rows;

/* Whether symmetry maps each guess of a column's span to a lower one. The kernels `fanout`,
 * `best_score` and `survey` pass over such spans. */
static inline bool span_is_needless(const Rows *rows, size_t column) {
    return rows->spares > 0 && rows->spares > rows->span_spares[column / SPAN];
}

/* Some of a set of up to GROUP_SIZE secrets, with a bit for each. */
typedef struct {
    uint64_t marks[GROUP_SIZE / BLOCK];
    uint32_t size;
} Group;

/* Up to BATCH_SETS subsets of some rows. Set i has bit i % 8 of byte i / 8 in each block. */
typedef struct {
    uint8_t (*holders)[BLOCK];           /* by row: the sets that hold it */
    uint8_t (*seen)[BATCH_WIDTH][BLOCK]; /* by answer; all 0 between uses */
    uint8_t scores[8][BLOCK];            /* the greatest so far, at [i % 8][i / 8] */
} Batch;

/* As a survey's floor or limit: above every total that counts guesses. */
enum { NO_FLOOR = 1 << 30 };

struct Kernels {
    /* The answers between the scorer's code and each code of the blocks, unless the rules are wide.
     */
    void (*score)(const Rules *rules, const Scorer *scorer, const Blocks *blocks, Cell *answers);

    /* The same for wide rules. */
    void (*score_wide)(const Rules *rules, const Scorer *scorer, const Blocks *blocks,
                       Answer *answers);

    /* Writes a block's planes of counts, from its planes of symbols. */
    void (*count_symbols)(const Rules *rules, uint8_t *planes);

    /* Gives the answers in a block of columns numbers that fit cells, and returns the greatest.
     * Within a column, equal answers get equal numbers, and a win stays 0. There are fewer rows
     * than CELL_ANSWERS. */
    unsigned (*number_answers)(const Answer *answers, size_t answers_stride, size_t rows,
                               Cell *cells, size_t cells_stride);

    /* Likewise in place, for up to RENUMBERED_ROWS rows of cells, and from `top` down. */
    void (*renumber)(Cell *cells, size_t stride, size_t rows, unsigned top);

    /* Adds to counts[a] how often a stands in the row. */
    void (*histogram)(const Cell *row, size_t length, int answers, size_t *counts);

    /* Counts the block at `column` of more rows. A narrow tally takes them all at once. */
    void (*tally)(Tally *tally, const Cell *const *rows, size_t count, size_t column);

    /* Measures each column of a tally, and returns the least figure. */
    uint64_t (*measure)(const Tally *tally, Measure measure, const uint64_t *weights,
                        uint64_t figures[BLOCK]);

    /* Takes the rows' columns into `widest`, and returns their end; or the column at which it has
     * found a guess so wide that, by the bound `known`, no later one is wider. */
    size_t (*fanout)(const Rows *rows, Fanout known, Widest *widest);

    /* The greatest score of the rows' columns, or the first that is `enough`. Only for few answers.
     */
    unsigned (*best_score)(const Rows *rows, unsigned enough);

    /* Takes the rows' columns into the score of each set of a batch. */
    void (*best_scores)(const Rows *rows, Batch *batch);

    /* Sorts up to GROUP_SIZE cells into a group for each of few answers but the winning one. */
    void (*group_answers)(const Cell *cells, size_t blocks, int answers, Group *groups);

    /* Turns each of some blocks of cells into a flag: bit i for the answer chosen[i], or else 0. */
    void (*flag_answers)(Cell *cells, size_t count, const Cell chosen[FLAGS]);

    /* Whether the group's rows of a square of flags have a flag twice in each of the group's
     * columns. It may miss one, but never invents one. */
    bool (*all_clash)(const uint8_t *flags, size_t blocks, const Group *group);

    /* Writes each column's number of parts, or 0 if it may win. Returns the most answers of any. */
    unsigned (*count_parts)(const Rows *rows, uint16_t *parts);

    /* How many bits are set in `wanted` but not in `held`. */
    size_t (*count_missing)(const uint64_t *wanted, const uint64_t *held, size_t words);

    /* Writes the bits that all the rows have, or all but two. It rounds `words` up to whole blocks.
     */
    void (*find_holders)(const uint64_t *const *rows, size_t count, size_t words, uint64_t *bits);

    /* Writes a bit for each column of some blocks: whether two rows have one answer there. */
    void (*mark_equal)(const Cell *row, const Cell *other, size_t blocks, uint64_t *bits);

    /* Adds the columns that pass the survey to a list with room for all. */
    void (*survey)(const Rows *rows, const Survey *survey, Tally *tally, Candidates *candidates);
};

const Kernels *kernels_for_this_cpu(void);

/* The kernels count answers eight at a time. */
static inline size_t tally_capacity(int answers) {
    return ((size_t)answers + 7) / 8 * 8;
}

static inline size_t tally_bytes(int answers) {
    return tally_capacity(answers) * BLOCK * (sizeof(uint8_t) + sizeof(uint32_t));
}

/* Lays a tally out in tally_bytes(answers) bytes. */
static inline Tally tally_at(void *room, int answers) {
    uint32_t(*wide)[BLOCK] = room;
    return (Tally){.narrow = (void *)(wide + tally_capacity(answers)), .wide = wide};
}

/* Empties a tally that is to count `rows` rows in all. */
static inline void tally_reset(Tally *tally, int answers, size_t rows) {
    tally->answers = answers;
    tally->rows = 0;
    tally->is_wide = rows > NARROW_ROWS;
}

static inline size_t blocks_for(size_t count) {
    return (count + BLOCK - 1) / BLOCK;
}

#endif
