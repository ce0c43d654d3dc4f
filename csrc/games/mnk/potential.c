#include "games/mnk/potential.h"

#include <stddef.h>

/* Gives cells away for as long as they add less than `slack` to the potential. */
static Cells cells_to_keep(const Lines *lines, Cells empty, uint64_t slack) {
    uint64_t potentials[MAX_LIVE];
    for (int i = 0; i < lines->count; i++) {
        potentials[i] = (uint64_t)WHOLE_LINE >> lines->lacking[i];
    }
    Cells kept = 0;
    for (Cells rest = empty & lines->span; rest != 0;) {
        int cell = pop_cell(&rest);
        uint64_t rise = 0;
        for (int i = 0; i < lines->count; i++) {
            rise += has_cell(lines->cells[i], cell) ? potentials[i] : 0;
        }
        if (rise >= slack) {
            kept |= only(cell);
            continue;
        }
        slack -= rise;
        for (int i = 0; i < lines->count; i++) {
            potentials[i] <<= has_cell(lines->cells[i], cell);
        }
    }
    return kept;
}

bool potential_blocks(const Lines *lines, Cells empty, bool blocker_moves, Cells *zone) {
    uint64_t limit = blocker_moves ? WHOLE_LINE : WHOLE_LINE / 2;
    uint64_t sum = 0;
    for (int i = 0; i < lines->count; i++) {
        sum += (uint64_t)WHOLE_LINE >> lines->lacking[i];
    }
    if (sum < limit && zone != NULL) {
        *zone = cells_to_keep(lines, empty, limit - sum);
    }
    return sum < limit;
}
