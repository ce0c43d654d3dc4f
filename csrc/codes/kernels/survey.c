/* Pricing every guess by the sizes of its parts. */
#include "codes/kernels/each.h"

INLINE Lanes sum_narrow_excess(const Tally *tally, int lane, uint32_t knot) {
    Lanes sum = {0};
    for (int answer = 1; answer < tally->answers; answer++) {
        sum += lanes_excess(lanes_load(&tally->narrow[answer][lane]), lanes_all(knot));
    }
    return sum;
}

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
        lanes_store(bytes + lane, sum_narrow_excess(tally, lane, knot));
    }
    for (int lane = 0; lane < BLOCK; lane++) {
        sums[lane] = bytes[lane];
    }
}

/* Prices each column by its parts. Knots that no part may pass are left out. */
INLINE void price(const Tally *tally, const Pricing *pricing, const uint32_t *wins,
                  uint32_t largest, uint32_t *restrict prices) {
    for (int lane = 0; lane < BLOCK; lane++) {
        prices[lane] = pricing->base + (wins[lane] > 0 ? 0 : pricing->miss);
    }
    for (int i = 0; i < pricing->count && pricing->knots[i] < largest; i++) {
        uint32_t sums[BLOCK];
        sum_excess(tally, pricing->knots[i], sums);
        for (int lane = 0; lane < BLOCK; lane++) {
            prices[lane] += sums[lane] * pricing->weights[i];
        }
    }
}

INLINE void count_wins(const Tally *tally, uint32_t *restrict wins) {
    if (tally->is_wide) {
        memcpy(wins, tally->wide[WINNING_ANSWER], BLOCK * sizeof *wins);
        return;
    }
    for (int lane = 0; lane < BLOCK; lane++) {
        wins[lane] = tally->narrow[WINNING_ANSWER][lane];
    }
}

/* Fills in the floors, NO_FLOOR for a guess that is ruled out. Returns whether any is below the
 * limit. */
INLINE bool find_floors(const Rows *rows, const Survey *survey, const Tally *tally,
                        const uint32_t *wins, uint32_t *restrict floors, uint32_t *least_over) {
    uint32_t too_large[BLOCK];
    price(tally, &survey->floor, wins, survey->largest, floors);
    sum_excess(tally, survey->largest, too_large);
    uint32_t wins_needed = rows->must_win;
    uint32_t least = NO_FLOOR;
    uint32_t over = *least_over;
    for (int lane = 0; lane < BLOCK; lane++) {
        bool is_out = (too_large[lane] > 0) | (wins[lane] < wins_needed);
        uint32_t floor = is_out ? NO_FLOOR : floors[lane];
        uint32_t if_over = floor | -(uint32_t)(floor < survey->limit);
        floors[lane] = floor;
        least = floor < least ? floor : least;
        over = if_over < over ? if_over : over;
    }
    *least_over = over;
    return least < survey->limit;
}

/* Whether no column of a narrow tally has a floor below the limit, judged in bytes alone. If so,
 * *least_over is lowered to a bound on their floors. */
INLINE bool rules_out_all(const Survey *survey, const Tally *tally, uint32_t *least_over) {
    const Pricing *floor = &survey->floor;
    Lanes least = lanes_all(UINT8_MAX);
    Lanes fitting = {0};
    for (int lane = 0; lane < BLOCK; lane += LANES) {
        Lanes extra = 1 - lanes_load(&tally->narrow[WINNING_ANSWER][lane]);
        Lanes too_large = sum_narrow_excess(tally, lane, survey->largest);
        for (int i = 0; i < floor->count && floor->knots[i] < survey->largest; i++) {
            extra = lanes_add_capped(extra, sum_narrow_excess(tally, lane, floor->knots[i]));
        }
        fitting |= (Lanes)(too_large == 0);
        least = lanes_min(least, extra | (Lanes)(too_large != 0));
    }
    uint32_t bound =
        lanes_any(fitting) ? floor->base + UINT8_MAX - lanes_greatest(~least) : NO_FLOOR;
    if (bound < survey->limit) {
        return false;
    }
    *least_over = bound < *least_over ? bound : *least_over;
    return true;
}

void KERNEL(survey)(const Rows *rows, const Survey *survey, Tally *tally, Candidates *candidates) {
    Candidate *next = candidates->items + candidates->count;
    for (size_t first = rows->first; first < rows->end && first < rows->columns; first += BLOCK) {
        uint32_t wins[BLOCK];
        uint32_t floors[BLOCK];
        uint32_t promises[BLOCK];
        tally_reset(tally, rows->answers, rows->count);
        KERNEL(tally)(tally, rows->rows, rows->count, first - rows->origin);
        if (!tally->is_wide && rules_out_all(survey, tally, &candidates->floor)) {
            continue;
        }
        count_wins(tally, wins);
        if (!find_floors(rows, survey, tally, wins, floors, &candidates->floor)) {
            continue;
        }
        if (survey->promise != NULL) {
            price(tally, survey->promise, wins, survey->largest, promises);
        } else {
            memcpy(promises, floors, sizeof promises);
        }
        size_t lanes = rows->columns - first < BLOCK ? rows->columns - first : BLOCK;
        uint32_t limit = survey->limit;
        for (size_t lane = 0; lane < lanes; lane++) {
            *next = (Candidate){(uint32_t)(first + lane), floors[lane], promises[lane]};
            next += floors[lane] < limit;
        }
    }
    candidates->count = (size_t)(next - candidates->items);
}
