#include "games/hex/moves.h"

Cells vulnerable_moves(Cells moves, const Cells killers[CELL_BITS], Cells empty, Cells *carrier) {
    Cells vulnerable = 0;
    while (moves != 0) {
        int cell = pop_cell(&moves);
        Cells replies = killers[cell] & empty;
        if (replies != 0) {
            vulnerable |= only(cell);
            *carrier |= (replies & *carrier) != 0 ? 0 : only(first_cell(replies));
        }
    }
    return vulnerable;
}

/* A move that has been dropped stands in for no later one, so two never stand in for each other. */
Cells without_killed_moves(Cells moves, const Cells killers[CELL_BITS], Cells betters) {
    for (Cells rest = moves; rest != 0;) {
        int cell = pop_cell(&rest);
        if ((killers[cell] & betters) != 0) {
            moves &= ~only(cell);
            betters &= ~only(cell);
        }
    }
    return moves;
}

static unsigned edges_of(const View *view, int cell) {
    return (unsigned)has_cell(view->groups[NEAR_EDGE], cell) |
           (unsigned)has_cell(view->groups[FAR_EDGE], cell) << 1;
}

/* A neighbour of the stone is of use only for what lies beyond the stone's own reach. It is dead
 * if that is nothing, and two neighbours are captured if it is the same for both. */
Cells cells_gained(const View *view, const Cells neighbours[CELL_BITS], int cell) {
    struct {
        Cells cells;
        unsigned edges;
        int neighbour;
    } beyond[CELL_BITS];
    Cells gained = 0;
    int count = 0;
    for (Cells rest = neighbours[cell]; rest != 0; count++) {
        int neighbour = pop_cell(&rest);
        Cells cells = neighbours[neighbour] & ~neighbours[cell] & ~only(cell);
        unsigned edges = edges_of(view, neighbour) & ~edges_of(view, cell);
        gained |= cells == 0 && edges == 0 ? only(neighbour) : 0;
        for (int i = 0; i < count; i++) {
            if (beyond[i].cells == cells && beyond[i].edges == edges) {
                gained |= only(neighbour) | only(beyond[i].neighbour);
            }
        }
        beyond[count].cells = cells;
        beyond[count].edges = edges;
        beyond[count].neighbour = neighbour;
    }
    return gained;
}

Cells half_turned(Cells cells, int count) {
    Cells image = 0;
    while (cells != 0) {
        image |= only(count - 1 - pop_cell(&cells));
    }
    return image;
}

Cells without_twins(Cells moves, int count) {
    for (Cells rest = moves; rest != 0; rest &= moves) {
        int cell = pop_cell(&rest);
        moves &= ~(half_turned(only(cell), count) & rest);
    }
    return moves;
}
