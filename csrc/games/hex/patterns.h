/* Proofs kept for use in other positions. A pattern is some stones of one colour and a carrier,
 * with which that colour wins even if the other has the rest of the board and the move. */
#ifndef ZAIDIMAS_GAMES_HEX_PATTERNS_H
#define ZAIDIMAS_GAMES_HEX_PATTERNS_H

#include "games/hex/graph.h"
#include "games/hex/wins.h"
#include "games/proof/lock.h"

enum { LOGGED_PATTERNS = 512, BLOCK_WORDS = 8, BLOCK_PATTERNS = 64 * BLOCK_WORDS, BLOCKS = 32 };

typedef struct {
    Cells stones;
    Cells cells; /* the stones and the carrier */
} Pattern;

/* One colour's newest patterns, through which the threads hand them to each other. */
typedef struct {
    Cells cells; /* the empty ones of the root, which the next two describe */
    Cells neighbours[CELL_BITS];
    Cells edges[EDGES];
    Lock lock;
    _Atomic uint32_t count; /* of all that were ever added */
    Pattern newest[LOGGED_PATTERNS];
} PatternLog;

typedef struct {
    uint64_t users[CELL_BITS][BLOCK_WORDS]; /* for each cell, a bit for each pattern that has it */
    Pattern patterns[BLOCK_PATTERNS];
} PatternBlock;

/* One thread's copy of a log's patterns, in which a new one replaces the oldest. It starts zeroed.
 */
typedef struct {
    PatternBlock blocks[BLOCKS];
    uint32_t count; /* of the log, when it was last copied */
} PatternIndex;

/* `log` must be zeroed. */
void patterns_open(PatternLog *log, const Graph *root, Colour colour);

/* Adds a pattern, less the stones that it does not need. */
void patterns_add(PatternLog *log, Cells stones, Cells carrier);

/* Adds to `wins` the patterns that fit a position, or would after one more stone. `own` is the
 * cells that may count as the colour's. It skips the first `seen` patterns, and returns their new
 * count. */
uint32_t patterns_match(PatternLog *log, PatternIndex *index, uint32_t seen, Cells own, Cells empty,
                        Wins *wins);

#endif
