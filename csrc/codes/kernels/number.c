/* From the answers of wide rules to cells. */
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

/* Compares each row with those before it. An answer that none of them has gets the next number. */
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
