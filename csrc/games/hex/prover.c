/* Studying a position is so dear that every one is kept, as a node of a graph. The
 * search walks from the root along the moves that look cheapest to prove, studies
 * one new position there, and revises its estimates on the way back. */
#include "games/hex/prover.h"

#include <math.h>

#include "games/hex/study.h"
#include "games/table.h"

enum { CHUNK_SIZE = 1 << 16, KEY_WORDS = 3 };

/* How much dearer to prove each move is taken to be than the one before it. */
static const float DOUBT_PER_RANK = 0.5F;

typedef struct Node Node;

typedef struct {
    Node *child;    /* NULL until it is first tried */
    Cells captured; /* by either colour, in the filling that followed the move */
    int move;
} Branch;

struct Node {
    Cells stones[2];
    Colour turn;
    Standing standing;
    float proof;    /* the estimated work to show that the side to move wins, */
    float disproof; /* and that it loses */
    int count;
    Branch branches[];
};

typedef struct {
    Solver solver;
    Budget *budget;
    Prunings prunings;
    Colour turn;
    Graph root;
    Move places[CELL_BITS];
    int twins[CELL_BITS]; /* each cell's image under the half turn, if the root is symmetric */
    Table table;          /* from filled positions to their nodes */
    Deduction *deduction;
    char *chunk;
    size_t chunk_left;
} Prover;

/* The table holds words. */
typedef union {
    uint64_t word;
    Node *node;
} Entry;

static Node *new_node(Prover *prover, int branches) {
    size_t size = sizeof(Node) + (size_t)branches * sizeof(Branch);
    if (prover->chunk_left < size) {
        prover->chunk = budget_take(prover->budget, 1, CHUNK_SIZE);
        prover->chunk_left = prover->chunk != NULL ? CHUNK_SIZE : 0;
    }
    if (prover->chunk == NULL) {
        return NULL;
    }
    prover->chunk_left -= size;
    return (Node *)(void *)(prover->chunk + prover->chunk_left);
}

/* Takes in what has been proved of a child. The refutation of one move also refutes
 * every move outside its carrier. */
static void learn(const Prover *prover, Node *node, const Branch *branch) {
    Standing *standing = &node->standing;
    const Node *child = branch->child;
    bool wins = child->standing.outcome == LOSS;
    Cells captured = branch->captured & child->stones[wins ? node->turn : child->turn];
    Cells carrier = child->standing.carrier | captured;
    if (wins) {
        *standing = (Standing){WIN, branch->move, carrier | only(branch->move), 0, 0};
    } else if (!is_within(standing->open, carrier)) {
        standing->open &= prover->prunings & PRUNE_MUST_PLAY ? carrier : ~only(branch->move);
        standing->carrier |= carrier;
        standing->outcome = standing->open == 0 ? LOSS : UNKNOWN;
    }
}

/* Brings a node up to date, and returns its most promising branch; or NULL once it is decided. */
static Branch *revise(const Prover *prover, Node *node) {
    Standing *standing = &node->standing;
    Branch *end = node->branches + node->count;
    for (Branch *branch = node->branches; branch < end && standing->outcome == UNKNOWN; branch++) {
        if (branch->child != NULL && branch->child->standing.outcome != UNKNOWN) {
            learn(prover, node, branch);
        }
    }
    Branch *best = NULL;
    float doubt = 1;
    node->disproof = 0;
    for (Branch *branch = node->branches; branch < end; branch++) {
        if (!has_cell(standing->open, branch->move)) {
            continue;
        }
        float proof =
            doubt * (branch->child != NULL ? branch->child->disproof : 1 / standing->odds);
        if (best == NULL || proof < node->proof) {
            best = branch;
            node->proof = proof;
        }
        node->disproof += branch->child != NULL ? branch->child->proof : standing->odds;
        doubt += DOUBT_PER_RANK;
    }
    return best;
}

static Node *study(Prover *prover, const Graph *graph, Colour turn, const Inferior *inferior) {
    uint8_t order[CELL_BITS];
    Standing standing =
        study_position(prover->deduction, graph, turn, inferior, prover->prunings, order);
    Node *node = new_node(prover, count_cells(standing.open));
    if (node == NULL) {
        return NULL;
    }
    *node = (Node){.stones = {graph->stones[WHITE], graph->stones[BLACK]},
                   .turn = turn,
                   .standing = standing,
                   .count = count_cells(standing.open)};
    for (int i = 0; i < node->count; i++) {
        node->branches[i].move = order[i];
    }
    revise(prover, node);
    budget_spend(prover->budget, 1);
    return node;
}

/* Gives a branch the node for some stones. It stays NULL if memory is short. */
static void reach(Prover *prover, const Cells stones[2], Colour turn, Branch *branch) {
    Graph graph = prover->root;
    graph_add_stones(&graph, WHITE, stones[WHITE]);
    graph_add_stones(&graph, BLACK, stones[BLACK]);
    Inferior inferior;
    fill_inferior_cells(&graph, prover->prunings, &inferior);
    branch->captured = inferior.captured;

    uint64_t key[KEY_WORDS] = {graph.stones[WHITE], graph.stones[BLACK], turn};
    Entry entry = {.word = table_find(&prover->table, key)};
    if (entry.node == NULL) {
        entry.node = study(prover, &graph, turn, &inferior);
        if (entry.node != NULL) {
            table_put(&prover->table, key, entry.word);
        }
    }
    branch->child = entry.node;
}

static void deepen(Prover *prover, Node *node) {
    Branch *branch = revise(prover, node);
    if (branch == NULL) {
        return;
    }
    if (branch->child != NULL) {
        deepen(prover, branch->child);
    } else {
        Cells stones[2] = {node->stones[WHITE], node->stones[BLACK]};
        stones[node->turn] |= only(branch->move);
        reach(prover, stones, opponent(node->turn), branch);
    }
    revise(prover, node);
}

static void drop_twin_moves(const Prover *prover, Standing *standing) {
    for (Cells rest = standing->open; rest != 0;) {
        int cell = pop_cell(&rest);
        standing->open &= ~(only(prover->twins[cell]) & rest);
    }
}

/* Where it makes no difference, a move in the winner's connection is better than an idle one. */
static int purposeful_move(const Branch *start) {
    const Node *node = start->child;
    Cells cells = node->standing.carrier != 0 ? node->standing.carrier
                                              : start->captured & node->stones[node->turn];
    return cells != 0 ? first_cell(cells) : NO_MOVE;
}

static Answer prove(Solver *solver, Question question) {
    Prover *prover = (Prover *)solver;
    Cells stones[2] = {0, 0};
    int opening = cell_at_place(prover->root.empty, prover->places, question.opening);
    if (opening >= 0) {
        int twin = prover->twins[opening];
        stones[prover->turn] = only(twin < opening ? twin : opening);
    }
    Branch start = {0};
    reach(prover, stones, opening >= 0 ? opponent(prover->turn) : prover->turn, &start);
    if (start.child == NULL) {
        return (Answer){.outcome = UNKNOWN};
    }
    Standing *standing = &start.child->standing;
    if (opening < 0) {
        drop_twin_moves(prover, standing);
    }
    while (standing->outcome == UNKNOWN && !budget_stopped(prover->budget)) {
        deepen(prover, start.child);
    }
    int move = standing->move != NO_MOVE ? standing->move : purposeful_move(&start);
    return (Answer){.outcome = standing->outcome,
                    .move = move != NO_MOVE ? prover->places[move] : NO_MOVE};
}

Solver *hex_prover(const Board *board, Prunings prunings, Budget *budget) {
    Prover *prover = budget_take(budget, 1, sizeof(Prover));
    if (prover == NULL || !table_open(&prover->table, budget, KEY_WORDS)) {
        return NULL;
    }
    prover->solver.answer = prove;
    prover->budget = budget;
    prover->prunings = prunings;
    prover->turn = board->turn;
    graph_from_board(&prover->root, board, prover->places);

    Symmetries symmetries;
    board_symmetries(board, HALF_TURN + 1, &symmetries);
    bool has_twins =
        prunings & PRUNE_SYMMETRY && board_is_symmetric(board, symmetries.image[HALF_TURN]);
    for (int cell = 0, last = count_cells(prover->root.empty) - 1; cell <= last; cell++) {
        prover->twins[cell] = has_twins ? last - cell : cell;
    }
    prover->deduction = deduction_open(budget);
    return prover->deduction != NULL ? &prover->solver : NULL;
}
