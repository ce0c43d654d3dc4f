/* Counting answers. Two answers share a byte, a nibble each, so one lookup and
 * one addition count both; after 15 rows the nibbles are spilled into bytes. */
#include "codes/kernels/each.h"

enum { NIBBLE_ROWS = 15, WINDOW = 16 };

/* Counts the answers first .. first + 2 * pairs - 1 in LANES columns. */
INLINE void count_window(const Cell *const *rows, size_t count, size_t column, int first, int pairs,
                         bool is_only_window, uint8_t *counts) {
    Lanes totals[WINDOW];
    for (int answer = 0; answer < 2 * pairs; answer++) {
        totals[answer] = (Lanes){0};
    }
    for (size_t row = 0; row < count;) {
        Lanes nibbles[WINDOW / 2];
        for (int pair = 0; pair < pairs; pair++) {
            nibbles[pair] = (Lanes){0};
        }
        for (size_t end = count - row < NIBBLE_ROWS ? count : row + NIBBLE_ROWS; row < end; row++) {
            Lanes answers = lanes_stream(rows[row] + column);
            Lanes window = is_only_window ? answers : lanes_window(answers, first);
            for (int pair = 0; pair < pairs; pair++) {
                nibbles[pair] += lanes_pair(window, pair);
            }
        }
        for (int pair = 0; pair < pairs; pair++) {
            totals[2 * pair] += nibbles[pair] & 15;
            totals[2 * pair + 1] += nibbles[pair] >> 4;
        }
    }
    for (int answer = 0; answer < 2 * pairs; answer++) {
        lanes_store(counts + (size_t)answer * BLOCK, totals[answer]);
    }
}

/* Overwrites `counts` with those of up to NARROW_ROWS rows. */
static void count_narrow(const Cell *const *rows, size_t count, size_t column, int answers,
                         uint8_t (*counts)[BLOCK]) {
#ifdef __wasm__
    /* WebAssembly cannot prefetch. A loop that only copies has many rows on their way at once. */
    Cell copies[NARROW_ROWS][BLOCK];
    const Cell *copied[NARROW_ROWS];
    for (size_t row = 0; row < count; row++) {
        for (size_t lane = 0; lane < BLOCK; lane += LANES) {
            lanes_store(copies[row] + lane, lanes_load(rows[row] + column + lane));
        }
        copied[row] = copies[row];
    }
    rows = copied;
    column = 0;
#endif
    for (size_t lane = 0; lane < BLOCK; lane += LANES) {
        for (int first = 0; first < answers; first += WINDOW) {
            uint8_t *window_counts = &counts[first][lane];
            if (answers - first <= WINDOW / 2) {
                count_window(rows, count, column + lane, first, WINDOW / 4, false, window_counts);
            } else if (answers <= WINDOW) {
                count_window(rows, count, column + lane, 0, WINDOW / 2, true, window_counts);
            } else {
                count_window(rows, count, column + lane, first, WINDOW / 2, false, window_counts);
            }
        }
    }
}

static void widen(uint32_t *restrict wide, const uint8_t *restrict narrow, size_t count) {
    for (size_t i = 0; i < count; i++) {
        wide[i] += narrow[i];
    }
}

void KERNEL(tally)(Tally *tally, const Cell *const *rows, size_t count, size_t column) {
    size_t cells = (size_t)tally->answers * BLOCK;
    if (tally->is_wide && tally->rows == 0) {
        memset(tally->wide, 0, cells * sizeof(uint32_t));
    }
    for (size_t done = 0; done < count; done += NARROW_ROWS) {
        size_t now = count - done < NARROW_ROWS ? count - done : NARROW_ROWS;
        count_narrow(rows + done, now, column, tally->answers, tally->narrow);
        if (tally->is_wide) {
            widen((uint32_t *)tally->wide, (const uint8_t *)tally->narrow, cells);
        }
    }
    tally->rows += count;
}

/* A long row is folded into a stack of blocks, whose columns are then summed. */
void KERNEL(histogram)(const Cell *row, size_t length, int answers, size_t *counts) {
    uint8_t columns[CELL_ANSWERS + WINDOW][BLOCK];
    const Cell *blocks[NARROW_ROWS];
    while (length >= BLOCK) {
        size_t count = 0;
        for (; count < NARROW_ROWS && length >= BLOCK; count++, row += BLOCK, length -= BLOCK) {
            blocks[count] = row;
        }
        count_narrow(blocks, count, 0, answers, columns);
        for (int answer = 0; answer < answers; answer++) {
            for (int lane = 0; lane < BLOCK; lane += LANES) {
                counts[answer] += lanes_sum(lanes_load(&columns[answer][lane]));
            }
        }
    }
    for (size_t i = 0; i < length; i++) {
        counts[row[i]]++;
    }
}
