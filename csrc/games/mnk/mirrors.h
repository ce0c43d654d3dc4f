/* The symmetries of a board as they act on sets of cells, so that mirror images share a key. */
#ifndef ZAIDIMAS_GAMES_MNK_MIRRORS_H
#define ZAIDIMAS_GAMES_MNK_MIRRORS_H

#include "games/mnk/live.h"

enum { NO_MIRROR = -1, BYTES_OF_CELLS = 8, BYTE_VALUES = 256 };

/* The symmetries of the first position other than the identity, as tables of each byte's image. */
typedef struct {
    int count;
    Cells images[MAX_SYMMETRIES - 1][BYTES_OF_CELLS][BYTE_VALUES];
} Mirrors;

/* `mirrors` must be zeroed. Left so, it stands for no symmetry. */
void find_mirrors(Mirrors *mirrors, const Board *board, Cells cells, const Move places[CELL_BITS]);

/* Replaces two sets by their least image, and returns the mirror that gives it, or NO_MIRROR. */
int take_least_image(const Mirrors *mirrors, Cells sets[2]);

Cells mirrored(const Mirrors *mirrors, int which, Cells cells);

/* The set whose image is `cells`. */
Cells unmirrored(const Mirrors *mirrors, int which, Cells cells);

void mirror_lines(const Mirrors *mirrors, int which, Lines *lines);

#endif
