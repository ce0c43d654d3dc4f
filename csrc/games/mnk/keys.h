/* Keys under which positions with the same live lines meet, whatever their dead stones. */
#ifndef ZAIDIMAS_GAMES_MNK_KEYS_H
#define ZAIDIMAS_GAMES_MNK_KEYS_H

#include "games/mnk/live.h"

enum { KEY_WORDS = 2, BYTES_OF_CELLS = 8, BYTE_VALUES = 256 };

/* The symmetries of the first position other than the identity, as tables of each byte's image. */
typedef struct {
    int count;
    Cells images[MAX_SYMMETRIES - 1][BYTES_OF_CELLS][BYTE_VALUES];
} Mirrors;

/* `mirrors` must be zeroed. Left so, it stands for no symmetry. */
void find_mirrors(Mirrors *mirrors, const Board *board, Cells cells, const Move places[CELL_BITS]);

/* The key does not say whose turn it is. */
void live_key(const Live *live, const Mirrors *mirrors, uint64_t key[KEY_WORDS]);

#endif
