#include "games/hex/prover.h"

#include "games/hex/study.h"
#include "games/proof/search.h"

typedef struct {
    Solver solver;
    Colour turn;
    HexProblem problem;
    PatternLog logs[2];
    ProofSearch *search;
} Prover;

/* Where it makes no difference, a move in the winner's connection is better than an idle one. */
static int purposeful_move(const HexPosition *start, Cells carrier) {
    Cells cells = carrier != 0 ? carrier : start->inferior.captured[start->position.turn];
    return cells != 0 ? first_cell(cells) : NO_MOVE;
}

static SolverAnswer prove(Solver *solver, Question question) {
    Prover *prover = (Prover *)solver;
    const HexProblem *problem = &prover->problem;
    int opening = cell_at_place(problem->root.empty, problem->places, question.opening);
    int twin = count_cells(problem->root.empty) - 1 - opening;
    HexPosition start;
    hex_start(problem, proof_search_scratch(prover->search), prover->turn,
              problem->is_symmetric && twin < opening ? twin : opening, &start);
    Verdict verdict =
        proof_search_run(prover->search, &problem->problem, &start.position, ANY_NODES);
    int move = verdict.move != NO_MOVE ? verdict.move : purposeful_move(&start, verdict.zone);
    return (SolverAnswer){.outcome = verdict.outcome,
                          .move = move != NO_MOVE ? problem->places[move] : NO_MOVE};
}

Solver *hex_prover(const Board *board, Prunings prunings, Budget *budget) {
    Prover *prover = budget_take(budget, 1, sizeof(Prover));
    if (prover == NULL) {
        return NULL;
    }
    prover->solver.answer = prove;
    prover->turn = board->turn;
    hex_problem_open(&prover->problem, board, prunings, prover->logs);
    prover->search = proof_search_open(budget, sizeof(HexPosition), hex_scratch_size());
    return prover->search != NULL ? &prover->solver : NULL;
}
