/* How many parts the best guess makes. This is the exact search's inner loop:
 * it only notes which answers occur, a bit each, and never counts them. */
#include "codes/kernels/each.h"

enum { WINDOW = 16 };

/* The number of different answers in each of LANES columns; *wins is 1 where one of them wins. */
INLINE Lanes count_distinct(const Rows *rows, size_t column, bool is_only_window, Lanes *wins) {
    Lanes distinct = {0};
    for (int first = 0; first < (is_only_window ? WINDOW : rows->answers); first += WINDOW) {
        Lanes low = {0};
        Lanes high = {0};
        for (size_t row = 0; row < rows->count; row++) {
            Lanes answers = lanes_stream(rows->rows[row] + column);
            Lanes window = is_only_window ? answers : lanes_window(answers, first);
            low |= lanes_bit(window, 0);
            high |= lanes_bit(window, 1);
        }
        if (first == 0) {
            *wins = low & 1;
        }
        distinct += lanes_popcount(low) + lanes_popcount(high);
    }
    return distinct;
}

INLINE uint32_t first_lane_with(Lanes lanes, unsigned value) {
    uint8_t bytes[LANES];
    lanes_store(bytes, lanes);
    return (uint32_t)((const uint8_t *)memchr(bytes, (int)value, LANES) - bytes);
}

INLINE unsigned least(unsigned a, unsigned b) {
    return a < b ? a : b;
}

INLINE Fanout find_fanout(const Rows *rows, Fanout known, bool is_only_window, uint32_t *column) {
    Lanes most_parts = {0};
    unsigned best = 0;
    for (size_t block = 0; block * BLOCK < rows->columns; block++) {
        unsigned score_ahead = block * BLOCK < rows->winning_columns ? known.score : known.parts;
        if (best >= score_ahead) {
            most_parts = lanes_max(most_parts, lanes_all(least(known.parts, best)));
            break;
        }
        for (size_t at = block * BLOCK; at < (block + 1) * BLOCK; at += LANES) {
            Lanes wins = {0};
            Lanes distinct = count_distinct(rows, at, is_only_window, &wins);
            if (rows->must_win) {
                distinct &= -wins;
            }
            most_parts = lanes_max(most_parts, distinct - wins);
            if (lanes_any(lanes_excess(distinct + wins, lanes_all(best)))) {
                best = lanes_greatest(distinct + wins);
                *column = (uint32_t)at + first_lane_with(distinct + wins, best);
            }
        }
    }
    return (Fanout){.parts = (uint8_t)lanes_greatest(most_parts), .score = (uint8_t)best};
}

Fanout KERNEL(fanout)(const Rows *rows, Fanout known, uint32_t *column) {
    return rows->answers <= WINDOW ? find_fanout(rows, known, true, column)
                                   : find_fanout(rows, known, false, column);
}
