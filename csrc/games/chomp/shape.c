#include "games/chomp/shape.h"

Shape shape_of(const Board *board) {
    Shape shape = {{1}};
    int longest = board->columns;
    for (int row = 0; row < board->rows; row++) {
        uint8_t *length = &shape.lengths[row];
        while (*length < longest && board->cells[row * board->columns + *length] != EMPTY) {
            ++*length;
        }
        longest = *length;
    }
    return shape;
}

Shape shape_bitten(Shape shape, int row, int column) {
    for (; shape.lengths[row] > column; row++) {
        shape.lengths[row] = (uint8_t)column;
    }
    return shape;
}

int shape_height(const Shape *shape) {
    int height = 0;
    while (shape->lengths[height] > 0) {
        height++;
    }
    return height;
}

Shape shape_transposed(const Shape *shape) {
    Shape mirrored = {{0}};
    for (int row = 0; shape->lengths[row] > 0; row++) {
        for (int column = shape->lengths[row + 1]; column < shape->lengths[row]; column++) {
            mirrored.lengths[column] = (uint8_t)(row + 1);
        }
    }
    return mirrored;
}
