/* Solves Chomp as Eratosthenes found the primes.
 *
 * Each shape inside the bar gets one bit: "the mover wins". Going up the ranks, a
 * shape that nothing has marked is lost, and every shape that one bite turns into
 * it is marked. Few shapes are lost, so the sieve touches each bit about twice,
 * where a search would try every bite. */
#include "base/bits.h"
#include "games/chomp/chomp.h"
#include "games/chomp/ranks.h"

/* Growing a long run of rows back can take many marks; a short run takes few. */
enum { LONG_RUN = 4, STEPS_PER_POLL = 16 };

typedef struct {
    Solver solver;
    Budget *budget;
    int columns;
    Ranks ranks;
    uint64_t *wins;
    uint64_t steps;
    uint64_t uncounted; /* the lost shapes that the budget has not yet been told of */
} Sieve;

static void mark_range(uint64_t *wins, uint64_t first, uint64_t last) {
    uint64_t bits = UINT64_MAX << first % WORD_BITS;
    for (uint64_t word = first / WORD_BITS; word < last / WORD_BITS; word++) {
        wins[word] |= bits;
        bits = UINT64_MAX;
    }
    wins[last / WORD_BITS] |= bits & UINT64_MAX >> (WORD_BITS - 1 - last % WORD_BITS);
}

static bool may_go_on(Sieve *sieve) {
    if (++sieve->steps % STEPS_PER_POLL == 0) {
        budget_spend(sieve->budget, sieve->uncounted);
        sieve->uncounted = 0;
    }
    return !budget_stopped(sieve->budget);
}

/* Rows `first` to `last` all have the length `floor`. Marks each shape in which they are
 * longer instead, the first of them by at least one, and none longer than `ceiling`. */
static void mark_grown(Sieve *sieve, uint64_t rank, int first, int last, int floor, int ceiling) {
    const uint64_t *below = sieve->ranks.below[first];
    uint64_t *wins = sieve->wins;
    int longest = sieve->ranks.bar.lengths[first];
    longest = ceiling < longest ? ceiling : longest;
    rank -= below[floor];
    for (int length = floor + 1; length <= longest; length++) {
        set_bit(wins, rank + below[length]);
    }
    if (first == last || (last - first >= LONG_RUN && !may_go_on(sieve))) {
        return;
    }
    for (int length = floor + 1; length <= longest; length++) {
        mark_grown(sieve, rank + below[length], first + 1, last, floor, length);
    }
}

/* A bite leaves a run of rows of one length, so each such run is grown back in every way.
 * The ways to grow the empty rows at the bottom have consecutive ranks. */
static void mark_parents(Sieve *sieve, uint64_t rank) {
    Shape shape = shape_at(&sieve->ranks, rank);
    int ceiling = MAX_SIDE;
    int first = 0;
    for (int last = 0; shape.lengths[first] > 0; last++) {
        if (shape.lengths[last + 1] < shape.lengths[first]) {
            mark_grown(sieve, rank, first, last, shape.lengths[first], ceiling);
            ceiling = shape.lengths[first];
            first = last + 1;
        }
    }
    if (first < sieve->ranks.height) {
        uint64_t ways = sieve->ranks.below[first][ceiling + 1];
        mark_range(sieve->wins, rank + 1, rank + ways - 1);
    }
}

/* The first rank from this one on that is not marked. The table ends with such a bit. */
static uint64_t next_lost(const uint64_t *wins, uint64_t rank) {
    uint64_t word = rank / WORD_BITS;
    uint64_t lost = ~wins[word] & UINT64_MAX << rank % WORD_BITS;
    while (lost == 0) {
        lost = ~wins[++word];
    }
    return word * WORD_BITS + (uint64_t)__builtin_ctzll(lost);
}

static bool sift(Sieve *sieve) {
    uint64_t count = sieve->ranks.count;
    for (uint64_t rank = 1; rank < count; rank = next_lost(sieve->wins, rank + 1)) {
        sieve->budget->progress.fraction = (double)rank / (double)count;
        sieve->uncounted++;
        mark_parents(sieve, rank);
        if (!may_go_on(sieve)) {
            return false;
        }
    }
    budget_spend(sieve->budget, sieve->uncounted);
    return true;
}

static bool is_won(const Sieve *sieve, const Shape *shape) {
    uint64_t rank = rank_of(&sieve->ranks, shape);
    return has_bit(sieve->wins, rank);
}

static SolverAnswer look_up(Solver *solver, Question question) {
    const Sieve *sieve = (Sieve *)solver;
    int columns = sieve->columns;
    Shape shape = sieve->ranks.bar;
    if (question.opening != NO_MOVE) {
        shape = shape_bitten(shape, question.opening / columns, question.opening % columns);
    }
    for (int row = 0; shape.lengths[row] > 0; row++) {
        for (int column = row == 0; column < shape.lengths[row]; column++) {
            Shape rest = shape_bitten(shape, row, column);
            if (!is_won(sieve, &rest)) {
                return (SolverAnswer){.outcome = WIN, .move = row * columns + column};
            }
        }
    }
    return (SolverAnswer){.outcome = LOSS, .move = NO_MOVE};
}

Solver *chomp_solver(const Board *board, Prunings prunings, Budget *budget) {
    (void)prunings; /* it skips nothing */
    Sieve *sieve = budget_take(budget, 1, sizeof(Sieve));
    if (sieve == NULL) {
        return NULL;
    }
    sieve->solver.answer = look_up;
    sieve->budget = budget;
    sieve->columns = board->columns;
    ranks_inside(&sieve->ranks, shape_of(board));
    sieve->wins = budget_take(budget, sieve->ranks.count / WORD_BITS + 1, sizeof(uint64_t));
    return budget_spend(budget, 0) && sift(sieve) ? &sieve->solver : NULL;
}
