/* What is left of a bar of chocolate: a staircase, with the poison at its top left. */
#ifndef ZAIDIMAS_GAMES_CHOMP_SHAPE_H
#define ZAIDIMAS_GAMES_CHOMP_SHAPE_H

#include "games/board.h"

/* No row is longer than the one above it, and the entry after the last row is always 0. */
typedef struct {
    uint8_t lengths[MAX_SIDE + 1];
} Shape;

/* The squares of a board are its cells that are not empty. The poison is always there. */
Shape shape_of(const Board *board);

/* Removes a square with all that lies below it and to its right. */
Shape shape_bitten(Shape shape, int row, int column);

/* The mirror image in the diagonal. */
Shape shape_transposed(const Shape *shape);

int shape_height(const Shape *shape);

#endif
