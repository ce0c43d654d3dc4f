#include "codes/tree.h"

Tree tree_new(Budget *budget, size_t secrets) {
    return (Tree){.nodes = budget_take(budget, tree_capacity(secrets), sizeof(TreeNode))};
}

uint32_t tree_add(Tree *tree, uint32_t parent, Answer answer) {
    uint32_t depth = tree->count == 0 ? 1 : tree->nodes[parent].depth + 1;
    tree->nodes[tree->count] = (TreeNode){.parent = parent, .depth = depth, .answer = answer};
    return (uint32_t)tree->count++;
}

uint32_t tree_worst(const Tree *tree) {
    uint32_t worst = 0;
    for (size_t i = 0; i < tree->count; i++) {
        worst = tree->nodes[i].depth > worst ? tree->nodes[i].depth : worst;
    }
    return worst;
}

uint64_t tree_total(const Tree *tree) {
    uint64_t total = 0;
    for (size_t i = 0; i < tree->count; i++) {
        total += tree->nodes[i].wins ? tree->nodes[i].depth : 0;
    }
    return total;
}
