/* Counting answers. An answer is a bit in one of some planes of bytes, eight answers to a plane.
 * The rows are added as a circuit would, with a vector for each binary digit of all eight counts,
 * at about one full adder for each row. In the end the digits are turned into a byte for each
 * answer.
 */
#include "base/memory.h"
#include "codes/kernels/each.h"

enum { WINDOW = 16, DIGITS = 8, GROUP = 8, MOST_PLANES = 3 };

/* Adds two bits to a digit, and returns the carry. */
INLINE Lanes add_two(Lanes *digit, Lanes a, Lanes b) {
    Lanes carry = lanes_majority(*digit, a, b);
    *digit = lanes_parity(*digit, a, b);
    return carry;
}

/* Adds one bit to a digit, and carries into those before `end`. */
INLINE void add_one(Lanes *digit, const Lanes *end, Lanes bit) {
#pragma GCC unroll 8
    for (; digit < end; digit++) {
        Lanes carry = *digit & bit;
        *digit ^= bit;
        bit = carry;
    }
}

INLINE void add_eight(Lanes digits[DIGITS], const Lanes bits[GROUP]) {
    Lanes twos[GROUP / 2];
#pragma GCC unroll 4
    for (int i = 0; i < GROUP / 2; i++) {
        twos[i] = add_two(digits, bits[2 * i], bits[2 * i + 1]);
    }
    Lanes four = add_two(digits + 1, twos[0], twos[1]);
    Lanes other_four = add_two(digits + 1, twos[2], twos[3]);
    add_one(digits + 3, digits + DIGITS, add_two(digits + 2, four, other_four));
}

INLINE void add_group(Lanes digits[DIGITS], const Lanes answers[GROUP], int first, int plane,
                      int planes) {
    Lanes bits[GROUP];
#pragma GCC unroll 8
    for (int i = 0; i < GROUP; i++) {
        bits[i] = lanes_plane(answers[i], first, plane, planes);
    }
    add_eight(digits, bits);
}

/* Bit j of digit i becomes bit i of count j. */
INLINE void store_counts(Lanes digits[DIGITS], uint8_t *counts) {
#pragma GCC unroll 3
    for (int step = 4; step > 0; step /= 2) {
        Lanes low = lanes_all(step == 4 ? 0x0F : step == 2 ? 0x33 : 0x55);
#pragma GCC unroll 8
        for (int i = 0; i < DIGITS; i++) {
            if ((i & step) == 0) {
                Lanes change = ((Lanes)((Pairs)digits[i] >> step) ^ digits[i + step]) & low;
                digits[i + step] ^= change;
                digits[i] ^= (Lanes)((Pairs)change << step);
            }
        }
    }
#pragma GCC unroll 8
    for (size_t i = 0; i < DIGITS; i++) {
        lanes_store(counts + i * BLOCK, digits[i]);
    }
}

/* Counts the answers first .. first + 8 * planes - 1 in LANES columns. With ALL_ANSWERS as `first`,
 * there are no others. */
INLINE void count_window(const Cell *const *rows, size_t count, size_t column, int first,
                         int planes, uint8_t *counts) {
    /* Cleared one by one, the digits stay in registers. */
    Lanes digits[MOST_PLANES][DIGITS];
#pragma GCC unroll 24
    for (int i = 0; i < planes * DIGITS; i++) {
        digits[i / DIGITS][i % DIGITS] = (Lanes){0};
    }
    const Cell *const *end = rows + count;
    /* The odd rows go first, while they cannot carry far. */
    for (size_t odd = count % GROUP; odd > 0; odd--) {
        Lanes answers = lanes_stream(*rows++ + column);
#pragma GCC unroll 3
        for (int plane = 0; plane < planes; plane++) {
            add_one(digits[plane], digits[plane] + 3, lanes_plane(answers, first, plane, planes));
        }
    }
    for (; rows < end; rows += GROUP) {
        Lanes answers[GROUP];
#pragma GCC unroll 8
        for (int i = 0; i < GROUP; i++) {
            answers[i] = lanes_stream(rows[i] + column);
        }
#pragma GCC unroll 3
        for (int plane = 0; plane < planes; plane++) {
            add_group(digits[plane], answers, first, plane, planes);
        }
    }
#pragma GCC unroll 3
    for (int plane = 0; plane < planes; plane++) {
        store_counts(digits[plane], counts + (size_t)plane * 8 * BLOCK);
    }
}

static void count_by_windows(const Cell *const *rows, size_t count, size_t column, int answers,
                             uint8_t *counts) {
    for (int first = 0; first < answers; first += WINDOW, counts += WINDOW * BLOCK) {
        if (answers - first <= 8) {
            count_window(rows, count, column, first, 1, counts);
        } else {
            count_window(rows, count, column, first, 2, counts);
        }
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
        if (answers > 8 && answers <= WINDOW) {
            count_window(rows, count, column + lane, ALL_ANSWERS, 2, &counts[0][lane]);
        } else if (answers > WINDOW && answers <= WINDOW + 8) {
            count_window(rows, count, column + lane, ALL_ANSWERS, 3, &counts[0][lane]);
        } else {
            count_by_windows(rows, count, column + lane, answers, &counts[0][lane]);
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
        size_t now = smaller(count - done, NARROW_ROWS);
        count_narrow(rows + done, now, column, tally->answers, tally->narrow);
        if (tally->is_wide) {
            widen((uint32_t *)tally->wide, (const uint8_t *)tally->narrow, cells);
        }
    }
    tally->rows += count;
}

bool KERNEL(all_overflow)(const Rows *rows, size_t column, int first, uint32_t largest) {
    uint8_t counts[PLANE][BLOCK];
    bool all = true;
    for (size_t lane = 0; lane < BLOCK && all; lane += LANES) {
        count_window(rows->rows, smaller(rows->count, NARROW_ROWS), column + lane, first, 1,
                     &counts[0][lane]);
        Lanes most = {0};
        for (int i = 0; i < PLANE; i++) {
            most = lanes_max(most, lanes_load(&counts[i][lane]));
        }
        all = !lanes_any(lanes_excess(lanes_all(largest + 1), most));
    }
    return all;
}

/* Marks each answer of BATCH_WIDTH columns with the sets in which it occurs. */
static void mark_answers(const Rows *rows, size_t column, const Batch *batch) {
    enum { VECTORS = BLOCK / LANES, ROWS_AHEAD = 16 };
    const Cell *const *cells = rows->rows;
    size_t count = rows->count;
    uint8_t(*holders)[BLOCK] = batch->holders;
    uint8_t(*seen)[BATCH_WIDTH][BLOCK] = batch->seen;
    for (size_t row = 0; row < count; row++) {
        __builtin_prefetch(cells[smaller(row + ROWS_AHEAD, count - 1)] + column);
        Cell answers[BATCH_WIDTH];
        memcpy(answers, cells[row] + column, sizeof answers);
        Lanes sets[VECTORS];
#pragma GCC unroll 4
        for (int at = 0; at < VECTORS; at++) {
            sets[at] = lanes_load(holders[row] + at * LANES);
        }
#pragma GCC unroll 8
        for (int i = 0; i < BATCH_WIDTH; i++) {
            uint8_t *marks = seen[answers[i]][i];
#pragma GCC unroll 4
            for (int at = 0; at < VECTORS; at++) {
                lanes_store(marks + at * LANES, lanes_load(marks + at * LANES) | sets[at]);
            }
        }
    }
}

/* Counts and clears the marks of one of those columns, in the sets of one vector. */
static void count_marks(Batch *batch, int answers, int column, int lane) {
    Lanes digits[DIGITS];
#pragma GCC unroll 8
    for (int i = 0; i < DIGITS; i++) {
        digits[i] = i == 0 ? lanes_load(&batch->seen[WINNING_ANSWER][column][lane]) : (Lanes){0};
    }
    for (int first = 0; first < answers; first += GROUP) {
        Lanes marks[GROUP];
        Lanes any = {0};
#pragma GCC unroll 8
        for (int i = 0; i < GROUP; i++) {
            marks[i] = lanes_load(&batch->seen[first + i][column][lane]);
            any |= marks[i];
        }
        if (lanes_any(any)) {
#pragma GCC unroll 8
            for (int i = 0; i < GROUP; i++) {
                lanes_store(&batch->seen[first + i][column][lane], (Lanes){0});
            }
            add_eight(digits, marks);
        }
    }
    uint8_t scores[DIGITS][BLOCK];
    store_counts(digits, &scores[0][lane]);
    for (int bit = 0; bit < DIGITS; bit++) {
        uint8_t *best = &batch->scores[bit][lane];
        lanes_store(best, lanes_max(lanes_load(best), lanes_load(&scores[bit][lane])));
    }
}

/* Here the bits are sets, and not answers. A win is counted twice, as a score has it. */
void KERNEL(best_scores)(const Rows *rows, Batch *batch) {
    for (size_t first = rows->first; first < rows->end; first += BATCH_WIDTH) {
        mark_answers(rows, first - rows->origin, batch);
        for (int column = 0; column < BATCH_WIDTH; column++) {
            for (int lane = 0; lane < BLOCK; lane += LANES) {
                count_marks(batch, rows->answers, column, lane);
            }
        }
    }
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
