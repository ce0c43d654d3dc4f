/* A strategy: what to guess, and for each answer, the strategy after it. */
#ifndef ZAIDIMAS_CODES_TREE_H
#define ZAIDIMAS_CODES_TREE_H

#include "base/budget.h"
#include "codes/problem.h"

typedef struct {
    Code guess;
    uint32_t parent; /* always an earlier node */
    uint32_t depth;  /* the number of this guess: 1 at the root */
    Answer answer;   /* to the parent's guess */
    bool wins;       /* the guess may be the secret */
    /* A leaf of a game that ends on knowing. It has a secret in place of a guess, and its parent's
     * depth. Its children are such nodes too: the other secrets that reach it. */
    bool is_known;
} TreeNode;

/* Node 0 is the root, and siblings stand in the order of their answers. */
typedef struct {
    TreeNode *nodes;
    size_t count; /* 0 for no strategy */
} Tree;

/* Each secret wins or is known at one node, and every other node but the root branches. */
static inline size_t tree_capacity(size_t secrets) {
    return 2 * secrets;
}

/* An empty tree. Its nodes are NULL, and the budget stopped, if memory is short. */
Tree tree_new(Budget *budget, size_t secrets);

/* Adds a node whose guess is yet to be chosen, and returns its number. */
uint32_t tree_add(Tree *tree, uint32_t parent, Answer answer);

/* Makes a node the leaf of a secret, or adds the secret to the leaf that it is. */
void tree_add_known(Tree *tree, uint32_t leaf, Code secret);

typedef struct {
    uint32_t worst;   /* the guesses in the longest game */
    uint64_t dearest; /* the cost of the dearest game */
    uint64_t total;   /* of each secret's weight times the cost of its game */
} TreeFigures;

TreeFigures tree_figures(const Tree *tree, const Problem *problem);

#endif
