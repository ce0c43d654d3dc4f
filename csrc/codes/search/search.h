/* The branch-and-bound search. docs/search.md tells how it works, and why each
 * cut is sound. Its two halves call each other:
 *
 *     node.c    which guess is best for a set?
 *     guess.c   what does one guess cost, over the sets that it leaves?
 *
 * Under prices, priced/search.h has what stands in for the bounds that count secrets. */
#ifndef ZAIDIMAS_CODES_SEARCH_SEARCH_H
#define ZAIDIMAS_CODES_SEARCH_SEARCH_H

#include "base/team.h"
#include "codes/priced/columns.h"
#include "codes/search/canonical.h"
#include "codes/search/cores.h"
#include "codes/search/library.h"

enum { NO_COLUMN = INT32_MAX };

typedef struct Choices Choices;
typedef struct Conflicts Conflicts;
typedef struct Contest Contest;

/* A set of secrets with so many guesses left. To appraise it is to find its own fanout. */
typedef struct {
    Secrets secrets;
    int guesses;
    uint32_t scanned;       /* `widest` covers the table's columns before this one */
    AnswerTable *table;     /* its own, or that of a superset */
    const Choices *choices; /* under prices, likewise */
    const Symmetry *symmetry;
    const CodeList *list; /* see node_list */
    Knowledge known;
    Widest widest;
    uint64_t key_serial; /* the renamer's, when it last made this node's key */
    unsigned spares;     /* as symmetry_spares, but known before `symmetry` is */
    bool is_recalled;    /* the cache has been asked */
    bool is_appraised;
    bool must_win; /* under prices: only its own secrets can be guesses that beat the limit */
} SearchNode;

typedef enum {
    AIM_ANY,   /* a strategy within the guesses left */
    AIM_LEAST, /* the least total, if it is below the limit */
} Aim;

/* A limit above every total. */
static const Cost NO_LIMIT = (Cost)1 << 53;

typedef struct Search Search;

/* One thread's own. */
typedef struct {
    _Alignas(CACHE_LINE) Search *search;
    Scratch scratch;
    Cache *small_sets;
    Tally tally;
    Tabulator tabulator;
    Renamer renamer;
    Library library;
    Cores cores;
    uint64_t nodes; /* not yet reported to the budget */
    uint64_t work;  /* in blocks of answers read */
    uint64_t reported_work;
    int depth;
    Contest *contest; /* the deepest that it holds */
    Contest *offer;   /* one that it holds and others may join, or NULL */
    bool may_share;   /* it leads the team, and the team is asleep */
} Worker;

struct Search {
    const Problem *problem;
    const Kernels *kernels;
    Budget *budget;
    Team *team;
    AnswerTable bare;
    AnswerTable *table;         /* of all the secrets; the bare one if memory has no room for it */
    const Columns *columns;     /* under prices, which leave the table bare; else NULL */
    const Choices *choices;     /* likewise, of all the secrets */
    const Conflicts *conflicts; /* or NULL */
    const Code *codes;          /* by Member */
    Cache *large_sets;
    Worker *workers;
    Secrets everyone;
    size_t level_bytes; /* the most scratch that one guess deeper takes */
    int width;          /* how many guesses a large set tries, or EXHAUSTIVE */
    /* Work is counted and not timed, so that one thread always searches the same nodes. */
    _Atomic uint64_t work;
    uint64_t pause_at;
    atomic_bool is_paused;
    atomic_int idle; /* threads that wait for an offer */
    atomic_flag offers_lock;
    /* Where the budget's `fraction` stands before and after a query; equal if it is to stay. */
    double first_fraction;
    double last_fraction;
};

/* Once this holds, what the search functions return means nothing, and they store nothing. */
static inline bool search_is_halted(Search *search) {
    return budget_stopped(search->budget) ||
           atomic_load_explicit(&search->is_paused, memory_order_relaxed);
}

/* As `pause_at`. */
static const uint64_t NO_PAUSE = UINT64_MAX;

/* search.c */

/* Tabulates the problem and shares out the rest of the memory. Returns false if the budget stops.
 */
bool search_open(Search *search, const Problem *problem, Budget *budget);

/* Joins the threads. Call it whatever search_open returned. */
void search_close(Search *search);

/* Ends any pause. The search goes on at this width, until its work reaches `pause_at`. */
void search_resume(Search *search, int width, uint64_t pause_at);

/* Whether there are enough openings for each thread to take its own. With fewer, the threads share
 * one at a time: they cannot be called back, and one opening may make the next needless. */
bool openings_go_round(const Search *search, size_t openings);

/* Counts work, and now and then sees whether it is time to halt. */
void worker_spend(Worker *worker, uint64_t work);

/* Whether there is room for one more guess. If not, it stops the budget. */
bool worker_can_go_deeper(Worker *worker);

/* Whether its scratch can spare so many bytes for a table. */
bool worker_has_room(const Worker *worker, size_t bytes);

/* Some of the problem's secrets, as a node that is ready to be searched. */
SearchNode search_node(Search *search, Secrets secrets, int guesses);

/* All of them. */
SearchNode search_root(Search *search, int guesses);

/* node.c */

/* Searches until node_is_settled, or the search is halted. */
void node_search(Worker *worker, SearchNode *node, Aim aim, Cost limit);

static inline bool node_is_settled(const SearchNode *node, Aim aim, Cost limit) {
    const Knowledge *known = &node->known;
    return known->lower >= limit || known->lower >= known->upper ||
           (aim == AIM_ANY && known->upper < UNREACHABLE);
}

/* appraise.c */

/* Starts a node's knowledge from its size and the fanout of a superset. */
void node_begin(SearchNode *node, Secrets secrets, int guesses, AnswerTable *table, Fanout outer);

/* Takes in what the cache knows, the first time that it is called. */
void node_recall(Worker *worker, SearchNode *node);

/* Scans the table until the node is appraised, or no guess can score more than `enough`. That
 * raises its floor, and settles most small sets. */
void node_appraise(Worker *worker, SearchNode *node, unsigned enough);

/* Lowers the bound on its fanout by the library, if the set is of a kind that can borrow. */
void node_borrow(Worker *worker, SearchNode *node);

/* Appraises a node whose greatest score has been found by other means. */
void node_take_score(Worker *worker, SearchNode *node, unsigned score);

void node_remember(Worker *worker, SearchNode *node);

/* table_rows for the node, counted as work. */
Rows node_rows(Worker *worker, const SearchNode *node, size_t first, size_t end);

/* partition.c */

/* The sets that a guess leaves, in the order of its answers. Their demands are not set yet. */
typedef struct {
    Secrets *parts;
    size_t count;
    bool wins;
} Partition;

/* Lists the node's secrets in scratch. The functions below need that list. */
void node_list(Worker *worker, SearchNode *node);

/* The result lies in scratch. */
Partition guess_split(Worker *worker, const SearchNode *node, Code guess);

/* The symmetry that is left after a guess. It lies in scratch. */
Symmetry guess_symmetry(Worker *worker, const SearchNode *node, Code guess);

/* The demands after a guess, if the secret is that member. */
Demands guess_demands(const Search *search, const SearchNode *node, Code guess, Member member);

/* guess.c */

/* A guess on trial. */
typedef struct {
    Worker *worker;
    SearchNode *open; /* the parts of over two secrets, the largest first */
    size_t count;
    uint64_t lower; /* the set's size plus every part's lower bound */
    Cost limit;
} Trial;

/* The most scratch that trial_by_recall takes. */
size_t trial_bytes(const Problem *problem);

/* Splits the node, and asks the cache and the library about the large parts. */
Trial trial_by_recall(Worker *worker, const SearchNode *node, Code guess, Cost limit);

/* The total of the best strategy that starts with the guess (with AIM_ANY, of
 * some strategy) if that is below `limit`; otherwise a lower bound, at least
 * `limit`. */
Cost guess_cost(Worker *worker, const SearchNode *node, Code guess, Aim aim, Cost limit);

/* A part of the guess that is known not to fit, or else no secrets. It lies in scratch. */
Secrets guess_misfit(Worker *worker, const SearchNode *node, Code guess);

/* For a node with three guesses left: a guess that no core rules out, and which nearly always
 * fits; or NO_CODE if none can fit. */
Code guess_past_cores(Worker *worker, const SearchNode *node);

/* screen.c */

/* The most scratch that screen_new takes. */
enum { SCREEN_BYTES = GROUP_SIZE * GROUP_SIZE };

/* Whether guesses on the node can be screened. */
bool screen_serves(const Search *search, const SearchNode *node);

/* A flag for what each of its secrets answers to each other. They lie in scratch. */
const uint8_t *screen_new(Worker *worker, const SearchNode *node);

/* A lower bound on what a guess costs, which often reaches `limit` if its parts' fanouts would. */
Cost screen_guess(Worker *worker, const SearchNode *node, const uint8_t *flags, Code guess,
                  Cost limit);

/* candidates.c */

/* A proof puts only so many candidates in order: after them the bound rarely improves. */
enum { FAVOURITES = 8 };

typedef struct {
    Candidate *items; /* their floors are shifted right, to fit */
    size_t count;
    int shift;
    Cost floor; /* the least of those that were not below the limit */
} Shortlist;

static inline Cost shortlist_floor(const Shortlist *list, size_t place) {
    return (Cost)list->items[place].floor << list->shift;
}

/* The guesses that might cost less than `limit`, less the symmetric ones, and at most `width`.
 * They lie in scratch, the most promising first. */
Shortlist list_candidates(Worker *worker, const SearchNode *node, Aim aim, Cost limit,
                          size_t width);

/* Every column of the node's table, in order, with a promise by how well it splits some secrets.
 * They lie in scratch. Returns NULL if the search is halted. */
const Candidate *rate_columns(Worker *worker, const SearchNode *node, Secrets secrets);

/* Gives the ratings as much weight as all earlier promises, and puts the best of the candidates
 * from `next` on in that place. */
void shortlist_rerank(Shortlist *list, size_t next, const Candidate *ratings);

#endif
