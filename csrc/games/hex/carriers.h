/* Lists of carriers in which none contains another, as a larger one is never of more use. */
#ifndef ZAIDIMAS_GAMES_HEX_CARRIERS_H
#define ZAIDIMAS_GAMES_HEX_CARRIERS_H

#include "games/cells.h"

static inline bool has_subset(const Cells *carriers, int count, Cells whole) {
    for (int i = 0; i < count; i++) {
        if (is_within(carriers[i], whole)) {
            return true;
        }
    }
    return false;
}

/* Returns how many are left. */
static inline int drop_supersets(Cells *carriers, int count, Cells part) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        carriers[kept] = carriers[i];
        kept += !is_within(part, carriers[i]);
    }
    return kept;
}

#endif
