/* Asks of each colour whether it can force a win; a position is a draw if neither can. */
#include "games/mnk/prover.h"

#include "games/mnk/attack.h"
#include "games/mnk/breaker.h"
#include "games/proof/search.h"

/* The real game and the Maker-Breaker game are searched by turns that double in length, as either
 * may be far the easier. The first turn of the real game has this many nodes. */
enum { FIRST_NODES = 64, MAKER_BREAKER_SHARE = 8 };

typedef struct {
    Solver solver;
    Budget *budget;
    Prunings prunings;
    Live root;
    Move places[CELL_BITS];
    Mirrors mirrors;
    ProofSearch *search;
} Prover;

typedef union {
    AttackPosition attack;
    BreakerPosition breaker;
} Root;

/* The verdict is WIN if the side to move gets its way: the attacker by winning, and the other side
 * by anything else. */
static Verdict ask_if_wins(Prover *prover, const Live *live, Colour attacker) {
    Outcome attack_fails = live->turn == attacker ? LOSS : WIN;
    if (live->lines[attacker].count == 0) {
        return (Verdict){attack_fails, NO_MOVE, ALL_CELLS};
    }
    AttackProblem real = attack_problem(prover->prunings, &prover->mirrors, attacker);
    BreakerProblem relaxed = breaker_problem(prover->prunings, &prover->mirrors, attacker);
    bool breaker_may_win = prover->prunings & PRUNE_MAKER_BREAKER;
    Root root;
    for (uint64_t nodes = FIRST_NODES;; nodes *= 2) {
        if (breaker_may_win) {
            breaker_root(&relaxed, live, &root.breaker);
            Verdict verdict = proof_search_run(prover->search, &relaxed.problem,
                                               &root.breaker.position, MAKER_BREAKER_SHARE * nodes);
            if (verdict.outcome == attack_fails) {
                return verdict;
            }
            breaker_may_win = verdict.outcome == UNKNOWN;
        }
        attack_root(&real, live, &root.attack);
        Verdict verdict = proof_search_run(prover->search, &real.problem, &root.attack.position,
                                           breaker_may_win ? nodes : ANY_NODES);
        if (verdict.outcome != UNKNOWN || budget_stopped(prover->budget)) {
            return verdict;
        }
    }
}

static SolverAnswer decide(Prover *prover, const Live *live) {
    Cells finishers = live->lines[live->turn].finishers;
    if (finishers != 0) {
        return (SolverAnswer){.outcome = WIN, .move = prover->places[first_cell(finishers)]};
    }
    Verdict verdict = ask_if_wins(prover, live, live->turn);
    if (verdict.outcome == LOSS) {
        verdict = ask_if_wins(prover, live, opponent(live->turn));
        verdict.outcome = verdict.outcome == WIN ? DRAW : verdict.outcome;
    }
    return (SolverAnswer){.outcome = verdict.outcome,
                          .move = verdict.move != NO_MOVE ? prover->places[verdict.move] : NO_MOVE};
}

static SolverAnswer prove(Solver *solver, Question question) {
    Prover *prover = (Prover *)solver;
    Live live = prover->root;
    int opening = cell_at_place(live.empty, prover->places, question.opening);
    if (opening >= 0 && has_cell(live.lines[live.turn].finishers, opening)) {
        return (SolverAnswer){.outcome = LOSS, .move = NO_MOVE};
    }
    if (opening >= 0) {
        live_play(&live, opening, &live);
    } else if (question.opening != NO_MOVE) {
        live.turn = opponent(live.turn);
    }
    return decide(prover, &live);
}

Solver *mnk_prover(const Board *board, Prunings prunings, Budget *budget) {
    Prover *prover = budget_take(budget, 1, sizeof(Prover));
    if (prover == NULL || !live_from_board(&prover->root, board, prover->places)) {
        return NULL;
    }
    prover->solver.answer = prove;
    prover->budget = budget;
    prover->prunings = prunings;
    if (prunings & PRUNE_SYMMETRY) {
        find_mirrors(&prover->mirrors, board, prover->root.empty, prover->places);
    }
    prover->search = proof_search_open(budget, sizeof(Root), 0);
    return prover->search != NULL ? &prover->solver : NULL;
}
