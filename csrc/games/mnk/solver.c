/* Picks the solver for k in a row. A board too large for the prover is decided
 * if one side has a sequence of threats, and is otherwise left to the general search. */
#include "games/mnk/mnk.h"
#include "games/mnk/prover.h"
#include "games/mnk/sheet.h"
#include "games/search/search.h"

enum { MOST_THREATS = 24, TRIES = 1 << 12 };

typedef struct {
    Solver solver;
    Budget *budget;
    Sheet *sheet;
    Solver *general;
} Large;

/* Short wins are looked for first. */
static Move winning_threat(Large *large) {
    int tries_left = TRIES;
    Move move = NO_MOVE;
    for (int threats = 1; threats <= MOST_THREATS && move == NO_MOVE; threats += 1 + threats / 2) {
        move = sheet_forced_win(large->sheet, threats, &tries_left);
    }
    budget_spend(large->budget, (uint64_t)(TRIES - tries_left) + 1);
    return move;
}

/* It gives up at the first move that escapes, so it is quick where there is no such proof. */
static bool every_move_meets_threats(Large *large) {
    Sheet *sheet = large->sheet;
    for (int cell = 0; cell < board_size(&sheet->board); cell++) {
        if (sheet->board.cells[cell] != EMPTY) {
            continue;
        }
        sheet_play(sheet, cell);
        bool loses = !budget_stopped(large->budget) && winning_threat(large) != NO_MOVE;
        sheet_undo(sheet, cell);
        if (!loses) {
            return false;
        }
    }
    return sheet->empty > 0;
}

static SolverAnswer decide_by_threats(Large *large) {
    Move move = winning_threat(large);
    if (move != NO_MOVE) {
        return (SolverAnswer){.outcome = WIN, .move = move};
    }
    return (SolverAnswer){.outcome = every_move_meets_threats(large) ? LOSS : UNKNOWN,
                          .move = NO_MOVE};
}

static SolverAnswer prove(Solver *solver, Question question) {
    Large *large = (Large *)solver;
    Sheet *sheet = large->sheet;
    SolverAnswer answer = {.outcome = LOSS, .move = NO_MOVE};
    if (question.opening == NO_MOVE) {
        answer = decide_by_threats(large);
    } else if (sheet->prospects[sheet->board.turn].finishes[question.opening] == 0) {
        sheet_play(sheet, question.opening);
        answer = decide_by_threats(large);
        sheet_undo(sheet, question.opening);
    }
    return answer.outcome != UNKNOWN ? answer : large->general->answer(large->general, question);
}

Solver *mnk_solver(const Board *board, Prunings prunings, Budget *budget) {
    Solver *prover = prunings & PRUNE_DEAD_CELLS ? mnk_prover(board, prunings, budget) : NULL;
    if (prover != NULL) {
        return prover;
    }
    Solver *general = alpha_beta_solver(mnk_game(board, prunings, budget), budget);
    if (general == NULL || !(prunings & PRUNE_THREATS)) {
        return general;
    }
    Sheet *sheet = sheet_open(board, budget);
    Large *large = sheet != NULL ? budget_take(budget, 1, sizeof(Large)) : NULL;
    if (large == NULL) {
        return NULL;
    }
    *large = (Large){{prove}, budget, sheet, general};
    return &large->solver;
}
