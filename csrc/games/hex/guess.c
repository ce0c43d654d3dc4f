/* The weights in promise_of and lead_of were fitted, by logistic regression, to the winning moves
 * and the winners of the positions that the search decides on 7x7 and 8x8. The other constants
 * were tuned for the fewest nodes on those boards. That is all that is recorded of the method:
 * the fitting program and its positions were never committed, so the fit cannot be repeated.
 *
 * The numbers only order the search, and no value depends on them. Judge a change by the nodes
 * and seconds of spec/bench/hex.lua. */
#include "games/hex/guess.h"

static const float HISTORY_RATE = 0.3F;
static const float LEAST_SHARE = 0.02F;
static const float MOST_LEAD = 12;

/* An effort is a product of powers of the things that these are named after. */
static const float PROOF_BY_ODDS = 0.50F;
static const float PROOF_BY_MOVES = 0.10F;
static const float PROOF_BY_PROMISE = 0.15F;
static const float DISPROOF_BY_ODDS = 0.50F;
static const float DISPROOF_BY_MOVES = -0.50F;
static const float DISPROOF_BY_PROMISE = -0.15F;
static const float DOUBT_BY_PROMISE = 0.40F;

static const float DOUBLINGS_PER_CELL = 0.029F;

void history_add(History *history, const HexPosition *at, int winning_move) {
    for (int ago = 0; ago < RECENT_MOVES; ago++) {
        float *rates = history->won_after[at->position.turn][ago][at->recent_moves[ago]];
        for (Cells rest = at->graph.empty; rest != 0;) {
            rates[pop_cell(&rest)] *= 1 - HISTORY_RATE;
        }
        rates[winning_move] += HISTORY_RATE;
    }
}

static float log2_count(int count) {
    return rough_log2((float)count);
}

static float weight_if(Cells cells, int cell, float weight) {
    return (float)has_cell(cells, cell) * weight;
}

/* A move is taken to be twice as likely to win for each 1 that this is higher. The shares are the
 * move's, of each side's current. */
static float promise_of(const Evidence *evidence, int move, float my_share, float their_share) {
    const HexPosition *at = evidence->at;
    const Connections *theirs = evidence->theirs;
    Colour turn = at->position.turn;
    const History *history = evidence->history;
    return 1.44F * rough_log2(my_share + LEAST_SHARE) +
           5.23F * rough_log2(my_share + their_share + LEAST_SHARE) +
           1.60F * log2_count(1 + count_cells(evidence->gains[move])) +
           0.77F * log2_count(1 + theirs->link_counts[move]) +
           weight_if(evidence->mine->threatening, move, 1.45F) +
           weight_if(theirs->keys, move, -0.98F) +
           weight_if(theirs->linked[NEAR_EDGE] | theirs->linked[FAR_EDGE], move, -1.18F) +
           weight_if(theirs->joiners, move, 0.89F) +
           weight_if(at->graph.views[turn].beside[at->recent_moves[0]], move, 0.64F) +
           2.95F * history->won_after[turn][0][at->recent_moves[0]][move] +
           2.63F * history->won_after[turn][1][at->recent_moves[1]][move];
}

/* The binary logarithm of the odds that the side to move wins. `currents` is its current over the
 * other side's, and `promise` is that of all its moves together. */
static float lead_of(const Evidence *evidence, Cells moves, float currents, float promise) {
    int their_wins = evidence->theirs->wins.count;
    float lead = 1.26F + 2.00F * rough_log2(currents) + 0.37F * promise -
                 0.004F * (float)count_cells(evidence->at->graph.empty) +
                 (their_wins == 0 ? 1.64F : -0.63F * log2_count(1 + their_wins)) +
                 0.44F * log2_count(1 + count_cells(evidence->mine->threatening & moves));
    return lead > MOST_LEAD ? MOST_LEAD : lead > -MOST_LEAD ? lead : -MOST_LEAD;
}

static void drop_gained_moves(ProofNode *node, Cells moves, const Cells *gains) {
    for (int i = 0; i < node->count; i++) {
        moves &= has_cell(moves, node->order[i]) ? ~gains[node->order[i]] : ALL_CELLS;
    }
    int kept = 0;
    for (int i = 0; i < node->count; i++) {
        node->order[kept] = node->order[i];
        kept += has_cell(moves, node->order[i]);
    }
    node->count = kept;
}

static void guess_efforts(ProofNode *node, const float *promises, float lead, int empty_count) {
    float size = DOUBLINGS_PER_CELL * (float)empty_count;
    float proof = size + PROOF_BY_ODDS * rough_log2(1 + rough_exp2(-lead)) +
                  PROOF_BY_MOVES * log2_count(node->count);
    float disproof = size + DISPROOF_BY_ODDS * rough_log2(1 + rough_exp2(lead)) +
                     DISPROOF_BY_MOVES * log2_count(node->count);
    for (int i = 0; i < node->count; i++) {
        int move = node->order[i];
        float lag = promises[node->order[0]] - promises[move];
        node->doubts[move] = rough_exp2(DOUBT_BY_PROMISE * lag);
        node->efforts[move] = (Effort){rough_exp2(proof + PROOF_BY_PROMISE * lag),
                                       rough_exp2(disproof + DISPROOF_BY_PROMISE * lag)};
    }
}

void list_guesses(const Evidence *evidence, CurrentMeter *measure_current, Cells moves,
                  bool drops_gained, ProofNode *node) {
    const Graph *graph = &evidence->at->graph;
    Colour turn = evidence->at->position.turn;
    float my_shares[CELL_BITS];
    float their_shares[CELL_BITS];
    float currents = measure_current(graph, turn, evidence->mine, my_shares) /
                     measure_current(graph, opponent(turn), evidence->theirs, their_shares);
    float promises[CELL_BITS];
    for (Cells rest = moves; rest != 0;) {
        int move = pop_cell(&rest);
        promises[move] = promise_of(evidence, move, my_shares[move], their_shares[move]);
    }
    list_by_weight(node, moves, promises);
    if (drops_gained) {
        drop_gained_moves(node, moves, evidence->gains);
    }
    float chances = 0;
    for (int i = 0; i < node->count; i++) {
        chances += rough_exp2(promises[node->order[i]]);
    }
    float lead = lead_of(evidence, moves, currents, rough_log2(chances));
    guess_efforts(node, promises, lead, count_cells(graph->empty));
}
