/* The search's questions about a set, as prices answer them. Its contest of guesses, its
 * cache, its beams and its threads are those of search/, which calls these in place of its own:
 *
 *     choices.c       which guesses still matter to the set?
 *     appraise.c      what must it cost?
 *     candidates.c    which guesses might beat a limit, and in what order?
 *     guess.c         what does one of them cost? */
#ifndef ZAIDIMAS_CODES_PRICED_SEARCH_H
#define ZAIDIMAS_CODES_PRICED_SEARCH_H

#include "codes/search/search.h"

/* The columns that matter to a set, and so to its subsets: those that are legal and split it, less
 * those that split it just as an earlier one does. */
struct Choices {
    const uint32_t *columns; /* the cheapest first */
    uint32_t count;
    uint32_t widest;      /* the column that leaves the most parts that go on */
    uint32_t fanout;      /* how many those are */
    uint32_t next_fanout; /* the most of any other column */
    bool are_lopsided;    /* on average they give one answer to most of the secrets */
};

/* Whether the earlier answers decide which guesses are legal. */
static inline bool is_restricted(const Problem *problem) {
    return problem->consistent || problem->is_hard;
}

/* choices.c */

/* The most scratch that choices_narrow takes. */
size_t choices_bytes(const Problem *problem);

/* Narrows the choices of a superset to those of some secrets. They lie in scratch. */
const Choices *choices_narrow(Worker *worker, const Choices *outer, const Secrets *secrets);

/* What some choices can do once a column is spent, which may be NO_COLUMN. */
Reach choices_reach(const Search *search, const Choices *choices, uint32_t spent);

/* appraise.c */

/* The most scratch that all these functions take for one set. */
size_t priced_level_bytes(const Problem *problem);

/* The column in which a secret wins. */
uint32_t own_column(const Search *search, Member member);

/* The scratch must have room for a weight of each secret. */
Floors columns_floors(const Columns *columns, const Reach *reach, const Secrets *secrets,
                      const Scratch *scratch);

/* The same for the search's own columns. */
Floors priced_floors(Worker *worker, const Reach *reach, const Secrets *secrets);

/* The floor of what the search minimizes, with so many guesses left; or UNREACHABLE. */
Cost priced_floor(Worker *worker, const Reach *reach, const Secrets *secrets, int guesses);

/* Starts a node's knowledge from its floor, given the choices of a superset and their reach. */
void priced_begin(Worker *worker, SearchNode *node, Secrets secrets, int guesses,
                  const Choices *choices, const Reach *reach);

/* Gives the node choices of its own, in scratch, and raises its floor by them; unless
 * something cheaper settles what is asked of it. */
void priced_appraise(Worker *worker, SearchNode *node, Aim aim, Cost limit);

/* search_lower_bound under prices, where UNREACHABLE stands for NO_FLOOR. The search must be
 * exhaustive, and not set to pause. */
Cost priced_lower_bound(Search *search, Secrets secrets, int guesses, Cost limit);

/* guess.c */

/* The sets that a column leaves, in no order. They lie in scratch, and have no demands yet. */
Partition columns_split(const Columns *columns, const Secrets *secrets, uint32_t column,
                        Scratch *scratch);

/* The same for the search's own columns, counted as work. */
Partition column_split(Worker *worker, const Secrets *secrets, uint32_t column);

/* What a column adds to the cost of any strategy for some secrets that starts with it. */
Cost column_charge(const Search *search, const Secrets *secrets, uint32_t column);

/* The cost of some parts together, from that of one and that of the others. */
static inline Cost cost_beside(const Search *search, Cost one, Cost others) {
    Cost greater = one > others ? one : others;
    return search->problem->is_by_dearest ? greater : costs_added(one, others);
}

/* guess_cost under prices. */
Cost priced_guess_cost(Worker *worker, const SearchNode *node, Code guess, Aim aim, Cost limit);

/* candidates.c */

/* list_candidates under prices, for a node that is appraised. */
Shortlist priced_candidates(Worker *worker, const SearchNode *node, Aim aim, Cost limit,
                            size_t width);

#endif
