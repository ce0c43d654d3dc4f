/* The whole strategy that a heuristic plays. It needs no table of answers, so it
 * reaches sizes that the exact search cannot. */
#ifndef ZAIDIMAS_CODES_GREEDY_H
#define ZAIDIMAS_CODES_GREEDY_H

#include "codes/grader.h"
#include "codes/problem.h"
#include "codes/tree.h"

/* The least memory that a tree and its growing take for each secret. */
size_t greedy_bytes_per_secret(void);

/* Fills the tree, or leaves it empty if the budget stops. Gives its working memory back. */
void greedy_tree(const Problem *problem, Heuristic heuristic, Budget *budget, Tree *tree);

#endif
