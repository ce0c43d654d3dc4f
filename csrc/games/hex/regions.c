#include "games/hex/regions.h"

static Cells region_around(const View *view, int cell, Cells empty) {
    Cells region = only(cell);
    for (Cells fresh = region; fresh != 0;) {
        Cells added = view->beside[pop_cell(&fresh)] & empty & ~region;
        region |= added;
        fresh |= added;
    }
    return region;
}

/* The carrier of a link between two groups inside a region, or 0 if none is found. */
static Cells link_across(ConnectionSearch *deduce, Deduction *deduction, const Graph *graph,
                         Colour colour, Cells region, const int ends[EDGES]) {
    Graph inside = *graph;
    View *view = &inside.views[colour];
    inside.empty = region;
    view->group_count = EDGES;
    view->groups[NEAR_EDGE] = graph->views[colour].groups[ends[0]];
    view->groups[FAR_EDGE] = graph->views[colour].groups[ends[1]];
    Connections connections;
    wins_clear(&connections.wins, region);
    deduce(deduction, &inside, colour, FROM_EDGES, &connections);
    return connections.wins.is_linked ? connections.wins.link : 0;
}

static bool fill_region(ConnectionSearch *deduce, Deduction *deduction, Graph *graph, Colour colour,
                        Cells region, Inferior *inferior) {
    const View *view = &graph->views[colour];
    int touched[MAX_GROUPS];
    int count = 0;
    for (int group = 0; group < view->group_count; group++) {
        touched[count] = group;
        count += (view->groups[group] & region) != 0;
    }
    Cells filled = 0;
    if (count < 2) {
        filled = region;
        inferior->dead |= filled;
    } else if (count == 2 && touched[1] != FAR_EDGE) {
        filled = link_across(deduce, deduction, graph, colour, region, touched);
        inferior->captured[colour] |= filled;
    }
    graph_add_stones(graph, colour, filled);
    return filled != 0;
}

bool fill_settled_region(ConnectionSearch *deduce, Deduction *deduction, Graph *graph,
                         Inferior *inferior) {
    for (Colour colour = WHITE; colour <= BLACK; colour++) {
        for (Cells rest = graph->empty; rest != 0;) {
            Cells region = region_around(&graph->views[colour], first_cell(rest), graph->empty);
            if (fill_region(deduce, deduction, graph, colour, region, inferior)) {
                return true;
            }
            rest &= ~region;
        }
    }
    return false;
}
