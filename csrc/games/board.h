/* A position on a rectangular grid, as Lua hands it over. */
#ifndef ZAIDIMAS_GAMES_BOARD_H
#define ZAIDIMAS_GAMES_BOARD_H

#include <stdbool.h>
#include <stdint.h>

enum { MAX_SIDE = 26, MAX_CELLS = MAX_SIDE * MAX_SIDE, MAX_SYMMETRIES = 8, HALF_TURN = 1 };

typedef enum { WHITE, BLACK, EMPTY } Colour;

typedef struct {
    int rows;
    int columns;
    int k;         /* how many in a row win, in that game */
    bool is_exact; /* and whether more than k do not */
    Colour turn;
    uint8_t cells[MAX_CELLS]; /* a Colour each, row by row */
} Board;

/* The ways to lay a board on itself. The first is the identity, the second HALF_TURN. */
typedef struct {
    int count;
    uint16_t image[MAX_SYMMETRIES][MAX_CELLS];
} Symmetries;

/* Finds the symmetries of the grid, but no more than `most`. */
void board_symmetries(const Board *board, int most, Symmetries *symmetries);

/* Whether one of those leaves every stone where a stone of its colour was. */
bool board_is_symmetric(const Board *board, const uint16_t image[MAX_CELLS]);

/* The board after the side to move has put a stone on a cell; as it was if `cell` is negative. */
Board board_after(const Board *board, int cell);

int board_count_empty(const Board *board);

/* The squared distance of a cell from the centre, in half cells. */
int board_remoteness(const Board *board, int cell);

static inline int board_size(const Board *board) {
    return board->rows * board->columns;
}

static inline Colour opponent(Colour colour) {
    return colour == WHITE ? BLACK : WHITE;
}

#endif
