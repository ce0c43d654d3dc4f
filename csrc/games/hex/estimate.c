/* A strong guess for Hex: Monte Carlo tree search. A Hex game is won by its cells in
 * whatever order they were taken, so each random game counts for every move that
 * its winner made (RAVE), until a move has enough games of its own. */
#include "games/hex/field.h"
#include "games/hex/hex.h"

enum { MOST_NODES = 1 << 22, VISITS_TO_GROW = 12, GAMES_PER_POLL = 16 };

static const float PRIOR_GAMES = 16;
static const float RAVE_GAMES = 1500; /* a move's own games count as much as RAVE at this many */

/* The wins are those of the side that makes the move. */
typedef struct {
    float games;
    float wins;
    float rave_games;
    float rave_wins;
    int first_child;
    uint16_t child_count;
    uint16_t spot;
} RaveNode;

typedef struct {
    RaveNode *nodes;
    int count;
    int capacity;
    Random *random;
} Tree;

static void grow(Tree *tree, RaveNode *node, const Field *field) {
    if (tree->count + field->empty_count > tree->capacity) {
        return;
    }
    int rescue = field_rescue(field, tree->random);
    node->first_child = tree->count;
    node->child_count = (uint16_t)field->empty_count;
    for (int i = 0; i < field->empty_count; i++) {
        uint16_t spot = field->empty[i];
        float prior = spot == rescue ? 1 : field_prior(field, spot);
        tree->nodes[tree->count++] = (RaveNode){.games = PRIOR_GAMES / 4,
                                                .wins = PRIOR_GAMES / 4 * prior,
                                                .rave_games = PRIOR_GAMES,
                                                .rave_wins = PRIOR_GAMES * prior,
                                                .spot = spot};
    }
}

static RaveNode *most_promising(const Tree *tree, const RaveNode *node) {
    RaveNode *children = tree->nodes + node->first_child;
    RaveNode *best = children;
    float best_value = -1;
    for (RaveNode *child = children; child < children + node->child_count; child++) {
        float trust = RAVE_GAMES / (RAVE_GAMES + child->rave_games);
        float value =
            (child->wins + trust * child->rave_wins) / (child->games + trust * child->rave_games);
        if (value > best_value) {
            best = child;
            best_value = value;
        }
    }
    return best;
}

/* Plays one game from a node, through the tree and then at random. Returns the winner. */
static Colour play_game(Tree *tree, RaveNode *node, Field *field) {
    if (node->child_count == 0 && node->games >= VISITS_TO_GROW) {
        grow(tree, node, field);
    }
    if (node->child_count == 0) {
        return field_finish(field, tree->random);
    }
    Colour mover = field->turn;
    RaveNode *chosen = most_promising(tree, node);
    field_play(field, chosen->spot);
    Colour winner = play_game(tree, chosen, field);
    float won = (float)(winner == mover);
    chosen->games += 1;
    chosen->wins += won;
    RaveNode *children = tree->nodes + node->first_child;
    for (RaveNode *child = children; child < children + node->child_count; child++) {
        float taken = (float)(field->spots[child->spot] == mover);
        child->rave_games += taken;
        child->rave_wins += taken * won;
    }
    return winner;
}

Move hex_estimate(const Board *board, uint64_t effort, Random *random, Budget *budget) {
    size_t affordable = memory_left(&budget->memory) / sizeof(RaveNode);
    size_t capacity = affordable < MOST_NODES ? affordable : MOST_NODES;
    capacity = capacity > MAX_CELLS ? capacity : MAX_CELLS;
    Tree tree = {budget_take(budget, capacity, sizeof(RaveNode)), 0, (int)capacity, random};
    if (tree.nodes == NULL) {
        return NO_MOVE;
    }
    Field start;
    field_from_board(&start, board);
    RaveNode root = {0};
    grow(&tree, &root, &start);
    uint64_t games = 0;
    do {
        Field field = start;
        play_game(&tree, &root, &field);
    } while (++games < effort &&
             (games % GAMES_PER_POLL != 0 || budget_spend(budget, GAMES_PER_POLL)));
    const RaveNode *best = tree.nodes;
    for (const RaveNode *child = tree.nodes; child < tree.nodes + root.child_count; child++) {
        best = child->games > best->games ? child : best;
    }
    return field_cell(&start, best->spot);
}
