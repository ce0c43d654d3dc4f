/* Pricing every guess by the sizes of its parts. */
#include "codes/kernels/each.h"

/* Sums over the parts that go on how far each exceeds `knot`. */
INLINE void sum_excess(const Tally *tally, uint32_t knot, uint32_t *restrict sums) {
    if (tally->is_wide) {
        memset(sums, 0, BLOCK * sizeof *sums);
        for (int answer = 1; answer < tally->answers; answer++) {
            for (int lane = 0; lane < BLOCK; lane++) {
                uint32_t size = tally->wide[answer][lane];
                sums[lane] += (size > knot ? size : knot) - knot;
            }
        }
        return;
    }
    uint8_t bytes[BLOCK];
    for (int lane = 0; lane < BLOCK; lane += LANES) {
        Lanes sum = {0};
        for (int answer = 1; answer < tally->answers; answer++) {
            sum += lanes_excess(lanes_load(&tally->narrow[answer][lane]), lanes_all(knot));
        }
        lanes_store(bytes + lane, sum);
    }
    for (int lane = 0; lane < BLOCK; lane++) {
        sums[lane] = bytes[lane];
    }
}

INLINE void price_block(const Tally *tally, const Tariff *tariff, uint32_t miss, uint32_t largest,
                        uint32_t *restrict prices) {
    uint32_t sums[BLOCK];
    for (int lane = 0; lane < BLOCK; lane++) {
        sums[lane] = tally->is_wide ? tally->wide[WINNING_ANSWER][lane]
                                    : tally->narrow[WINNING_ANSWER][lane];
    }
    for (int lane = 0; lane < BLOCK; lane++) {
        prices[lane] = sums[lane] > 0 ? 0 : miss;
    }
    for (int i = 0; i < tariff->count && tariff->knots[i] < largest; i++) {
        sum_excess(tally, tariff->knots[i], sums);
        for (int lane = 0; lane < BLOCK; lane++) {
            prices[lane] += sums[lane] * tariff->weights[i];
        }
    }
    sum_excess(tally, largest, sums);
    for (int lane = 0; lane < BLOCK; lane++) {
        prices[lane] = sums[lane] > 0 || prices[lane] > UNREACHABLE ? UNREACHABLE : prices[lane];
    }
}

uint32_t KERNEL(survey)(const Rows *rows, const Tariff *tariff, uint32_t largest, Tally *tally,
                        uint32_t *prices) {
    uint32_t miss = rows->must_win ? UNREACHABLE : tariff->miss;
    for (size_t block = 0; block < rows->blocks; block++) {
        tally_reset(tally, rows->answers, rows->count);
        KERNEL(tally)(tally, rows->rows, rows->count, block * BLOCK);
        price_block(tally, tariff, miss, largest, prices + block * BLOCK);
    }
    uint32_t least = UNREACHABLE;
    for (size_t column = 0; column < rows->blocks * BLOCK; column++) {
        least = prices[column] < least ? prices[column] : least;
    }
    return least;
}
