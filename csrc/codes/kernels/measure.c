/* From a tally to a heuristic's figures. The compiler vectorises these loops;
 * a narrow tally is measured in 16-bit lanes, where 255 * 255 still fits. */
#include "codes/kernels/each.h"

INLINE void measure_narrow(const Tally *tally, Measure measure, uint64_t *restrict figures) {
    uint16_t sums[BLOCK] = {0};
    for (int answer = 0; answer < tally->answers; answer++) {
        for (int lane = 0; lane < BLOCK; lane++) {
            uint16_t size = tally->narrow[answer][lane];
            if (measure == MEASURE_LARGEST) {
                sums[lane] = size > sums[lane] ? size : sums[lane];
            } else {
                int term = measure == MEASURE_SQUARES ? size * size : size - !!size;
                sums[lane] = (uint16_t)(sums[lane] + term);
            }
        }
    }
    for (int lane = 0; lane < BLOCK; lane++) {
        figures[lane] = sums[lane];
    }
}

INLINE void measure_wide(const Tally *tally, Measure measure, uint64_t *restrict figures) {
    memset(figures, 0, BLOCK * sizeof *figures);
    for (int answer = 0; answer < tally->answers; answer++) {
        for (int lane = 0; lane < BLOCK; lane++) {
            uint64_t size = tally->wide[answer][lane];
            if (measure == MEASURE_LARGEST) {
                figures[lane] = size > figures[lane] ? size : figures[lane];
            } else {
                figures[lane] += measure == MEASURE_SQUARES ? size * size : size - !!size;
            }
        }
    }
}

INLINE void measure_sizes(const Tally *tally, Measure measure, uint64_t *figures) {
    if (tally->is_wide) {
        measure_wide(tally, measure, figures);
    } else {
        measure_narrow(tally, measure, figures);
    }
}

static void measure_weighted(const Tally *tally, const uint64_t *weights, uint64_t *figures) {
    for (int lane = 0; lane < BLOCK; lane++) {
        uint64_t sum = 0;
        for (int answer = 0; answer < tally->answers; answer++) {
            sum +=
                weights[tally->is_wide ? tally->wide[answer][lane] : tally->narrow[answer][lane]];
        }
        figures[lane] = sum;
    }
}

uint64_t KERNEL(measure)(const Tally *tally, Measure measure, const uint64_t *weights,
                         uint64_t figures[BLOCK]) {
    switch (measure) {
    case MEASURE_LARGEST:
        measure_sizes(tally, MEASURE_LARGEST, figures);
        break;
    case MEASURE_SQUARES:
        measure_sizes(tally, MEASURE_SQUARES, figures);
        break;
    case MEASURE_SURPLUS:
        measure_sizes(tally, MEASURE_SURPLUS, figures);
        break;
    case MEASURE_WEIGHTED:
        measure_weighted(tally, weights, figures);
        break;
    }
    uint64_t least = UINT64_MAX;
    for (int lane = 0; lane < BLOCK; lane++) {
        least = figures[lane] < least ? figures[lane] : least;
    }
    return least;
}
