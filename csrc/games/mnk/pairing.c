/* Overlapping lines of one row, column or diagonal form a bundle, which needs two of the cells
 * that all its lines share. That is a matching problem, solved by augmenting paths. Where cells
 * run short, a bundle is split in two, as its halves can use cells that lie further out. */
#include "games/mnk/pairing.h"

enum { WORTH_SPLITTING = 10 }; /* the largest shortfall that splits are likely to remove */

/* Who has which cell. Small, so that it is cheap to try something on a copy. */
typedef struct {
    Cells taken;
    Cells stuck; /* the cells from which no augmenting path leads to a free one */
    int shortfall;
    uint8_t owners[CELL_BITS];
    uint8_t wanting[CELL_BITS]; /* a bundle for each cell of the shortfall, as far as they fit */
} Matching;

/* The lines of a bundle, by their indexes. */
typedef struct {
    int first;
    int end;
} Run;

/* Finds one more cell for a bundle, if need be by moving other bundles to other cells. */
static bool augment(const Cells *bundles, Matching *matching, int bundle, Cells *seen) {
    Cells free = bundles[bundle] & ~matching->taken;
    if (free != 0) {
        matching->taken |= only(first_cell(free));
        matching->owners[first_cell(free)] = (uint8_t)bundle;
        return true;
    }
    Cells rest = bundles[bundle] & ~*seen;
    *seen |= rest;
    while (rest != 0) {
        int cell = pop_cell(&rest);
        int owner = matching->owners[cell];
        if (owner != bundle && augment(bundles, matching, owner, seen)) {
            matching->owners[cell] = (uint8_t)bundle;
            return true;
        }
    }
    return false;
}

static void claim_cell(const Cells *bundles, Matching *matching, int bundle) {
    Cells seen = matching->stuck;
    if (!augment(bundles, matching, bundle, &seen)) {
        matching->stuck = seen;
        matching->wanting[matching->shortfall++ % CELL_BITS] = (uint8_t)bundle;
    }
}

static Cells common_cells(const Lines *lines, Run run, Cells empty) {
    for (int i = run.first; i < run.end; i++) {
        empty &= lines->cells[i];
    }
    return empty;
}

/* The matching after a bundle has changed its cells, and a new one has been put after the rest. */
static Matching rematched(const Pairing *pairing, const Matching *before, int changed, Cells had) {
    Matching after = *before;
    for (Cells rest = had & before->taken; rest != 0;) {
        int cell = pop_cell(&rest);
        after.taken &= before->owners[cell] == changed ? ~only(cell) : ALL_CELLS;
    }
    after.stuck = 0;
    after.shortfall = 0;
    for (int i = 0; i < before->shortfall; i++) {
        if (before->wanting[i] != changed) {
            claim_cell(pairing->bundles, &after, before->wanting[i]);
        }
    }
    for (int i = 0; i < 4; i++) {
        claim_cell(pairing->bundles, &after, i < 2 ? changed : pairing->bundle_count);
    }
    return after;
}

/* Splits a bundle if that lessens the shortfall. */
static void try_splits(const Lines *lines, Cells empty, Pairing *pairing, Run *runs, int bundle,
                       Matching *matching) {
    Run whole = runs[bundle];
    Cells had = pairing->bundles[bundle];
    for (int middle = whole.first + 1; middle < whole.end; middle++) {
        Run halves[2] = {{whole.first, middle}, {middle, whole.end}};
        Cells first = common_cells(lines, halves[0], empty);
        Cells second = common_cells(lines, halves[1], empty);
        if (count_cells((first | second) & ~matching->stuck) < 3) {
            continue;
        }
        pairing->bundles[bundle] = first;
        pairing->bundles[pairing->bundle_count] = second;
        Matching after = rematched(pairing, matching, bundle, had);
        if (after.shortfall < matching->shortfall) {
            *matching = after;
            runs[bundle] = halves[0];
            runs[pairing->bundle_count++] = halves[1];
            return;
        }
        pairing->bundles[bundle] = had;
    }
}

void find_pairing(const Lines *lines, Cells empty, Pairing *pairing) {
    Run runs[MAX_LIVE];
    int count = 0;
    for (int i = 0; i < lines->count; i++) {
        if (count > 0 && has_several(pairing->bundles[count - 1] & lines->cells[i])) {
            pairing->bundles[count - 1] &= lines->cells[i];
            runs[count - 1].end++;
        } else {
            pairing->bundles[count] = lines->cells[i] & empty;
            runs[count++] = (Run){i, i + 1};
        }
    }
    pairing->bundle_count = count;
    Matching matching = {0};
    for (int i = 0; i < 2 * count; i++) {
        claim_cell(pairing->bundles, &matching, i / 2);
    }
    for (int i = 0; i < pairing->bundle_count && 0 < matching.shortfall &&
                    matching.shortfall <= WORTH_SPLITTING;
         i++) {
        if (is_within(pairing->bundles[i], matching.stuck)) {
            try_splits(lines, empty, pairing, runs, i, &matching);
        }
    }
    pairing->shortfall = matching.shortfall;
    pairing->paired = matching.taken;
    pairing->contested = matching.stuck;
}
