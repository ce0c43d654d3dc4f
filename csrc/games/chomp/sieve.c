/* Solves Chomp as Eratosthenes found the primes.
 *
 * The shapes inside the bar are ranked in dictionary order of their row lengths,
 * so a bite always lowers the rank, and each gets one bit: "the mover wins".
 * Going up the ranks, a shape that nothing has marked is lost, and every shape
 * that one bite turns into it is marked. Few shapes are lost, so the sieve
 * touches each bit about twice, where a search would try every bite. */
#include "games/chomp/chomp.h"
#include "games/chomp/shape.h"

enum { WORD_BITS = 64, SHAPES_PER_POLL = 1024 };

typedef struct {
    Solver solver;
    Budget *budget;
    int columns;
    Shape bar;
    int height;
    /* The rank of a shape is the sum over its rows of below[row][length]: the number of ways to
     * fill that row and those under it with a shorter row. */
    uint64_t below[MAX_SIDE + 1][MAX_SIDE + 2];
    uint64_t *wins;
} Sieve;

static int least(int a, int b) {
    return a < b ? a : b;
}

/* Returns the number of shapes. */
static uint64_t count_shapes(Sieve *sieve) {
    for (int length = 1; length <= MAX_SIDE + 1; length++) {
        sieve->below[sieve->height][length] = 1;
    }
    for (int row = sieve->height - 1; row >= 0; row--) {
        for (int length = 0; length <= MAX_SIDE; length++) {
            bool fits = length <= sieve->bar.lengths[row];
            sieve->below[row][length + 1] =
                sieve->below[row][length] + (fits ? sieve->below[row + 1][length + 1] : 0);
        }
    }
    return sieve->below[0][MAX_SIDE + 1];
}

static uint64_t rank_of(const Sieve *sieve, const Shape *shape) {
    uint64_t rank = 0;
    for (int row = 0; row < sieve->height; row++) {
        rank += sieve->below[row][shape->lengths[row]];
    }
    return rank;
}

static Shape shape_at(const Sieve *sieve, uint64_t rank) {
    Shape shape = {{0}};
    int length = MAX_SIDE;
    for (int row = 0; row < sieve->height; row++) {
        while (sieve->below[row][length] > rank) {
            length--;
        }
        shape.lengths[row] = (uint8_t)length;
        rank -= sieve->below[row][length];
    }
    return shape;
}

static void mark(uint64_t *wins, uint64_t rank) {
    wins[rank / WORD_BITS] |= (uint64_t)1 << rank % WORD_BITS;
}

static void mark_range(uint64_t *wins, uint64_t first, uint64_t last) {
    uint64_t bits = UINT64_MAX << first % WORD_BITS;
    for (uint64_t word = first / WORD_BITS; word < last / WORD_BITS; word++) {
        wins[word] |= bits;
        bits = UINT64_MAX;
    }
    wins[last / WORD_BITS] |= bits & UINT64_MAX >> (WORD_BITS - 1 - last % WORD_BITS);
}

/* Rows `row` to `last` all have the length `floor`. Marks each shape in which they are longer
 * instead, the first of them by at least one, and none longer than `ceiling`. */
static void mark_longer(const Sieve *sieve, uint64_t rank, int row, int last, int floor,
                        int ceiling) {
    const uint64_t *below = sieve->below[row];
    uint64_t *wins = sieve->wins;
    rank -= below[floor];
    ceiling = least(ceiling, sieve->bar.lengths[row]);
    for (int length = floor + 1; length <= ceiling; length++) {
        mark(wins, rank + below[length]);
    }
    for (int length = floor + 1; length <= ceiling && row < last; length++) {
        mark_longer(sieve, rank + below[length], row + 1, last, floor, length);
    }
}

/* A bite leaves a run of rows of one length, so each such run is grown back in every way.
 * The ways to grow the empty rows at the bottom have consecutive ranks. */
static void mark_parents(const Sieve *sieve, uint64_t rank) {
    Shape shape = shape_at(sieve, rank);
    int ceiling = MAX_SIDE;
    int row = 0;
    for (int last = 0; shape.lengths[row] > 0; last++) {
        if (shape.lengths[last + 1] < shape.lengths[row]) {
            mark_longer(sieve, rank, row, last, shape.lengths[row], ceiling);
            ceiling = shape.lengths[row];
            row = last + 1;
        }
    }
    if (row < sieve->height) {
        mark_range(sieve->wins, rank + 1, rank + sieve->below[row][ceiling + 1] - 1);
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

/* Rank 0 is the shape with no poison, which never comes about. Rank 1 is the poison alone. */
static bool sift(Sieve *sieve, uint64_t shapes) {
    uint64_t lost = 0;
    for (uint64_t rank = 1; rank < shapes; rank = next_lost(sieve->wins, rank + 1)) {
        mark_parents(sieve, rank);
        if (++lost % SHAPES_PER_POLL == 0) {
            sieve->budget->progress.fraction = (double)rank / (double)shapes;
            if (!budget_spend(sieve->budget, SHAPES_PER_POLL)) {
                return false;
            }
        }
    }
    budget_spend(sieve->budget, lost % SHAPES_PER_POLL);
    return true;
}

static bool is_won(const Sieve *sieve, const Shape *shape) {
    uint64_t rank = rank_of(sieve, shape);
    return sieve->wins[rank / WORD_BITS] >> rank % WORD_BITS & 1;
}

static Answer look_up(Solver *solver, Question question) {
    const Sieve *sieve = (Sieve *)solver;
    int columns = sieve->columns;
    Shape shape = sieve->bar;
    if (question.opening != NO_MOVE) {
        shape = shape_bitten(shape, question.opening / columns, question.opening % columns);
    }
    for (int row = 0; shape.lengths[row] > 0; row++) {
        for (int column = row == 0; column < shape.lengths[row]; column++) {
            Shape rest = shape_bitten(shape, row, column);
            if (!is_won(sieve, &rest)) {
                return (Answer){.outcome = WIN, .move = row * columns + column};
            }
        }
    }
    return (Answer){.outcome = LOSS, .move = NO_MOVE};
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
    sieve->bar = shape_of(board);
    sieve->height = shape_height(&sieve->bar);
    uint64_t shapes = count_shapes(sieve);
    sieve->wins = budget_take(budget, shapes / WORD_BITS + 1, sizeof(uint64_t));
    return sieve->wins != NULL && sift(sieve, shapes) ? &sieve->solver : NULL;
}
