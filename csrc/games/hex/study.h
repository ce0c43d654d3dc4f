/* Hex as a problem for the proof-number search: all that can be said of a position without
 * searching. The zone of a proof is called its carrier here, as it is for a connection. */
#ifndef ZAIDIMAS_GAMES_HEX_STUDY_H
#define ZAIDIMAS_GAMES_HEX_STUDY_H

#include "games/hex/inferior.h"
#include "games/hex/kernels.h"
#include "games/hex/patterns.h"
#include "games/proof/problem.h"

enum { RECENT_MOVES = 2 };

typedef struct {
    ProofProblem problem;
    HexKernels kernels;
    Prunings prunings;
    Graph root;
    Move places[CELL_BITS]; /* of the root's empty cells, on the board */
    bool is_symmetric;      /* the half turn maps the root to itself, and so reverses its cells */
    PatternLog *logs;       /* one for each colour */
} HexProblem;

typedef struct {
    Position position;
    Graph graph;                    /* with its dead and captured cells filled */
    Inferior inferior;              /* from the filling that followed the last move */
    Cells dead;                     /* all that have been filled as dead since the root */
    int recent_moves[RECENT_MOVES]; /* the last first, or 0; they only order the search */
} HexPosition;

/* The scratch space that each thread needs. */
size_t hex_scratch_size(void);

/* The board must have at most 64 empty cells, and `logs` must be zeroed. */
void hex_problem_open(HexProblem *problem, const Board *board, Prunings prunings,
                      PatternLog logs[2]);

/* The root with a stone of `mover` on a cell, or with `mover` to move if the cell is NO_MOVE. */
void hex_start(const HexProblem *problem, void *scratch, Colour mover, int cell,
               HexPosition *start);

#endif
