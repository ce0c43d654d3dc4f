#include "games/mnk/threats.h"

/* The moves that make a threat. */
typedef struct {
    Cells single;
    Cells twofold;
    uint8_t block[CELL_BITS]; /* the one answer to each single threat */
} Threats;

static void note_threat(Threats *threats, int move, int block) {
    if (has_cell(threats->single, move) && threats->block[move] != block) {
        threats->twofold |= only(move);
    }
    threats->single |= only(move);
    threats->block[move] = (uint8_t)block;
}

bool threats_win(const Live *live, int preparations) {
    const Lines *mine = &live->lines[live->turn];
    Cells due = live->lines[opponent(live->turn)].finishers;
    Cells allowed = due == 0 ? live->empty : has_several(due) ? 0 : due;
    Cells preparing = 0;
    Threats threats = {0};
    for (int i = 0; i < mine->count; i++) {
        Cells cells = mine->cells[i] & live->empty;
        preparing |= mine->lacking[i] == 3 ? cells : 0;
        if (mine->lacking[i] == 2) {
            int one = pop_cell(&cells);
            note_threat(&threats, one, first_cell(cells));
            note_threat(&threats, first_cell(cells), one);
        }
    }
    if ((threats.twofold & allowed) != 0) {
        return true;
    }
    for (Cells rest = preparations > 0 ? threats.single & allowed & preparing : 0; rest != 0;) {
        int move = pop_cell(&rest);
        Live next;
        live_play(live, move, &next);
        live_play(&next, threats.block[move], &next);
        if (threats_win(&next, preparations - 1)) {
            return true;
        }
    }
    return false;
}

Cells stop_double_threats(const Lines *lines, Cells empty, Cells *zone) {
    Cells pairs[MAX_LIVE];
    int count = 0;
    for (int i = 0; i < lines->count; i++) {
        pairs[count] = lines->cells[i] & empty;
        count += lines->lacking[i] == 2;
    }
    Cells stoppers = ALL_CELLS;
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++) {
            Cells both = pairs[i] | pairs[j];
            if ((pairs[i] & pairs[j]) != 0 && pairs[i] != pairs[j] && !is_within(stoppers, both)) {
                stoppers &= both;
                *zone |= both;
            }
        }
    }
    return stoppers;
}
