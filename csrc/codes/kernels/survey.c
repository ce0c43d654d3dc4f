/* Pricing every guess by the sizes of its parts. */
#include "base/memory.h"
#include "codes/kernels/each.h"

/* A set that is so many times its largest allowed part seldom has a guess that fits. */
enum { CROWDING = 5 };

enum { NO_PLANE = -1 };

/* It takes in the winning answer too, whose one secret passes only a knot of 0. */
INLINE Lanes sum_narrow_excess(const Tally *tally, int lane, uint32_t knot) {
    Lanes sum = {0};
    for (int first = 0; first < tally->answers; first += 8) {
#pragma GCC unroll 8
        for (int answer = first; answer < first + 8; answer++) {
            sum += lanes_excess(lanes_load(&tally->narrow[answer][lane]), lanes_all(knot));
        }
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

INLINE void count_wins(const Tally *tally, uint32_t *restrict wins) {
    if (tally->is_wide) {
        memcpy(wins, tally->wide[WINNING_ANSWER], BLOCK * sizeof *wins);
        return;
    }
    for (int lane = 0; lane < BLOCK; lane++) {
        wins[lane] = tally->narrow[WINNING_ANSWER][lane];
    }
}

/* Prices each column by its parts. Knots that no part may pass are left out. */
INLINE void price(const Tally *tally, const Pricing *pricing, uint32_t largest,
                  uint32_t *restrict prices) {
    count_wins(tally, prices);
    for (int lane = 0; lane < BLOCK; lane++) {
        prices[lane] = pricing->base + (prices[lane] > 0 ? 0 : pricing->miss);
    }
    for (int i = 0; i < pricing->count && pricing->knots[i] < largest; i++) {
        uint32_t sums[BLOCK];
        sum_excess(tally, pricing->knots[i], sums);
        for (int lane = 0; lane < BLOCK; lane++) {
            prices[lane] += sums[lane] * pricing->weights[i];
        }
    }
}

/* find_floors for a wide tally. */
INLINE uint64_t find_wide_floors(const Rows *rows, const Survey *survey, const Tally *tally,
                                 uint32_t *restrict floors, uint32_t *least_over) {
    uint32_t too_large[BLOCK];
    price(tally, &survey->floor, survey->largest, floors);
    sum_excess(tally, survey->largest, too_large);
    uint32_t wins_needed = rows->must_win;
    uint32_t limit = survey->limit;
    uint32_t over = *least_over;
    uint8_t is_below[BLOCK];
    for (int lane = 0; lane < BLOCK; lane++) {
        bool is_out = (too_large[lane] > 0) | (tally->wide[WINNING_ANSWER][lane] < wins_needed);
        uint32_t floor = is_out ? NO_FLOOR : floors[lane];
        uint32_t if_over = floor | -(uint32_t)(floor < limit);
        is_below[lane] = floor < limit;
        over = if_over < over ? if_over : over;
    }
    *least_over = over;
    return lanes_equal_in_block(is_below, lanes_all(true));
}

/* What the first knot adds to every guess's floor: all secrets but one of each answer. */
INLINE uint32_t common_excess(const Survey *survey, const Tally *tally) {
    bool has_knot = survey->floor.count > 0 && survey->floor.knots[0] < survey->largest;
    return has_knot ? (uint32_t)(tally->rows - smaller(tally->rows, (size_t)tally->answers)) : 0;
}

/* Works out the floors of a narrow tally in bytes, as what they add to their common part, and
 * returns a bit for each that is below the limit. A floor that overflows its byte stays a lower
 * bound. *least_over takes in the others, less those of guesses that are ruled out. */
INLINE uint64_t find_narrow_floors(const Rows *rows, const Survey *survey, const Tally *tally,
                                   uint8_t extras[BLOCK], uint32_t *least_over) {
    const Pricing *floor = &survey->floor;
    uint32_t common = common_excess(survey, tally);
    uint32_t base = floor->base + common;
    uint32_t room = survey->limit > base ? survey->limit - base : 0;
    uint64_t below = 0;
    Lanes least = lanes_all(UINT8_MAX);
    Lanes any_over = {0};
    for (int lane = 0; lane < BLOCK; lane += LANES) {
        Lanes extra = 1 - lanes_load(&tally->narrow[WINNING_ANSWER][lane]);
        Lanes faults = sum_narrow_excess(tally, lane, survey->largest);
        faults -= survey->largest == 0 ? 1 - extra : (Lanes){0};
        faults |= rows->must_win ? extra : (Lanes){0};
        for (int i = 0; i < floor->count && floor->knots[i] < survey->largest; i++) {
            Lanes excess = sum_narrow_excess(tally, lane, floor->knots[i]);
            extra = lanes_add_capped(extra, excess - (uint8_t)(i == 0 ? common : 0));
        }
        lanes_store(extras + lane, extra);
        Lanes shortfall = room > UINT8_MAX ? lanes_all(1) : lanes_excess(lanes_all(room), extra);
        Lanes is_over = (Lanes)((shortfall | faults) == 0);
        below |= lanes_equal_bits(faults | is_over, (Lanes){0}) << lane;
        least = lanes_min(least, extra | ~is_over);
        any_over |= is_over;
    }
    uint32_t best = *least_over - base;
    if (best > UINT8_MAX ? lanes_any(any_over) : lanes_any(lanes_excess(lanes_all(best), least))) {
        uint32_t bound = base + UINT8_MAX - lanes_greatest(~least);
        *least_over = bound < *least_over ? bound : *least_over;
    }
    return below;
}

/* Fills in the floors, and returns a bit for each that is below the limit. */
INLINE uint64_t find_floors(const Rows *rows, const Survey *survey, const Tally *tally,
                            uint32_t floors[BLOCK], uint32_t *least_over) {
    if (tally->is_wide) {
        return find_wide_floors(rows, survey, tally, floors, least_over);
    }
    uint8_t extras[BLOCK];
    uint32_t base = survey->floor.base + common_excess(survey, tally);
    uint64_t below = find_narrow_floors(rows, survey, tally, extras, least_over);
    for (int lane = 0; lane < BLOCK && below != 0; lane++) {
        floors[lane] = base + extras[lane];
    }
    return below;
}

/* Where the plane of answers begins that holds the most secrets, in the tally's first column. It
 * leaves out the winning answer. */
static int busiest_plane(const Tally *tally) {
    uint32_t before[CELL_ANSWERS + 1] = {0};
    for (int answer = 0; answer < tally->answers; answer++) {
        uint32_t size = tally->is_wide ? tally->wide[answer][0] : tally->narrow[answer][0];
        before[answer + 1] = before[answer] + size;
    }
    int best = WINNING_ANSWER + 1;
    for (int first = best; first + PLANE <= tally->answers; first++) {
        bool is_busier =
            before[first + PLANE] - before[first] > before[best + PLANE] - before[best];
        best = is_busier ? first : best;
    }
    return best;
}

/* On a crowded set, one plane of answers mostly shows that no guess of a block fits. Neighbouring
 * guesses are alike, so that is tried after a block in which all failed. */
void KERNEL(survey)(const Rows *rows, const Survey *survey, Tally *tally, Candidates *candidates) {
    Candidate *next = candidates->items + candidates->count;
    bool is_crowded =
        smaller(rows->count, NARROW_ROWS) / CROWDING > survey->largest && rows->answers > PLANE + 1;
    int plane = NO_PLANE;
    for (size_t first = rows->first; first < rows->end && first < rows->columns; first += BLOCK) {
        if (span_is_needless(rows, first) ||
            (plane != NO_PLANE &&
             KERNEL(all_overflow)(rows, first - rows->origin, plane, survey->largest))) {
            continue;
        }
        uint32_t floors[BLOCK];
        uint32_t promises[BLOCK];
        tally_reset(tally, rows->answers, rows->count);
        KERNEL(tally)(tally, rows->rows, rows->count, first - rows->origin);
        uint64_t below = find_floors(rows, survey, tally, floors, &candidates->floor);
        below &= UINT64_MAX >> (BLOCK - smaller(rows->columns - first, BLOCK));
        plane = is_crowded && below == 0 ? busiest_plane(tally) : NO_PLANE;
        if (below != 0 && survey->promise != NULL) {
            price(tally, survey->promise, survey->largest, promises);
        }
        const uint32_t *order = survey->promise != NULL ? promises : floors;
        for (; below != 0; below &= below - 1) {
            size_t lane = (size_t)__builtin_ctzll(below);
            *next++ = (Candidate){(uint32_t)(first + lane), floors[lane], order[lane]};
        }
    }
    candidates->count = (size_t)(next - candidates->items);
}
