/* Depth-first proof-number search, on every thread of the budget and in whatever memory it has. */
#ifndef ZAIDIMAS_GAMES_PROOF_SEARCH_H
#define ZAIDIMAS_GAMES_PROOF_SEARCH_H

#include "games/proof/problem.h"

typedef struct ProofSearch ProofSearch;

/* Its caches may grow into all the memory that is left, so take other memory first. Returns NULL,
 * with the budget stopped, if there is too little to start. */
ProofSearch *proof_search_open(Budget *budget, size_t position_size, size_t scratch_size);

static const uint64_t ANY_NODES = UINT64_MAX;

/* Decides a position. The outcome is UNKNOWN if the budget stops first, or after about `most_nodes`
 * new nodes. Problems that share a search must give their keys different tags. */
Verdict proof_search_run(ProofSearch *search, const ProofProblem *problem, const Position *root,
                         uint64_t most_nodes);

/* The scratch space of the calling thread, for use between runs. */
void *proof_search_scratch(const ProofSearch *search);

#endif
