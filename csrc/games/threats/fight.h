/* A position of k in a row as the threat search sees it: one side attacks, and the other has only
 * to stop it. A line is live for a side until the other side has a stone in it.
 *
 * Under the exact rule a line also dies for the attacker when it plays on a flank. The defender is
 * let win with a longer line, so that no stone can hurt it: the attacker's task is only harder. */
#ifndef ZAIDIMAS_GAMES_THREATS_FIGHT_H
#define ZAIDIMAS_GAMES_THREATS_FIGHT_H

#include "base/budget.h"
#include "games/solver.h"
#include "games/threats/sets.h"

typedef enum { ATTACKER, DEFENDER } Role;

/* What stays the same throughout a fight. */
typedef struct {
    Board board; /* only its shape and its rules count */
    int cell_words;
    int line_words;
    int line_count;
    CellSet all_cells;
    /* Stones that the defender has for good. The lines that they flank are not live for it. */
    CellSet fixed;
    Line lines[MAX_LINES];
    uint8_t directions[MAX_LINES];
    uint64_t *through; /* for each cell, the set of the lines that hold it, */
    uint64_t *flanked; /* and of those that it flanks */
    uint64_t hashes[MAX_CELLS];
    Symmetries symmetries; /* only the identity if any stones are fixed */
    uint16_t line_images[MAX_SYMMETRIES][MAX_LINES];
} Ground;

/* k sets of lines take the most words, 240, where k is 12 on the largest board. */
enum { MOST_LIVE_WORDS = 256 };

typedef struct {
    CellSet stones[2];                  /* by Role, */
    uint64_t hashes[2];                 /* and a hash of each */
    uint64_t live[2 * MOST_LIVE_WORDS]; /* see lines_within */
} Fight;

/* Returns NULL, with the budget stopped, if memory is short. */
Ground *ground_open(const Board *board, const CellSet fixed, Budget *budget);

void fight_set_up(const Ground *ground, const uint64_t *attackers, const uint64_t *defenders,
                  Fight *fight);

/* The position after a stone on an empty cell, or after a pass if that is NO_MOVE. `after` may be
 * `fight` itself. */
void fight_play(const Ground *ground, const Fight *fight, Role role, Move cell, Fight *after);

/* The live lines of a side that lack at most so many stones, from 1 on. */
static inline const uint64_t *lines_within(const Ground *ground, const Fight *fight, Role role,
                                           int lacking) {
    int k = ground->board.k;
    return fight->live + ((int)role * k + (lacking < k ? lacking : k) - 1) * ground->line_words;
}

static inline const uint64_t *lines_through(const Ground *ground, int cell) {
    return ground->through + cell * ground->line_words;
}

static inline bool is_vacant(const Fight *fight, int cell) {
    return !has_member(fight->stones[ATTACKER], cell) && !has_member(fight->stones[DEFENDER], cell);
}

void vacant_cells(const Ground *ground, const Fight *fight, CellSet vacant);

/* Adds to `cells` all those of some lines, vacant or not. */
void add_cells_of(const Ground *ground, const uint64_t *lines, CellSet cells);

/* Gives the cells on which a side would finish a line, and returns how many there are. */
int find_finishers(const Ground *ground, const Fight *fight, Role role, CellSet finishers);

/* A fork is a move after which a side could finish a line on either of two cells, as with an open
 * four. So it needs three cells. */
typedef struct {
    Move move;        /* of one fork */
    CellSet cells;    /* that any of them needs, */
    CellSet stoppers; /* and that all of them need */
} Forks;

/* Returns whether a side that cannot yet finish a line has any. */
bool find_forks(const Ground *ground, const Fight *fight, Role role, Forks *forks);

#endif
