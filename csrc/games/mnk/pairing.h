/* Pairings: pairs of empty cells, with no cell in two of them, such that every line of one colour
 * holds a pair. The other colour then blocks all the lines by answering a cell with its partner. */
#ifndef ZAIDIMAS_GAMES_MNK_PAIRING_H
#define ZAIDIMAS_GAMES_MNK_PAIRING_H

#include "games/mnk/live.h"

typedef struct {
    int shortfall;   /* how many more cells it would take; 0 if this is a pairing */
    Cells paired;    /* the cells that it uses */
    Cells contested; /* those that more lines want than can have them */
    int bundle_count;
    Cells bundles[MAX_LIVE]; /* for each run of lines that is to share a pair, their common cells */
} Pairing;

/* Looks for a pairing. It may miss one. */
void find_pairing(const Lines *lines, Cells empty, Pairing *pairing);

#endif
