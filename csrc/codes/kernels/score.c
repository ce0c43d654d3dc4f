/* One code against many, for each kind of scoring. scoring.c has the plain forms. */
#include "codes/kernels/each.h"

INLINE void score_pegs(int length, const Scorer *scorer, const Blocks *blocks,
                       Cell *restrict answers) {
    Lanes symbol[MAX_LENGTH];
    Lanes cap[MAX_LENGTH];
    size_t counts_at[MAX_LENGTH];
    for (int i = 0; i < length; i++) {
        symbol[i] = lanes_all(scorer->symbol[i]);
        cap[i] = lanes_all(scorer->cap[i]);
        counts_at[i] = (size_t)(length + scorer->symbol[i]) * BLOCK;
    }
    for (size_t block = 0; block < blocks->count; block++, answers += BLOCK) {
        const uint8_t *planes = blocks->planes + block * blocks->bytes_each;
        for (int lane = 0; lane < BLOCK; lane += LANES) {
            Lanes bulls = {0};
            Lanes found = {0};
            for (int i = 0; i < length; i++) {
                bulls = lanes_count_equal(bulls, lanes_load(planes + i * BLOCK + lane), symbol[i]);
                found += lanes_min(lanes_load(planes + counts_at[i] + lane), cap[i]);
            }
            lanes_store(answers + lane, lanes_triangle((uint8_t)length - bulls) + found - bulls);
        }
    }
}

static void pegs(const Rules *rules, const Scorer *scorer, const Blocks *blocks,
                 Cell *restrict answers) {
    /* With a constant length the whole scorer stays in registers. */
    switch (rules->length) {
    case 4:
        score_pegs(4, scorer, blocks, answers);
        break;
    case 5:
        score_pegs(5, scorer, blocks, answers);
        break;
    case 6:
        score_pegs(6, scorer, blocks, answers);
        break;
    default:
        score_pegs(rules->length, scorer, blocks, answers);
    }
}

void KERNEL(count_symbols)(const Rules *rules, uint8_t *planes) {
    int length = rules->length;
    int symbols = rules->symbols;
    for (int symbol = 0; symbol < symbols; symbol++) {
        for (int lane = 0; lane < BLOCK; lane += LANES) {
            Lanes count = {0};
            for (int i = 0; i < length; i++) {
                count = lanes_count_equal(count, lanes_load(planes + i * BLOCK + lane),
                                          lanes_all((unsigned)symbol));
            }
            lanes_store(planes + (length + symbol) * BLOCK + lane, count);
        }
    }
}

static void bulls(const Rules *rules, const Scorer *scorer, const Blocks *blocks,
                  Cell *restrict answers) {
    for (size_t block = 0; block < blocks->count; block++, answers += BLOCK) {
        const uint8_t *planes = blocks->planes + block * blocks->bytes_each;
        for (int lane = 0; lane < BLOCK; lane += LANES) {
            Lanes count = {0};
            for (int i = 0; i < rules->length; i++) {
                count = lanes_count_equal(count, lanes_load(planes + i * BLOCK + lane),
                                          lanes_all(scorer->symbol[i]));
            }
            lanes_store(answers + lane, (uint8_t)rules->length - count);
        }
    }
}

/* The digits in base 3 of an answer, in two parts that each fit a byte. */
enum { LOW_DIGITS = 5, LOW_ANSWERS = 243 };
typedef struct {
    Lanes high;
    Lanes low;
} Tiles;

/* A symbol that is not in place is hinted if the secret has more copies of it that are not in
 * place than the guess has to its left. */
INLINE Tiles score_tiles(int length, const Lanes *secret, const Lanes *guess) {
    Lanes in_place[MAX_LENGTH];
    for (int i = 0; i < length; i++) {
        in_place[i] = (Lanes)(secret[i] == guess[i]);
    }
    Tiles tiles = {0};
#pragma GCC unroll 10
    for (int i = 0; i < length; i++) {
        Lanes copies = {0};
        Lanes earlier = {0};
        for (int j = 0; j < length; j++) {
            copies = lanes_count_equal(copies, secret[j] | in_place[j], guess[i]);
            earlier =
                j < i ? lanes_count_equal(earlier, guess[j] | in_place[j], guess[i]) : earlier;
        }
        Lanes hint = HINT_NOTHING - lanes_min(lanes_excess(copies, earlier), lanes_all(1));
        if (i < length - LOW_DIGITS) {
            tiles.high = lanes_triple(tiles.high) + (hint & ~in_place[i]);
        } else {
            tiles.low = lanes_triple(tiles.low) + (hint & ~in_place[i]);
        }
    }
    return tiles;
}

INLINE void store_wide(Tiles tiles, Answer *restrict answers) {
    uint8_t high[LANES];
    uint8_t low[LANES];
    lanes_store(high, tiles.high);
    lanes_store(low, tiles.low);
    for (int lane = 0; lane < LANES; lane++) {
        answers[lane] = (Answer)(high[lane] * LOW_ANSWERS + low[lane]);
    }
}

/* Writes Answers with `is_wide`, and else Cells. */
INLINE void score_words(int length, bool is_wide, const Scorer *scorer, const Blocks *blocks,
                        void *restrict answers) {
    Lanes own[MAX_LENGTH];
    Lanes other[MAX_LENGTH];
    for (int i = 0; i < length; i++) {
        own[i] = lanes_all(scorer->symbol[i]);
    }
    for (size_t block = 0; block < blocks->count; block++) {
        for (size_t lane = 0; lane < BLOCK; lane += LANES) {
            for (int i = 0; i < length; i++) {
                other[i] =
                    lanes_load(blocks->planes + block * blocks->bytes_each + i * BLOCK + lane);
            }
            Tiles tiles = scorer->is_secret ? score_tiles(length, own, other)
                                            : score_tiles(length, other, own);
            if (is_wide) {
                store_wide(tiles, (Answer *)answers + block * BLOCK + lane);
            } else {
                lanes_store((Cell *)answers + block * BLOCK + lane, tiles.low);
            }
        }
    }
}

static void tiles(const Rules *rules, const Scorer *scorer, const Blocks *blocks,
                  Cell *restrict answers) {
    if (rules->length == 5) {
        score_words(5, false, scorer, blocks, answers);
    } else {
        score_words(rules->length, false, scorer, blocks, answers);
    }
}

static void wide_tiles(const Rules *rules, const Scorer *scorer, const Blocks *blocks,
                       Answer *answers) {
    switch (rules->length) {
    case 6:
        score_words(6, true, scorer, blocks, answers);
        break;
    case 7:
        score_words(7, true, scorer, blocks, answers);
        break;
    case 8:
        score_words(8, true, scorer, blocks, answers);
        break;
    default:
        score_words(rules->length, true, scorer, blocks, answers);
    }
}

/* The scorer's row or column of a table: where it starts, and how far apart its answers are. */
typedef struct {
    size_t first;
    size_t step;
} TableLine;

static TableLine line_of(const Rules *rules, const Scorer *scorer) {
    size_t code = (size_t)scorer->code;
    size_t guesses = (size_t)rules->guess_count;
    return scorer->is_secret ? (TableLine){code * guesses, 1} : (TableLine){code, guesses};
}

static void look_up(const Rules *rules, const Scorer *scorer, const Blocks *blocks,
                    Cell *restrict answers) {
    TableLine line = line_of(rules, scorer);
    const Cell *first = (const Cell *)rules->table + line.first;
    for (size_t i = 0; i < blocks->count * BLOCK; i++) {
        answers[i] = first[blocks->codes[i] * line.step];
    }
}

static void look_up_wide(const Rules *rules, const Scorer *scorer, const Blocks *blocks,
                         Answer *answers) {
    TableLine line = line_of(rules, scorer);
    const Answer *first = (const Answer *)rules->table + line.first;
    for (size_t i = 0; i < blocks->count * BLOCK; i++) {
        answers[i] = first[blocks->codes[i] * line.step];
    }
}

void KERNEL(score)(const Rules *rules, const Scorer *scorer, const Blocks *blocks,
                   Cell *restrict answers) {
    static void (*const kernels[SCORE_KERNELS])(const Rules *, const Scorer *, const Blocks *,
                                                Cell *) = {
        [KERNEL_PEGS] = pegs,
        [KERNEL_BULLS] = bulls,
        [KERNEL_TILES] = tiles,
        [KERNEL_LOOKUP] = look_up,
    };
    kernels[rules->scoring->kernel](rules, scorer, blocks, answers);
}

/* Counts of pegs are too few to make rules wide. */
void KERNEL(score_wide)(const Rules *rules, const Scorer *scorer, const Blocks *blocks,
                        Answer *answers) {
    if (rules->scoring->kernel == KERNEL_TILES) {
        wide_tiles(rules, scorer, blocks, answers);
    } else {
        look_up_wide(rules, scorer, blocks, answers);
    }
}
