/* Numbers the shapes inside a bar from 0, in dictionary order of their row lengths.
 * So a bite always lowers the rank. Rank 0 has no poison, and rank 1 nothing else. */
#ifndef ZAIDIMAS_GAMES_CHOMP_RANKS_H
#define ZAIDIMAS_GAMES_CHOMP_RANKS_H

#include "games/chomp/shape.h"

/* A shape's rank is the sum over its rows of below[row][length]: the number of ways
 * to fill that row and those under it, if that row must be shorter than `length`. */
typedef struct {
    Shape bar;
    int height;
    uint64_t count;
    uint64_t below[MAX_SIDE + 1][MAX_SIDE + 2];
} Ranks;

void ranks_inside(Ranks *ranks, Shape bar);

uint64_t rank_of(const Ranks *ranks, const Shape *shape);

Shape shape_at(const Ranks *ranks, uint64_t rank);

#endif
