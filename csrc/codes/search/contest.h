/* The contest among the guesses for one set. node.c holds it, sharing.c brings other threads to
 * it, and batches.c refutes many of its guesses at once. */
#ifndef ZAIDIMAS_CODES_SEARCH_CONTEST_H
#define ZAIDIMAS_CODES_SEARCH_CONTEST_H

#include "codes/search/search.h"

struct Contest {
    Search *search;
    SearchNode node; /* a copy, which may get a table of its own */
    Aim aim;
    Cost enough; /* no total need be lower */
    Code first_try;
    Shortlist candidates;
    AnswerTable *surveyed;  /* the table whose columns the candidates are */
    const uint8_t *screen;  /* or NULL */
    atomic_size_t next;     /* the first candidate that nobody has taken */
    _Atomic Cost best;      /* the total to beat */
    Code winner;            /* the guess that reached it */
    atomic_flag lock;       /* guards those two together, and the candidates from `next` on */
    _Atomic uint64_t floor; /* the least lower bound of any guess that lost */

    Contest *outer; /* the one above it that the same thread holds, or NULL */
    int depth;
    bool is_ripe;      /* enough work is left to be worth sharing */
    bool is_shared;    /* other threads may read it, so its table stays as it is */
    atomic_int guests; /* the threads that are at work in it, its holder aside */
};

static inline Cost to_beat(Contest *contest) {
    return atomic_load_explicit(&contest->best, memory_order_relaxed);
}

static inline Code contest_guess(const Contest *contest, size_t place) {
    return contest->surveyed->codes[contest->candidates.items[place].column];
}

/* node.c */

/* Whether no candidate could matter any more. */
bool contest_is_over(Contest *contest);

/* Whether a candidate is left, and could still matter. */
bool contest_is_open(Contest *contest);

/* The place of a candidate that is now the caller's to consider, or one past them all. */
size_t contest_take_place(Contest *contest);

/* Tries that candidate, unless its floor rules it out. */
void contest_consider(Worker *worker, Contest *contest, size_t place);

/* Takes candidates and tries them, for as long as the contest is open. */
void contest_join(Worker *worker, Contest *contest);

/* batches.c */

/* Whether the candidates that are left are better considered in batches. */
bool batches_serve(const Worker *worker, Contest *contest);

/* Considers many candidates: usually all that are left. */
void consider_in_batches(Worker *worker, Contest *contest);

/* sharing.c */

/* For the holder of a contest, between two candidates. If the team is asleep, this may wake it to
 * finish the contest. If some of the team are idle, it offers them one. */
void share_work(Worker *worker, Contest *contest);

/* For the holder of a contest that is no longer open: helps its guests until they have left. */
void see_guests_out(Worker *worker, Contest *contest);

#endif
