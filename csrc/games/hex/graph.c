#include "games/hex/graph.h"

static void keep_group(View *view, Cells liberties) {
    if (count_cells(liberties) > 2) {
        view->groups[view->group_count++] = liberties;
        return;
    }
    for (Cells rest = liberties; rest != 0;) {
        int cell = pop_cell(&rest);
        view->beside[cell] |= liberties & ~only(cell);
    }
}

/* Makes one group of some liberties and of the edges that they are joined to. */
static void place_group(View *view, Cells liberties, const bool on_edge[EDGES]) {
    view->has_won |= on_edge[NEAR_EDGE] && on_edge[FAR_EDGE];
    if (on_edge[NEAR_EDGE] || on_edge[FAR_EDGE]) {
        view->groups[on_edge[NEAR_EDGE] ? NEAR_EDGE : FAR_EDGE] |= liberties;
    } else {
        keep_group(view, liberties);
    }
}

typedef struct {
    const Board *board;
    int number[MAX_CELLS]; /* of each empty cell */
    bool seen[MAX_CELLS];
} Chart;

/* Returns the liberties of the group on a cell, as far as it has not been seen. */
static Cells explore(Chart *chart, int cell, bool on_edge[EDGES]) {
    const Board *board = chart->board;
    Colour colour = board->cells[cell];
    Cells liberties = 0;
    chart->seen[cell] = true;
    on_edge[NEAR_EDGE] |= hex_touches(board, cell, colour, NEAR_EDGE);
    on_edge[FAR_EDGE] |= hex_touches(board, cell, colour, FAR_EDGE);
    for (int direction = 0; direction < RING; direction++) {
        int next = hex_neighbour(board, cell, direction);
        if (next != OFF_BOARD && board->cells[next] == EMPTY) {
            liberties |= only(chart->number[next]);
        } else if (next != OFF_BOARD && board->cells[next] == colour && !chart->seen[next]) {
            liberties |= explore(chart, next, on_edge);
        }
    }
    return liberties;
}

static void chart_empty_cell(const Chart *chart, int cell, Colour colour, View *view) {
    const Board *board = chart->board;
    int number = chart->number[cell];
    for (Edge edge = NEAR_EDGE; edge <= FAR_EDGE; edge++) {
        view->groups[edge] |= hex_touches(board, cell, colour, edge) ? only(number) : 0;
    }
    for (int direction = 0; direction < RING; direction++) {
        int next = hex_neighbour(board, cell, direction);
        if (next != OFF_BOARD && board->cells[next] == EMPTY) {
            view->beside[number] |= only(chart->number[next]);
        }
    }
}

void graph_from_board(Graph *graph, const Board *board, Move places[CELL_BITS]) {
    Chart chart = {.board = board};
    *graph = (Graph){.views = {{.group_count = EDGES}, {.group_count = EDGES}}};
    for (int cell = 0, count = 0; cell < board_size(board); cell++) {
        if (board->cells[cell] == EMPTY) {
            graph->empty |= only(count);
            places[count] = cell;
            chart.number[cell] = count++;
        }
    }
    for (int cell = 0; cell < board_size(board); cell++) {
        if (board->cells[cell] == EMPTY) {
            chart_empty_cell(&chart, cell, WHITE, &graph->views[WHITE]);
            chart_empty_cell(&chart, cell, BLACK, &graph->views[BLACK]);
        } else if (!chart.seen[cell]) {
            bool on_edge[EDGES] = {false, false};
            Cells liberties = explore(&chart, cell, on_edge);
            place_group(&graph->views[board->cells[cell]], liberties, on_edge);
        }
    }
}

static void join(View *view, int cell, Cells empty) {
    bool on_edge[EDGES] = {has_cell(view->groups[NEAR_EDGE], cell),
                           has_cell(view->groups[FAR_EDGE], cell)};
    Cells liberties = view->beside[cell];
    for (int i = view->group_count - 1; i >= EDGES; i--) {
        if (has_cell(view->groups[i], cell)) {
            liberties |= view->groups[i];
            view->groups[i] = view->groups[--view->group_count];
        }
    }
    place_group(view, liberties & empty, on_edge);
}

void graph_add_stones(Graph *graph, Colour colour, Cells stones) {
    graph->stones[colour] |= stones;
    while (stones != 0) {
        int cell = pop_cell(&stones);
        graph->empty &= ~only(cell);
        join(&graph->views[colour], cell, graph->empty);
    }
}

void graph_neighbours(const Graph *graph, Colour colour, bool across_edges,
                      Cells neighbours[CELL_BITS]) {
    const View *view = &graph->views[colour];
    for (int cell = 0; cell < CELL_BITS; cell++) {
        neighbours[cell] = view->beside[cell] & graph->empty;
    }
    for (int i = across_edges ? 0 : EDGES; i < view->group_count; i++) {
        Cells liberties = view->groups[i] & graph->empty;
        for (Cells rest = liberties; rest != 0;) {
            int cell = pop_cell(&rest);
            neighbours[cell] |= liberties & ~only(cell);
        }
    }
}
