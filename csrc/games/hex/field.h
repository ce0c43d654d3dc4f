/* A Hex board made for random games. A frame of stones stands for the edges,
 * so that every cell has six neighbours and an edge is just more stones:
 *
 *       X X X X X
 *        O . . . O
 *         O . . . O
 *          X X X X X
 */
#ifndef ZAIDIMAS_GAMES_HEX_FIELD_H
#define ZAIDIMAS_GAMES_HEX_FIELD_H

#include "games/estimate.h"

enum { STRIDE = MAX_SIDE + 2, SPOTS = STRIDE * STRIDE, NO_SPOT = 0 };

typedef struct {
    int rows;
    int columns;
    Colour turn;
    int last; /* the spot of the last move, or NO_SPOT */
    int empty_count;
    uint8_t spots[SPOTS];
    uint16_t empty[MAX_CELLS];
    uint16_t index[SPOTS]; /* of each empty spot in that list */
} Field;

void field_from_board(Field *field, const Board *board);

void field_play(Field *field, int spot);

/* A move that mends a bridge which the last move has broken into, or NO_SPOT. */
int field_rescue(const Field *field, Random *random);

/* How good a move looks from its neighbours alone: from 0 to 1, and 1/2 says nothing. */
float field_prior(const Field *field, int spot);

/* Fills the field at random, but mends every bridge. Returns the winner. */
Colour field_finish(Field *field, Random *random);

static inline Move field_cell(const Field *field, int spot) {
    return (spot / STRIDE - 1) * field->columns + spot % STRIDE - 1;
}

#endif
