/* What every exact solver of a two-player game is asked, and what it answers. */
#ifndef ZAIDIMAS_GAMES_SOLVER_H
#define ZAIDIMAS_GAMES_SOLVER_H

#include <stdint.h>

/* Always for the side to move. */
typedef enum { LOSS = -1, DRAW, WIN, UNKNOWN } Outcome;

/* A cell, counted row by row from 0; in a game without cells, a place in its list of moves. */
typedef int Move;
enum { NO_MOVE = -1 };

/* The rules that prune. Each can be switched off; docs/pruning.md says why each is sound. */
typedef enum {
    PRUNE_SYMMETRY = 1 << 0,
    PRUNE_FORCED_MOVES = 1 << 1,
    PRUNE_DISTANCE = 1 << 2,
    PRUNE_CONNECTIONS = 1 << 3,
    PRUNE_MUST_PLAY = 1 << 4,
    PRUNE_DEAD_CELLS = 1 << 5,
    PRUNE_CAPTURED_CELLS = 1 << 6,
    PRUNE_INFERIOR_MOVES = 1 << 7,
    PRUNE_THREATS = 1 << 8,
    PRUNE_POTENTIAL = 1 << 9,
    PRUNE_PAIRING = 1 << 10,
    PRUNE_MAKER_BREAKER = 1 << 11,
    PRUNE_PARTIAL_PAIRING = 1 << 12,
    PRUNE_RELEVANCY_ZONES = 1 << 13,
    PRUNE_DOMINATED_MOVES = 1 << 14,
    PRUNE_DECOMPOSITIONS = 1 << 15,
    PRUNE_PATTERNS = 1 << 16,
} Pruning;

typedef unsigned Prunings;

typedef struct {
    Move opening;  /* ask about the position after this move, or NO_MOVE for the position itself */
    Outcome known; /* the search for the quickest win needs to be told who wins */
} Question;

/* Why a search failed, beyond what its budget says. */
typedef enum { FLAW_NONE, FLAW_LOOPS, FLAW_TOO_DEEP, FLAW_NOT_NORMAL } Flaw;

typedef struct {
    Outcome outcome; /* UNKNOWN if the search failed */
    Move move;       /* one that keeps the outcome; may be NO_MOVE where all moves lose */
    int32_t number;  /* the plies to the end, or the Grundy value, from the solvers of those */
    Flaw flaw;
} SolverAnswer;

/* A solver is made for one position, in memory that its budget owns. What it
 * learns from one question helps it with the next. */
typedef struct Solver Solver;
struct Solver {
    SolverAnswer (*answer)(Solver *solver, Question question);
};

#endif
