#include "games/hex/study.h"

#include "games/hex/deduction.h"
#include "games/hex/guess.h"
#include "games/hex/moves.h"
#include "games/hex/regions.h"

enum { NODES_PER_POLL = 32 };

static const float DOUBT_PER_RANK = 0.1F;
static const float PATIENCE = 1.25F;

/* So small that the search goes straight on to the only move of a position. */
static const Effort FORCED_EFFORT = {1e-3F, 1e-3F};

typedef struct {
    Deduction deduction;
    PatternIndex indexes[2];
    History history;
} Scratch;

size_t hex_scratch_size(void) {
    return sizeof(Scratch);
}

static bool is_over(const Graph *graph) {
    return graph->views[WHITE].has_won || graph->views[BLACK].has_won;
}

/* Fills the dead and captured cells of a position whose stones have been placed. */
static void settle(const HexProblem *problem, Scratch *scratch, Colour turn, HexPosition *at) {
    Graph *graph = &at->graph;
    at->inferior = (Inferior){0};
    do {
        fill_inferior_cells(graph, problem->prunings, &at->inferior);
    } while (problem->prunings & PRUNE_DECOMPOSITIONS && !is_over(graph) &&
             fill_settled_region(problem->kernels.deduce_connections, &scratch->deduction, graph,
                                 &at->inferior));
    at->dead |= at->inferior.dead;
    at->position = (Position){{{graph->stones[WHITE], graph->stones[BLACK]}, turn}, turn};
}

static void play(const ProofProblem *problem, void *scratch, const Position *position, int move,
                 Position *after) {
    const HexPosition *from = (const HexPosition *)position;
    HexPosition *at = (HexPosition *)after;
    at->graph = from->graph;
    at->dead = from->dead;
    at->recent_moves[0] = move;
    at->recent_moves[1] = from->recent_moves[0];
    graph_add_stones(&at->graph, position->turn, only(move));
    settle((const HexProblem *)problem, scratch, opponent(position->turn), at);
}

void hex_start(const HexProblem *problem, void *scratch, Colour mover, int cell,
               HexPosition *start) {
    *start = (HexPosition){.graph = problem->root};
    if (cell != NO_MOVE) {
        graph_add_stones(&start->graph, mover, only(cell));
        start->recent_moves[0] = start->recent_moves[1] = cell;
    }
    settle(problem, scratch, cell != NO_MOVE ? opponent(mover) : mover, start);
}

static Cells zone_before(const ProofProblem *problem, const Position *position, Colour winner,
                         Cells zone) {
    (void)problem;
    return zone | ((const HexPosition *)position)->inferior.captured[winner];
}

/* The wins of a colour by the patterns that a node has not yet been compared with. Its notes
 * count those that it has. */
static void recall_wins(const HexProblem *problem, Scratch *scratch, const HexPosition *at,
                        Colour colour, ProofNode *node, Wins *wins) {
    wins_clear(wins, at->graph.empty);
    if (problem->prunings & PRUNE_PATTERNS) {
        node->notes[colour] =
            patterns_match(&problem->logs[colour], &scratch->indexes[colour], node->notes[colour],
                           at->graph.stones[colour] | at->dead, at->graph.empty, wins);
    }
}

static void deduce_wins(const HexProblem *problem, Scratch *scratch, const HexPosition *at,
                        Colour colour, Origins origins, Connections *connections) {
    problem->kernels.deduce_connections(
        &scratch->deduction, &at->graph, colour,
        problem->prunings & PRUNE_CONNECTIONS ? origins : FROM_NOWHERE, connections);
}

/* Decides a node if the side to move has a win, and returns whether it has. */
static bool take_win(const Wins *mine, ProofNode *node) {
    if (mine->count > 0) {
        node->verdict = won(mine->key, mine->smallest);
    }
    return mine->count > 0;
}

/* Closes those of some moves that leave a win of the other side standing. */
static void face_wins(Prunings prunings, const Wins *theirs, Cells moves, ProofNode *node) {
    if (theirs->is_linked) {
        node->verdict = lost(theirs->link);
    } else if (prunings & PRUNE_MUST_PLAY) {
        node->verdict.zone = wins_cover(theirs, moves, node->verdict.zone);
        node->open &= theirs->common | ~moves;
    }
}

/* The open moves, less those that cannot be the only way to win. */
static Cells moves_to_try(const HexProblem *problem, const HexPosition *at, ProofNode *node) {
    const Graph *graph = &at->graph;
    Colour turn = at->position.turn;
    Cells moves = node->open & graph->empty;
    Cells vulnerable = 0;
    if (problem->prunings & PRUNE_INFERIOR_MOVES) {
        vulnerable = vulnerable_moves(moves, at->inferior.killers[opponent(turn)], graph->empty,
                                      &node->verdict.zone);
        moves &= ~vulnerable;
    }
    if (problem->prunings & PRUNE_DOMINATED_MOVES) {
        moves = without_killed_moves(moves, at->inferior.killers[turn], graph->empty & ~vulnerable);
    }
    int count = count_cells(problem->root.empty);
    if (problem->is_symmetric && half_turned(graph->stones[WHITE], count) == graph->stones[WHITE] &&
        half_turned(graph->stones[BLACK], count) == graph->stones[BLACK]) {
        node->verdict.zone = graph->empty;
        moves = without_twins(moves, count);
    }
    return moves;
}

static void list_moves(const HexProblem *problem, Evidence evidence, Cells moves, ProofNode *node) {
    const Graph *graph = &evidence.at->graph;
    Colour turn = evidence.at->position.turn;
    Cells neighbours[CELL_BITS];
    Cells gains[CELL_BITS];
    graph_neighbours(graph, turn, true, neighbours);
    for (Cells rest = moves; rest != 0;) {
        int move = pop_cell(&rest);
        gains[move] = cells_gained(&graph->views[turn], neighbours, move);
    }
    evidence.gains = gains;
    list_guesses(&evidence, problem->kernels.measure_current, moves,
                 problem->prunings & PRUNE_DOMINATED_MOVES, node);
}

static void study(const ProofProblem *base, void *space, const Position *position,
                  ProofNode *node) {
    const HexProblem *problem = (const HexProblem *)base;
    const HexPosition *at = (const HexPosition *)position;
    Scratch *scratch = space;
    Colour turn = position->turn;
    if (is_over(&at->graph)) {
        node->verdict = at->graph.views[turn].has_won ? won(NO_MOVE, 0) : lost(0);
        return;
    }
    Connections mine;
    recall_wins(problem, scratch, at, turn, node, &mine.wins);
    if (take_win(&mine.wins, node)) {
        return;
    }
    Connections theirs;
    recall_wins(problem, scratch, at, opponent(turn), node, &theirs.wins);
    if (theirs.wins.common != 0 || !(problem->prunings & PRUNE_MUST_PLAY)) {
        deduce_wins(problem, scratch, at, opponent(turn), FROM_ALL_GROUPS, &theirs);
    }
    face_wins(problem->prunings, &theirs.wins, at->graph.empty, node);
    Cells moves = node->verdict.outcome == UNKNOWN ? moves_to_try(problem, at, node) : 0;
    if (has_several(moves)) {
        /* The mover's connections were studied in full a move ago, and that move broke them. */
        deduce_wins(problem, scratch, at, turn, FROM_EDGES, &mine);
        if (!take_win(&mine.wins, node)) {
            list_moves(problem, (Evidence){at, &mine, &theirs, NULL, &scratch->history}, moves,
                       node);
        }
    } else if (moves != 0) {
        int move = first_cell(moves);
        node->order[node->count++] = (uint8_t)move;
        node->efforts[move] = FORCED_EFFORT;
        node->doubts[move] = 1;
    }
}

static void review(const ProofProblem *base, void *scratch, const Position *position,
                   ProofNode *node) {
    const HexProblem *problem = (const HexProblem *)base;
    const HexPosition *at = (const HexPosition *)position;
    Wins wins;
    recall_wins(problem, scratch, at, position->turn, node, &wins);
    if (take_win(&wins, node)) {
        return;
    }
    Cells listed = 0;
    for (int i = 0; i < node->count; i++) {
        listed |= only(node->order[i]);
    }
    recall_wins(problem, scratch, at, opponent(position->turn), node, &wins);
    face_wins(problem->prunings, &wins, listed & node->open, node);
}

static void note_win(const ProofProblem *base, void *scratch, const Position *position,
                     Verdict verdict) {
    const HexProblem *problem = (const HexProblem *)base;
    const HexPosition *at = (const HexPosition *)position;
    history_add(&((Scratch *)scratch)->history, at, verdict.move);
    if (problem->prunings & PRUNE_PATTERNS) {
        Cells stones = (at->graph.stones[position->turn] & ~at->dead) | only(verdict.move);
        patterns_add(&problem->logs[position->turn], stones, verdict.zone & ~stones);
    }
}

void hex_problem_open(HexProblem *problem, const Board *board, Prunings prunings,
                      PatternLog logs[2]) {
    problem->problem = (ProofProblem){.play = play,
                                      .study = study,
                                      .review = review,
                                      .note_win = note_win,
                                      .zone_before = zone_before,
                                      .prunes_by_zones = prunings & PRUNE_MUST_PLAY,
                                      .doubt_per_rank = DOUBT_PER_RANK,
                                      .patience = PATIENCE,
                                      .nodes_per_poll = NODES_PER_POLL};
    problem->kernels = hex_kernels();
    problem->prunings = prunings;
    problem->logs = logs;
    graph_from_board(&problem->root, board, problem->places);
    patterns_open(&logs[WHITE], &problem->root, WHITE);
    patterns_open(&logs[BLACK], &problem->root, BLACK);

    Symmetries symmetries;
    board_symmetries(board, HALF_TURN + 1, &symmetries);
    problem->is_symmetric =
        prunings & PRUNE_SYMMETRY && board_is_symmetric(board, symmetries.image[HALF_TURN]);
}
