#include "games/mnk/blocking.h"

#include <limits.h>

enum { MOST_PAIRED_LINES = CELL_BITS - 1, SPARE_STEPS = 10 };

bool potential_blocks(const Lines *lines, bool blocker_moves) {
    uint64_t sum = 0;
    for (int i = 0; i < lines->count; i++) {
        sum += (uint64_t)WHOLE_LINE >> lines->lacking[i];
    }
    return sum < (blocker_moves ? WHOLE_LINE : WHOLE_LINE / 2);
}

/* A set of lines, by their indexes. */
typedef Cells LineSet;

typedef struct {
    const Lines *lines;
    LineSet through[CELL_BITS];
    int steps_left;
} Pairing;

/* The free cells of the unpaired line that has the fewest. */
static Cells tightest_line(const Pairing *pairing, LineSet unpaired, Cells free) {
    Cells tightest = 0;
    for (int fewest = CELL_BITS + 1; unpaired != 0 && fewest > 1;) {
        Cells cells = pairing->lines->cells[pop_cell(&unpaired)] & free;
        int count = count_cells(cells);
        tightest = count < fewest ? cells : tightest;
        fewest = count < fewest ? count : fewest;
    }
    return tightest;
}

typedef struct {
    Cells cells;
    LineSet serves;
    int cost;
} Pair;

/* The two pairs of these cells that serve the most lines and rob the fewest others of a cell. */
static void choose_pairs(const Pairing *pairing, Cells cells, LineSet unpaired, Pair best[2]) {
    best[0] = best[1] = (Pair){.cost = INT_MAX};
    while (cells != 0) {
        int one = pop_cell(&cells);
        for (Cells partners = cells; partners != 0;) {
            int other = pop_cell(&partners);
            LineSet serves = pairing->through[one] & pairing->through[other] & unpaired;
            LineSet robs = (pairing->through[one] ^ pairing->through[other]) & unpaired;
            Pair pair = {only(one) | only(other), serves,
                         count_cells(robs) - 2 * count_cells(serves)};
            if (pair.cost < best[1].cost) {
                best[1] = best[0];
                best[pair.cost >= best[0].cost] = pair;
            }
        }
    }
}

static bool pair_off(Pairing *pairing, LineSet unpaired, Cells free) {
    if (unpaired == 0) {
        return true;
    }
    Pair best[2];
    choose_pairs(pairing, tightest_line(pairing, unpaired, free), unpaired, best);
    for (int i = 0; i < 2 && best[i].cells != 0 && pairing->steps_left-- > 0; i++) {
        if (pair_off(pairing, unpaired & ~best[i].serves, free & ~best[i].cells)) {
            return true;
        }
    }
    return false;
}

bool pairing_blocks(const Lines *lines, Cells empty) {
    if (lines->count > MOST_PAIRED_LINES || lines->count > count_cells(lines->span & empty)) {
        return false;
    }
    Pairing pairing = {.lines = lines, .steps_left = lines->count + SPARE_STEPS};
    for (int i = 0; i < lines->count; i++) {
        for (Cells rest = lines->cells[i] & empty; rest != 0;) {
            pairing.through[pop_cell(&rest)] |= only(i);
        }
    }
    return pair_off(&pairing, only(lines->count) - 1, empty);
}
