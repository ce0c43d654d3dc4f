/* Numbering each column's answers as they come up, by comparing each row with those before it. An
 * answer that none of them has gets the next number. */
#include "codes/kernels/each.h"

/* Some columns' answers, as their two bytes. */
typedef struct {
    Lanes high;
    Lanes low;
} Halves;

INLINE Halves load_halves(const Answer *restrict answers) {
    uint8_t high[LANES];
    uint8_t low[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        high[lane] = (uint8_t)(answers[lane] >> 8);
        low[lane] = (uint8_t)answers[lane];
    }
    return (Halves){lanes_load(high), lanes_load(low)};
}

unsigned KERNEL(number_answers)(const Answer *answers, size_t answers_stride, size_t rows,
                                Cell *cells, size_t cells_stride) {
    Halves seen[CELL_ANSWERS];
    Lanes numbers[CELL_ANSWERS];
    Lanes greatest = {0};
    for (size_t lane = 0; lane < BLOCK; lane += LANES) {
        Lanes used = {0};
        for (size_t row = 0; row < rows; row++) {
            Halves own = load_halves(answers + row * answers_stride + lane);
            Lanes number = {0};
            for (size_t before = 0; before < row; before++) {
                Lanes difference = (own.high ^ seen[before].high) | (own.low ^ seen[before].low);
                number |= numbers[before] & (Lanes)(difference == 0);
            }
            Lanes is_new = (Lanes)(number == 0) & (Lanes)((own.high | own.low) != WINNING_ANSWER);
            used -= is_new;
            seen[row] = own;
            numbers[row] = number | (used & is_new);
            lanes_store(cells + row * cells_stride + lane, numbers[row]);
        }
        greatest = lanes_max(greatest, used);
    }
    return lanes_greatest(greatest);
}

/* Neighbours answer alike, so the rows are taken in strides: the common answers then come first. */
void KERNEL(renumber)(Cell *cells, size_t stride, size_t rows, unsigned top) {
    enum { STEP = 7 };
    Lanes seen[RENUMBERED_ROWS];
    Lanes numbers[RENUMBERED_ROWS];
    for (size_t lane = 0; lane < BLOCK; lane += LANES) {
        Lanes next = lanes_all(top);
        for (size_t done = 0, row = 0; done < rows; done++) {
            Lanes own = lanes_load(cells + row * stride + lane);
            Lanes number = {0};
#pragma GCC unroll 4
            for (size_t before = 0; before < done; before++) {
                number |= numbers[before] & (Lanes)(own == seen[before]);
            }
            Lanes is_new = (Lanes)(number == 0) & (Lanes)(own != WINNING_ANSWER);
            seen[done] = own;
            numbers[done] = number | (next & is_new);
            next += is_new;
            lanes_store(cells + row * stride + lane, numbers[done]);
            row = row + STEP < rows ? row + STEP : row % STEP + 1;
        }
    }
}
