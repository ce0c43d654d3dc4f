#include "codes/tree.h"

Tree tree_new(Budget *budget, size_t secrets) {
    return (Tree){.nodes = budget_take(budget, tree_capacity(secrets), sizeof(TreeNode))};
}

uint32_t tree_add(Tree *tree, uint32_t parent, Answer answer) {
    uint32_t depth = tree->count == 0 ? 1 : tree->nodes[parent].depth + 1;
    tree->nodes[tree->count] = (TreeNode){.parent = parent, .depth = depth, .answer = answer};
    return (uint32_t)tree->count++;
}

void tree_add_known(Tree *tree, uint32_t leaf, Code secret) {
    TreeNode *node = &tree->nodes[tree->nodes[leaf].is_known ? tree_add(tree, leaf, 0) : leaf];
    node->guess = secret;
    node->depth--;
    node->is_known = true;
}

/* What the guesses up to a node cost. */
static uint64_t cost_of_game(const Tree *tree, const Problem *problem, size_t index) {
    if (problem->prices == NULL || problem->prices->costs == NULL) {
        return tree->nodes[index].depth;
    }
    for (uint64_t cost = 0;; index = tree->nodes[index].parent) {
        const TreeNode *node = &tree->nodes[index];
        cost +=
            node->is_known ? 0 : problem->prices->costs[list_find(problem->guesses, node->guess)];
        if (index == 0) {
            return cost;
        }
    }
}

TreeFigures tree_figures(const Tree *tree, const Problem *problem) {
    TreeFigures figures = {0};
    for (size_t i = 0; i < tree->count; i++) {
        const TreeNode *node = &tree->nodes[i];
        if (node->wins || node->is_known) {
            uint64_t cost = cost_of_game(tree, problem, i);
            const Prices *prices = problem->prices;
            figures.worst = node->depth > figures.worst ? node->depth : figures.worst;
            figures.dearest = cost > figures.dearest ? cost : figures.dearest;
            figures.total += prices != NULL
                                 ? cost * prices->weights[list_find(problem->secrets, node->guess)]
                                 : cost;
        }
    }
    return figures;
}
