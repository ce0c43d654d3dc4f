/* If all the neighbours that a cell has for one colour are joined to each other
 * anyway, no chain of that colour needs the cell, and it is dead. A stone can bring
 * that about in two ways: the colour's own by joining the neighbours that are still
 * apart, and the other colour's by taking away the one that is apart from the rest. */
#include "games/hex/inferior.h"

typedef struct {
    bool is_dead;
    Cells joiners;
    Cells removers;
} Judgement;

/* A cell on an edge serves only to bring its other neighbours to that edge. */
static Judgement judge_on_edge(const Cells *neighbours, int cell, Cells edge) {
    Cells outer = neighbours[cell] & ~edge;
    Judgement judgement = {outer == 0, edge, has_several(outer) ? 0 : outer};
    while (outer != 0 && judgement.joiners != 0) {
        judgement.joiners &= neighbours[pop_cell(&outer)];
    }
    return judgement;
}

static Judgement judge_inland(const Cells *neighbours, int cell) {
    Judgement judgement = {true, ALL_CELLS, ALL_CELLS};
    for (Cells rest = neighbours[cell];
         rest != 0 && (judgement.joiners | judgement.removers) != 0;) {
        int next = pop_cell(&rest);
        Cells apart = neighbours[cell] & ~neighbours[next] & ~only(next);
        if (apart != 0) {
            judgement.is_dead = false;
            judgement.joiners &= neighbours[next] | only(next);
            judgement.removers &= only(next) | (has_several(apart) ? 0 : apart);
        }
    }
    return judgement;
}

/* Adds the killers that one colour's view shows, and returns the cells that it shows dead. */
static Cells judge_cells(const Graph *graph, Colour colour, Inferior *inferior) {
    Cells neighbours[CELL_BITS];
    graph_neighbours(graph, colour, true, neighbours);
    Cells near = graph->views[colour].groups[NEAR_EDGE];
    Cells far = graph->views[colour].groups[FAR_EDGE];
    Cells dead = 0;
    for (Cells rest = graph->empty & ~(near & far); rest != 0;) {
        int cell = pop_cell(&rest);
        Cells others = graph->empty & ~only(cell);
        Judgement judgement =
            has_cell(near | far, cell)
                ? judge_on_edge(neighbours, cell, has_cell(near, cell) ? near : far)
                : judge_inland(neighbours, cell);
        dead |= judgement.is_dead ? only(cell) : 0;
        inferior->killers[colour][cell] |= judgement.joiners & others;
        inferior->killers[opponent(colour)][cell] |= judgement.removers & others;
    }
    return dead;
}

static void fill_captured(Graph *graph, Colour colour, Inferior *inferior) {
    const Cells *killers = inferior->killers[colour];
    for (Cells rest = graph->empty; rest != 0; rest &= graph->empty) {
        int cell = pop_cell(&rest);
        for (Cells partners = killers[cell] & rest; partners != 0;) {
            int partner = pop_cell(&partners);
            if (has_cell(killers[partner], cell)) {
                inferior->captured[colour] |= only(cell) | only(partner);
                graph_add_stones(graph, colour, only(cell) | only(partner));
                break;
            }
        }
    }
}

void fill_inferior_cells(Graph *graph, Prunings prunings, Inferior *inferior) {
    Cells before = 0;
    while (graph->empty != before && !graph->views[WHITE].has_won && !graph->views[BLACK].has_won) {
        before = graph->empty;
        Cells dead[2] = {judge_cells(graph, WHITE, inferior), judge_cells(graph, BLACK, inferior)};
        for (Colour colour = WHITE; colour <= BLACK && prunings & PRUNE_DEAD_CELLS; colour++) {
            inferior->dead |= dead[colour];
            graph_add_stones(graph, colour, dead[colour] & graph->empty);
        }
        for (Colour colour = WHITE; colour <= BLACK && prunings & PRUNE_CAPTURED_CELLS; colour++) {
            fill_captured(graph, colour, inferior);
        }
    }
}
