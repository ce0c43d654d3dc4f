#include "games/hex/study.h"

#include "games/hex/circuit.h"

static Standing decided(Outcome outcome, int move, Cells carrier) {
    return (Standing){.outcome = outcome, .move = move, .carrier = carrier};
}

/* A move that a reply would make dead is never the only way to win. The proof needs that reply. */
static void drop_vulnerable_moves(Standing *standing, const Cells *killers, Cells empty) {
    for (Cells rest = standing->open; rest != 0;) {
        int cell = pop_cell(&rest);
        Cells replies = killers[cell] & empty;
        if (replies != 0) {
            standing->open &= ~only(cell);
            standing->carrier |= (replies & standing->carrier) != 0 ? 0 : only(first_cell(replies));
        }
    }
}

static void order_by_share(Cells moves, const float *shares, uint8_t *order) {
    for (int count = 0; moves != 0; count++) {
        int cell = pop_cell(&moves);
        int place = count;
        for (; place > 0 && shares[order[place - 1]] < shares[cell]; place--) {
            order[place] = order[place - 1];
        }
        order[place] = (uint8_t)cell;
    }
}

Standing study_position(Deduction *deduction, const Graph *graph, Colour turn,
                        const Inferior *inferior, Prunings prunings, uint8_t order[CELL_BITS]) {
    Colour waiting = opponent(turn);
    if (graph->views[turn].has_won || graph->views[waiting].has_won) {
        return decided(graph->views[turn].has_won ? WIN : LOSS, NO_MOVE, 0);
    }
    bool deduces = prunings & PRUNE_CONNECTIONS;
    Connections theirs;
    deduce_connections(deduction, graph, waiting, deduces ? FROM_ALL_GROUPS : FROM_NOWHERE,
                       &theirs);
    if (theirs.wins.is_linked) {
        return decided(LOSS, NO_MOVE, theirs.wins.link);
    }
    Standing standing = {.outcome = UNKNOWN, .move = NO_MOVE, .open = graph->empty};
    if (prunings & PRUNE_MUST_PLAY) {
        standing.open = theirs.wins.common;
        standing.carrier = wins_cover(&theirs.wins, graph->empty);
    }
    if (prunings & PRUNE_INFERIOR_MOVES) {
        drop_vulnerable_moves(&standing, inferior->killers[waiting], graph->empty);
    }
    if (standing.open == 0) {
        return decided(LOSS, NO_MOVE, standing.carrier);
    }
    /* The mover's connections were studied in full a move ago, and that move broke them. */
    Connections mine;
    deduce_connections(deduction, graph, turn, deduces ? FROM_EDGES : FROM_NOWHERE, &mine);
    if (mine.wins.count > 0) {
        return decided(WIN, mine.wins.key, mine.wins.smallest);
    }
    float shares[CELL_BITS] = {0};
    standing.odds = measure_current(graph, turn, &mine, shares) /
                    measure_current(graph, waiting, &theirs, shares);
    order_by_share(standing.open, shares, order);
    return standing;
}
