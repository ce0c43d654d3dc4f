#include "games/hex/grid.h"

int hex_neighbour(const Board *board, int cell, int direction) {
    static const int DOWN[RING] = {-1, -1, 0, 1, 1, 0};
    static const int ACROSS[RING] = {0, 1, 1, 0, -1, -1};
    int row = cell / board->columns + DOWN[direction];
    int column = cell % board->columns + ACROSS[direction];
    bool is_inside = 0 <= row && row < board->rows && 0 <= column && column < board->columns;
    return is_inside ? row * board->columns + column : OFF_BOARD;
}

bool hex_touches(const Board *board, int cell, Colour colour, Edge edge) {
    int place = colour == WHITE ? cell / board->columns : cell % board->columns;
    int last = (colour == WHITE ? board->rows : board->columns) - 1;
    return place == (edge == NEAR_EDGE ? 0 : last);
}

/* A breadth-first search in which the colour's own stones cost nothing, and so jump the queue. */
typedef struct {
    const Board *board;
    Colour colour;
    int *distances;
    int head;
    int tail;
    int16_t queue[2 * MAX_CELLS];
} Wave;

static void reach(Wave *wave, int cell, int distance) {
    if (cell == OFF_BOARD || wave->distances[cell] != UNREACHABLE) {
        return;
    }
    if (wave->board->cells[cell] == wave->colour) {
        wave->distances[cell] = distance;
        wave->queue[--wave->head] = (int16_t)cell;
    } else if (wave->board->cells[cell] == EMPTY) {
        wave->distances[cell] = distance + 1;
        wave->queue[wave->tail++] = (int16_t)cell;
    }
}

void hex_distances(const Board *board, Colour colour, Edge edge, int distances[MAX_CELLS]) {
    Wave wave;
    wave.board = board;
    wave.colour = colour;
    wave.distances = distances;
    wave.head = wave.tail = MAX_CELLS;
    for (int cell = 0; cell < board_size(board); cell++) {
        distances[cell] = UNREACHABLE;
        if (hex_touches(board, cell, colour, edge)) {
            reach(&wave, cell, 0);
        }
    }
    while (wave.head < wave.tail) {
        int cell = wave.queue[wave.head++];
        for (int direction = 0; direction < RING; direction++) {
            reach(&wave, hex_neighbour(board, cell, direction), distances[cell]);
        }
    }
}
