/* A strong guess for k in a row: alpha-beta over the few most valuable cells, deeper
 * and deeper. A forced block costs no depth, and a position that has a sequence of
 * threats counts as won. */
#include "games/mnk/mnk.h"
#include "games/mnk/sheet.h"

enum {
    ROOT_WIDTH = 20,
    WIDTH = 9,
    MOST_DEPTH = 24,
    THREATS = 4,
    TRIES = 24,
    NODES_PER_POLL = 8,
    DECISIVE = 1 << 28,
    BEYOND = DECISIVE + MAX_CELLS + 1,
};

typedef struct {
    Sheet *sheet;
    Budget *budget;
    uint64_t nodes;
    uint64_t effort;
} Lookahead;

static bool must_stop(Lookahead *lookahead) {
    return lookahead->nodes >= lookahead->effort || budget_stopped(lookahead->budget);
}

/* The cells worth the most to the mover and to the other side together, best first.
 * With `random`, chance breaks the ties. */
static int list_candidates(const Sheet *sheet, int width, Random *random, Move *moves) {
    const int *mine = sheet->prospects[sheet->board.turn].worth;
    const int *theirs = sheet->prospects[opponent(sheet->board.turn)].worth;
    int values[ROOT_WIDTH + 1];
    int count = 0;
    for (int cell = 0; cell < board_size(&sheet->board); cell++) {
        int value = 5 * mine[cell] + 4 * theirs[cell];
        if (random != NULL) {
            value += random_below(random, 4) - board_remoteness(&sheet->board, cell) / 16;
        }
        if ((count == width && value <= values[width - 1]) || sheet->board.cells[cell] != EMPTY) {
            continue;
        }
        int place = count < width ? count++ : width - 1;
        for (; place > 0 && values[place - 1] < value; place--) {
            values[place] = values[place - 1];
            moves[place] = moves[place - 1];
        }
        values[place] = value;
        moves[place] = cell;
    }
    return count;
}

/* Being to move is worth half as much again. */
static int evaluate(const Sheet *sheet) {
    Colour turn = sheet->board.turn;
    return 3 * sheet->prospects[turn].strength - 2 * sheet->prospects[opponent(turn)].strength;
}

static int negamax(Lookahead *lookahead, int depth, int alpha, int beta) {
    Sheet *sheet = lookahead->sheet;
    if (++lookahead->nodes % NODES_PER_POLL == 0) {
        budget_spend(lookahead->budget, NODES_PER_POLL);
    }
    int tries_left = TRIES;
    if (sheet_forced_win(sheet, depth > 0 ? THREATS : THREATS / 2, &tries_left) != NO_MOVE) {
        return DECISIVE + sheet->empty;
    }
    Move moves[WIDTH];
    int due = sheet_finishers(sheet, opponent(sheet->board.turn), &moves[0]);
    if (due > 1 || sheet->empty == 0) {
        return due > 1 ? -DECISIVE - sheet->empty : 0;
    }
    if (due == 0 && depth == 0) {
        return evaluate(sheet);
    }
    int count = due > 0 ? 1 : list_candidates(sheet, WIDTH, NULL, moves);
    for (int i = 0; i < count && alpha < beta && !must_stop(lookahead); i++) {
        sheet_play(sheet, moves[i]);
        int score = -negamax(lookahead, depth - (due == 0), -beta, -alpha);
        sheet_undo(sheet, moves[i]);
        alpha = score > alpha ? score : alpha;
    }
    return alpha;
}

/* Brings each move that proves better than all before it to the front. Returns the best score. */
static int rank_moves(Lookahead *lookahead, Move *moves, int count, int depth) {
    int best = -BEYOND;
    for (int i = 0; i < count; i++) {
        Move move = moves[i];
        sheet_play(lookahead->sheet, move);
        int score = -negamax(lookahead, depth - 1, -BEYOND, -best);
        sheet_undo(lookahead->sheet, move);
        if (must_stop(lookahead)) {
            break;
        }
        for (int place = i; score > best && place > 0; place--) {
            moves[place] = moves[place - 1];
            moves[place - 1] = move;
        }
        best = score > best ? score : best;
    }
    return best;
}

Move mnk_estimate(const Board *board, uint64_t effort, Random *random, Budget *budget) {
    Lookahead lookahead = {sheet_open(board, budget), budget, 0, effort};
    if (lookahead.sheet == NULL) {
        return NO_MOVE;
    }
    Move moves[ROOT_WIDTH] = {NO_MOVE};
    int count = list_candidates(lookahead.sheet, ROOT_WIDTH, random, moves);
    for (int depth = 1; depth <= MOST_DEPTH && depth <= lookahead.sheet->empty; depth++) {
        int score = rank_moves(&lookahead, moves, count, depth);
        if (must_stop(&lookahead) || score >= DECISIVE || score <= -DECISIVE) {
            break;
        }
    }
    return moves[0];
}
