#include "games/chomp/ranks.h"

void ranks_inside(Ranks *ranks, Shape bar) {
    *ranks = (Ranks){.bar = bar, .height = shape_height(&bar)};
    for (int length = 1; length <= MAX_SIDE + 1; length++) {
        ranks->below[ranks->height][length] = 1;
    }
    for (int row = ranks->height - 1; row >= 0; row--) {
        for (int length = 0; length <= MAX_SIDE; length++) {
            uint64_t ways = length <= bar.lengths[row] ? ranks->below[row + 1][length + 1] : 0;
            ranks->below[row][length + 1] = ranks->below[row][length] + ways;
        }
    }
    ranks->count = ranks->below[0][MAX_SIDE + 1];
}

uint64_t rank_of(const Ranks *ranks, const Shape *shape) {
    uint64_t rank = 0;
    for (int row = 0; row < ranks->height; row++) {
        rank += ranks->below[row][shape->lengths[row]];
    }
    return rank;
}

Shape shape_at(const Ranks *ranks, uint64_t rank) {
    Shape shape = {{0}};
    int length = ranks->bar.lengths[0];
    for (int row = 0; row < ranks->height; row++) {
        while (ranks->below[row][length] > rank) {
            length--;
        }
        shape.lengths[row] = (uint8_t)length;
        rank -= ranks->below[row][length];
    }
    return shape;
}
