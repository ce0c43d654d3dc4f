#include "games/hex/field.h"

#include "games/hex/grid.h"
#include "games/hex/hex.h"

/* In the order of grid.h, and one step further round. */
static const int AROUND[RING + 1] = {-STRIDE, 1 - STRIDE, 1, STRIDE, STRIDE - 1, -1, -STRIDE};

/* The top and bottom of the frame are White by being zeroed. */
void field_from_board(Field *field, const Board *board) {
    *field = (Field){.rows = board->rows, .columns = board->columns, .turn = board->turn};
    for (int row = 1; row <= board->rows; row++) {
        field->spots[row * STRIDE] = field->spots[row * STRIDE + board->columns + 1] = BLACK;
        for (int column = 1; column <= board->columns; column++) {
            int spot = row * STRIDE + column;
            field->spots[spot] = board->cells[field_cell(field, spot)];
            if (field->spots[spot] == EMPTY) {
                field->index[spot] = (uint16_t)field->empty_count;
                field->empty[field->empty_count++] = (uint16_t)spot;
            }
        }
    }
}

void field_play(Field *field, int spot) {
    uint16_t moved = field->empty[--field->empty_count];
    field->empty[field->index[spot]] = moved;
    field->index[moved] = field->index[spot];
    field->spots[spot] = (uint8_t)field->turn;
    field->turn = opponent(field->turn);
    field->last = spot;
}

/* A bit for each neighbour that holds this, and then the same six bits again. */
static unsigned ring_of(const Field *field, int spot, Colour colour) {
    unsigned ring = 0;
    for (int i = 0; i < RING; i++) {
        ring |= (unsigned)(field->spots[spot + AROUND[i]] == colour) << i;
    }
    return ring | ring << RING;
}

int field_rescue(const Field *field, Random *random) {
    if (field->last == NO_SPOT) {
        return NO_SPOT;
    }
    unsigned mine = ring_of(field, field->last, field->turn);
    unsigned bridges = mine & ring_of(field, field->last, EMPTY) >> 1 & mine >> 2 & 0x3F;
    if (bridges == 0) {
        return NO_SPOT;
    }
    unsigned later = bridges & (bridges - 1);
    bridges = later != 0 && random_below(random, 2) ? later : bridges;
    return field->last + AROUND[__builtin_ctz(bridges) + 1];
}

float field_prior(const Field *field, int spot) {
    unsigned rings[2] = {ring_of(field, spot, WHITE), ring_of(field, spot, BLACK)};
    unsigned empty = ring_of(field, spot, EMPTY);
    for (Colour colour = WHITE; colour <= BLACK; colour++) {
        unsigned three = rings[colour] & rings[colour] >> 1 & rings[colour] >> 2;
        if ((three & (rings[colour] >> 3 | rings[opponent(colour)] >> 4)) != 0) {
            return 0; /* it is dead */
        }
    }
    unsigned theirs = rings[opponent(field->turn)];
    bool cuts = (theirs & rings[field->turn] >> 1 & theirs >> 2) != 0;
    bool joins = (rings[field->turn] & theirs >> 1 & rings[field->turn] >> 2) != 0;
    bool meddles = (theirs & empty >> 1 & theirs >> 2) != 0;
    return cuts || joins ? 0.7F : meddles ? 0.4F : 0.5F;
}

/* Walks with White on one hand and Black on the other, from the top left corner. The walk
 * reaches the bottom if White has won, and else the right. */
static Colour winner_of(const Field *field) {
    int white = 1;
    int direction = 4; /* from there to Black's spot */
    for (;;) {
        int turned = (direction + RING - 1) % RING;
        int ahead = white + AROUND[turned];
        if (field->spots[ahead] == WHITE) {
            white = ahead;
            direction = (direction + 1) % RING;
        } else {
            direction = turned;
        }
        if (ahead > (field->rows + 1) * STRIDE - 1 || ahead % STRIDE > field->columns) {
            return field->spots[ahead];
        }
    }
}

Colour field_finish(Field *field, Random *random) {
    while (field->empty_count > 0) {
        int spot = field_rescue(field, random);
        field_play(field,
                   spot != NO_SPOT ? spot : field->empty[random_below(random, field->empty_count)]);
    }
    return winner_of(field);
}

Colour hex_playout(Board *board, const uint16_t *cells, int count) {
    for (int i = 0; i < count; i++, board->turn = opponent(board->turn)) {
        board->cells[cells[i]] = (uint8_t)board->turn;
    }
    Field field;
    field_from_board(&field, board);
    return winner_of(&field);
}
