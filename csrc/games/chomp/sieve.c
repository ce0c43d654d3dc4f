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

static void mark(Sieve *sieve, uint64_t rank) {
    sieve->wins[rank / WORD_BITS] |= (uint64_t)1 << rank % WORD_BITS;
}

static void mark_block(Sieve *sieve, uint64_t rank, int row, int end, int floor, int from, int to) {
    const uint64_t *below = sieve->below[row];
    to = least(to, sieve->bar.lengths[row]);
    for (int length = from; length <= to; length++) {
        uint64_t grown = rank + below[length] - below[floor];
        if (row + 1 == end || length == floor) {
            mark(sieve, grown);
        } else {
            mark_block(sieve, grown, row + 1, end, floor, floor, length);
        }
    }
}

static void mark_parents(Sieve *sieve, uint64_t rank) {
    Shape shape = shape_at(sieve, rank);
    int ceiling = MAX_SIDE;
    for (int row = 0, end = 0; row < sieve->height; row = end) {
        int floor = shape.lengths[row];
        while (end < sieve->height && shape.lengths[end] == floor) {
            end++;
        }
        mark_block(sieve, rank, row, end, floor, floor + 1, ceiling);
        ceiling = floor;
    }
}

static bool sift(Sieve *sieve, uint64_t shapes) {
    uint64_t lost = 0;
    mark(sieve, 0);
    for (uint64_t word = 0; word * WORD_BITS < shapes; word++) {
        for (uint64_t seen = 0; ~(sieve->wins[word] | seen) != 0;) {
            int bit = __builtin_ctzll(~(sieve->wins[word] | seen));
            uint64_t rank = word * WORD_BITS + (uint64_t)bit;
            if (rank >= shapes) {
                break;
            }
            seen |= (uint64_t)1 << bit;
            mark_parents(sieve, rank);
            if (++lost % SHAPES_PER_POLL == 0) {
                sieve->budget->progress.fraction = (double)rank / (double)shapes;
                if (!budget_spend(sieve->budget, SHAPES_PER_POLL)) {
                    return false;
                }
            }
        }
    }
    return budget_spend(sieve->budget, lost % SHAPES_PER_POLL);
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
    (void)prunings;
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
