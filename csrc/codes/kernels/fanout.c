/* How many parts each guess makes. This is the exact search's inner loop: it only notes which
 * answers occur, a bit each, and never counts them.
 *
 * With few answers, one pass over the rows sees them all. With many, it sees three windows of 16.
 * Tables then give their commonest answers the highest numbers, and the passes run from the top
 * down. Each row below the windows so far makes at most one more part, and that bound usually ends
 * the work after one pass. */
#include "codes/kernels/each.h"

enum {
    WINDOW = 16,
    WINDOWS = 3, /* in one pass */
    AHEAD = 2 * SPAN,
    /* With many answers, up to so many rows are sooner compared in pairs. */
    PAIRWISE_ROWS = 32,
    VECTORS = SPAN / LANES,
    MOST_SUMS = 8,                        /* that stay in registers */
    TOGETHER = VECTORS < 4 ? VECTORS : 4, /* vectors, with two sums each */
    ABREAST = VECTORS == 2 ? 2 : 1,       /* the same for windows */
};

/* What is known of each column of a span. */
typedef struct {
    Lanes distinct[VECTORS]; /* answers in the windows so far */
    Lanes below[VECTORS];    /* at most so many more */
    Lanes wins[VECTORS];     /* 1 if one of the answers so far wins */
} Counts;

/* Counts some vectors of columns whose answers are all below 8 * planes. */
INLINE void count_few(const Rows *rows, size_t column, int vectors, int planes, Counts *counts,
                      int at) {
    Lanes seen[TOGETHER][FEW_ANSWERS / 8] = {0};
#pragma GCC unroll 2
    for (size_t row = 0; row < rows->count; row++) {
        const Cell *cells = rows->rows[row] + column;
        for (int i = 0; i < vectors; i++) {
            Lanes answers = lanes_load(cells + i * LANES);
            if (i * LANES % BLOCK == 0) {
                __builtin_prefetch(cells + i * LANES + SPAN);
            }
            for (int plane = 0; plane < planes; plane++) {
                seen[i][plane] |= lanes_plane(answers, ALL_ANSWERS, plane, planes);
            }
        }
    }
    for (int i = 0; i < vectors; i++) {
        for (int plane = 0; plane < planes; plane++) {
            counts->distinct[at + i] += lanes_popcount(seen[i][plane]);
        }
        counts->wins[at + i] = seen[i][0] & 1;
    }
}

/* Takes in the answers from `first` up to `end`, at most WINDOWS windows, of ABREAST vectors of
 * columns. The low half of an answer chooses a bit, and its high half the window. */
INLINE void count_windows(const Rows *rows, size_t column, int first, int end, Counts *counts,
                          int at) {
    Lanes seen[ABREAST][WINDOWS][2] = {0};
    Lanes below[ABREAST] = {0};
    Lanes least = lanes_all((unsigned)first);
    for (size_t row = 0; row < rows->count;) {
        Lanes recent[ABREAST] = {0};
        size_t last = rows->count - row < NARROW_ROWS ? rows->count : row + NARROW_ROWS;
        for (; row < last; row++) {
#pragma GCC unroll 2
            for (int i = 0; i < ABREAST; i++) {
                const Cell *cells = rows->rows[row] + column + i * LANES;
                /* Such tables are far larger than the caches. */
                __builtin_prefetch(cells + AHEAD, 0, 2);
                Lanes answers = lanes_load(cells);
                Lanes bits[] = {lanes_bit(answers & 15, 0), lanes_bit(answers & 15, 1)};
                Lanes window = (Lanes)((Pairs)(answers - least) >> 4) & 15;
#pragma GCC unroll 4
                for (int place = 0; place < WINDOWS; place++) {
                    Lanes is_here = lanes_where(window, place);
                    seen[i][place][0] = lanes_or_both(seen[i][place][0], bits[0], is_here);
                    seen[i][place][1] = lanes_or_both(seen[i][place][1], bits[1], is_here);
                }
                recent[i] = lanes_count_less(recent[i], answers, least);
            }
        }
        for (int i = 0; i < ABREAST; i++) {
            below[i] = lanes_add_capped(below[i], recent[i]);
        }
    }
    for (int i = 0; i < ABREAST; i++) {
#pragma GCC unroll 4
        for (int place = 0; place < WINDOWS; place++) {
            Lanes count = lanes_popcount(seen[i][place][0]) + lanes_popcount(seen[i][place][1]);
            counts->distinct[at + i] += first + place * WINDOW < end ? count : (Lanes){0};
        }
        counts->below[at + i] = lanes_min(below[i], least);
        counts->wins[at + i] = first == 0 ? seen[i][0][0] & 1 : (Lanes){0};
    }
}

/* Counts a span by comparing each row with those before it, until so many have repeated an answer
 * that no column can have more than `enough`. Inlined, it would run short of registers. */
__attribute__((noinline)) static void count_pairwise(const Rows *rows, size_t column,
                                                     unsigned enough, Counts *restrict counts) {
    Lanes answers[PAIRWISE_ROWS][VECTORS];
    size_t left = rows->count;
    for (size_t row = 0; left > 0; row++) {
        Lanes own[VECTORS];
        Lanes nearest[VECTORS];
#pragma GCC unroll 8
        for (int i = 0; i < VECTORS; i++) {
            __builtin_prefetch(rows->rows[row] + column + i * LANES + AHEAD, 0, 2);
            own[i] = answers[row][i] = lanes_load(rows->rows[row] + column + i * LANES);
            nearest[i] = lanes_all(1);
        }
        for (size_t before = 0; before < row; before++) {
#pragma GCC unroll 8
            for (int i = 0; i < VECTORS; i++) {
                nearest[i] = lanes_min(nearest[i], own[i] ^ answers[before][i]);
            }
        }
        Lanes most = {0};
#pragma GCC unroll 8
        for (int i = 0; i < VECTORS; i++) {
            counts->distinct[i] += nearest[i];
            counts->wins[i] |= lanes_excess(lanes_all(1), own[i]);
            most = lanes_max(most, counts->distinct[i]);
        }
        if (--left < enough && !lanes_any(lanes_excess(most, lanes_all(enough - (unsigned)left)))) {
            break;
        }
    }
    for (int i = 0; i < VECTORS; i++) {
        counts->below[i] = lanes_all((unsigned)left);
    }
}

/* Counts until every column of the span is exact, or is known to have at most `enough` answers.
 * `planes` is as for count_few, or 0 if there are many answers. */
INLINE Counts count_span(const Rows *rows, size_t column, unsigned enough, int planes) {
    /* Clearing them as a whole takes far longer. */
    Counts counts;
#pragma GCC unroll 8
    for (int i = 0; i < VECTORS; i++) {
        counts.distinct[i] = counts.below[i] = counts.wins[i] = (Lanes){0};
    }
    column -= rows->origin;
    int vectors = planes * TOGETHER > MOST_SUMS ? TOGETHER / 2 : TOGETHER;
    for (int at = 0; at < VECTORS && planes > 0; at += vectors) {
        count_few(rows, column + (size_t)at * LANES, vectors, planes, &counts, at);
    }
    if (planes == 0 && rows->count <= PAIRWISE_ROWS) {
        count_pairwise(rows, column, enough, &counts);
        return counts;
    }
    for (int end = (rows->answers + WINDOW - 1) / WINDOW * WINDOW; planes == 0;
         end -= WINDOWS * WINDOW) {
        int first = end > WINDOWS * WINDOW ? end - WINDOWS * WINDOW : 0;
        for (int at = 0; at < VECTORS; at += ABREAST) {
            count_windows(rows, column + (size_t)at * LANES, first, end, &counts, at);
        }
        Lanes open = {0};
        for (int i = 0; i < VECTORS; i++) {
            Lanes over = lanes_excess(counts.distinct[i] + counts.below[i], lanes_all(enough));
            open |= lanes_min(over, counts.below[i]);
        }
        if (!lanes_any(open)) {
            break;
        }
    }
    return counts;
}

static void take_best(const Lanes scores[VECTORS], size_t column, Widest *widest) {
    uint8_t bytes[SPAN];
    Lanes greatest = {0};
    for (int i = 0; i < VECTORS; i++) {
        lanes_store(bytes + i * LANES, scores[i]);
        greatest = lanes_max(greatest, scores[i]);
    }
    widest->fanout.score = (uint16_t)lanes_greatest(greatest);
    const uint8_t *best = memchr(bytes, widest->fanout.score, SPAN);
    widest->column = (uint32_t)(column + (size_t)(best - bytes));
}

INLINE size_t widen(const Rows *rows, Fanout known, int planes, Widest *widest) {
    Lanes most_parts = lanes_all(widest->fanout.parts);
    size_t column = rows->first;
    for (; column < rows->end; column += SPAN) {
        bool may_win = column < rows->winning_columns;
        unsigned best = widest->fanout.score;
        if (best >= (may_win ? known.score : known.parts)) {
            break;
        }
        if (span_is_needless(rows, column)) {
            continue;
        }
        unsigned enough = rows->must_win || best == 0 ? 0 : best - may_win;
        Counts counts = count_span(rows, column, enough, planes);
        Lanes scores[VECTORS];
        Lanes better = {0};
        for (int i = 0; i < VECTORS; i++) {
            Lanes distinct = counts.distinct[i] + counts.below[i];
            distinct &= rows->must_win ? -counts.wins[i] : lanes_all(0xFF);
            most_parts = lanes_max(most_parts, distinct - counts.wins[i]);
            scores[i] = distinct + counts.wins[i];
            better |= lanes_excess(scores[i], lanes_all(best));
        }
        if (lanes_any(better)) {
            take_best(scores, column, widest);
        }
    }
    widest->fanout.parts = (uint16_t)lanes_greatest(most_parts);
    return column;
}

size_t KERNEL(fanout)(const Rows *rows, Fanout known, Widest *widest) {
    return rows->answers <= 16            ? widen(rows, known, 2, widest)
           : rows->answers <= 24          ? widen(rows, known, 3, widest)
           : rows->answers <= FEW_ANSWERS ? widen(rows, known, 4, widest)
                                          : widen(rows, known, 0, widest);
}

INLINE unsigned best_of_few(const Rows *rows, unsigned enough, int planes) {
    Lanes best = {0};
    for (size_t column = rows->first; column < rows->end; column += SPAN) {
        if (span_is_needless(rows, column)) {
            continue;
        }
        Counts counts = count_span(rows, column, 0, planes);
        for (int i = 0; i < VECTORS; i++) {
            best = lanes_max(best, counts.distinct[i] + counts.wins[i]);
        }
        if (lanes_any(lanes_excess(best, lanes_all(enough - 1)))) {
            return enough;
        }
    }
    return lanes_greatest(best);
}

unsigned KERNEL(best_score)(const Rows *rows, unsigned enough) {
    return rows->answers <= 16   ? best_of_few(rows, enough, 2)
           : rows->answers <= 24 ? best_of_few(rows, enough, 3)
                                 : best_of_few(rows, enough, 4);
}

unsigned KERNEL(count_parts)(const Rows *rows, uint16_t *parts) {
    Lanes most = {0};
    for (size_t column = rows->first; column < rows->end; column += SPAN) {
        Counts counts = rows->answers <= 16            ? count_span(rows, column, 0, 2)
                        : rows->answers <= 24          ? count_span(rows, column, 0, 3)
                        : rows->answers <= FEW_ANSWERS ? count_span(rows, column, 0, 4)
                                                       : count_span(rows, column, 0, 0);
        uint8_t bytes[SPAN];
        for (int i = 0; i < VECTORS; i++) {
            lanes_store(bytes + i * LANES, counts.distinct[i] & (counts.wins[i] - 1));
            most = lanes_max(most, counts.distinct[i]);
        }
        for (size_t i = 0; i < SPAN; i++) {
            parts[column + i] = bytes[i];
        }
    }
    return lanes_greatest(most);
}

size_t KERNEL(count_missing)(const uint64_t *wanted, const uint64_t *held, size_t words) {
    size_t count = 0;
    for (size_t i = 0; i < words; i++) {
        count += (size_t)__builtin_popcountll(wanted[i] & ~held[i]);
    }
    return count;
}

void KERNEL(find_holders)(const uint64_t *const *rows, size_t count, size_t words, uint64_t *bits) {
    for (size_t byte = 0; byte < words * sizeof *bits; byte += LANES) {
        Lanes all = lanes_all(UINT8_MAX);
        Lanes but_one = all;
        Lanes but_two = all;
        for (size_t row = 0; row < count; row++) {
            __builtin_prefetch((const uint8_t *)rows[row] + byte + AHEAD);
            Lanes held = lanes_load((const uint8_t *)rows[row] + byte);
            but_two = lanes_or_both(but_one, but_two, held);
            but_one = lanes_or_both(all, but_one, held);
            all &= held;
        }
        lanes_store((uint8_t *)bits + byte, but_two);
    }
}

void KERNEL(mark_equal)(const Cell *row, const Cell *other, size_t blocks, uint64_t *bits) {
    for (size_t block = 0; block < blocks; block++, row += BLOCK, other += BLOCK) {
        uint64_t equal = 0;
        for (int lane = 0; lane < BLOCK; lane += LANES) {
            equal |= lanes_equal_bits(lanes_load(row + lane), lanes_load(other + lane)) << lane;
        }
        bits[block] = equal;
    }
}
