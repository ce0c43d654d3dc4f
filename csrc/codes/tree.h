/* A strategy: what to guess, and for each answer, the strategy after it. */
#ifndef ZAIDIMAS_CODES_TREE_H
#define ZAIDIMAS_CODES_TREE_H

#include "base/budget.h"
#include "codes/rules.h"

typedef struct {
    Code guess;
    uint32_t parent; /* always an earlier node */
    uint32_t depth;  /* the number of this guess: 1 at the root */
    Answer answer;   /* to the parent's guess */
    bool wins;       /* the guess may be the secret */
} TreeNode;

/* Node 0 is the root, and siblings stand in the order of their answers. */
typedef struct {
    TreeNode *nodes;
    size_t count; /* 0 for no strategy */
} Tree;

/* Each secret wins at one node, and every other node but the root branches. */
static inline size_t tree_capacity(size_t secrets) {
    return 2 * secrets;
}

/* An empty tree. Its nodes are NULL, and the budget stopped, if memory is short. */
Tree tree_new(Budget *budget, size_t secrets);

/* Adds a node whose guess is yet to be chosen, and returns its number. */
uint32_t tree_add(Tree *tree, uint32_t parent, Answer answer);

/* The guesses that the hardest secret takes, and that all secrets take together. */
uint32_t tree_worst(const Tree *tree);
uint64_t tree_total(const Tree *tree);

#endif
