#include "games/hex/wins.h"

static bool has_subset(const Cells *carriers, int count, Cells whole) {
    for (int i = 0; i < count; i++) {
        if (is_within(carriers[i], whole)) {
            return true;
        }
    }
    return false;
}

/* Returns how many are left. */
static int drop_supersets(Cells *carriers, int count, Cells part) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        carriers[kept] = carriers[i];
        kept += !is_within(part, carriers[i]);
    }
    return kept;
}

void wins_clear(Wins *wins, Cells empty) {
    wins->count = 0;
    wins->common = empty;
    wins->is_linked = false;
}

void wins_add(Wins *wins, Cells carrier, int key) {
    if (key == NO_MOVE && (!wins->is_linked || count_cells(carrier) < count_cells(wins->link))) {
        wins->is_linked = true;
        wins->link = carrier;
    }
    if (has_subset(wins->carriers, wins->count, carrier)) {
        return;
    }
    if (wins->count == 0 || count_cells(carrier) < count_cells(wins->smallest)) {
        wins->smallest = carrier;
        wins->key = key;
    }
    if (wins->count < USUAL_WINS || !is_within(wins->common, carrier)) {
        wins->count = drop_supersets(wins->carriers, wins->count, carrier);
        wins->carriers[wins->count++] = carrier;
        wins->common &= carrier;
    }
}

/* Takes the carrier that rules out the most cells for each one that it adds, again and again. */
Cells wins_cover(const Wins *wins, Cells moves, Cells cover) {
    for (Cells open = moves & ~wins->common; open != 0;) {
        Cells best = 0;
        int best_gain = 0;
        int best_cost = 1;
        for (int i = 0; i < wins->count; i++) {
            int gain = count_cells(open & ~wins->carriers[i]);
            int cost = 1 + count_cells(wins->carriers[i] & ~cover);
            if (gain * best_cost > best_gain * cost) {
                best = wins->carriers[i];
                best_gain = gain;
                best_cost = cost;
            }
        }
        cover |= best;
        open &= best;
    }
    return cover;
}
