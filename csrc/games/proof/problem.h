/* What a game gives to the proof-number search: a question with a yes or no answer, on at most
 * 64 cells. In it one side or the other always wins, so a draw counts as a win for one of them.
 *
 * Every proof has a zone: a set of empty cells such that the winner still wins if all the other
 * empty cells are given to the loser. So the proof that one move loses also refutes every move
 * outside its zone. ALL_CELLS is always a zone. */
#ifndef ZAIDIMAS_GAMES_PROOF_PROBLEM_H
#define ZAIDIMAS_GAMES_PROOF_PROBLEM_H

#include "games/board.h"
#include "games/cells.h"
#include "games/proof/cache.h"
#include "games/solver.h"

/* The first member of a game's own type for positions. Positions with equal keys must be the same
 * game, with their cells numbered alike. */
typedef struct {
    PositionKey key;
    Colour turn;
} Position;

typedef struct {
    Outcome outcome; /* WIN or LOSS for the side to move, or UNKNOWN */
    int move;        /* one that wins; may be NO_MOVE */
    Cells zone;      /* while UNKNOWN, that of the proofs against the moves ruled out so far */
} Verdict;

/* The estimated work to show that a side wins, and that it loses. Both are above 0. */
typedef struct {
    float proof;
    float disproof;
} Effort;

/* What is known of a position. It is lost if none of the moves in `order` is `open`. */
typedef struct {
    Verdict verdict;
    Cells open;        /* the moves that no proof has refuted */
    uint32_t notes[2]; /* for the problem's own use; 0 at first */
    int count;
    uint8_t order[CELL_BITS];  /* the moves worth trying, the most promising first */
    Effort efforts[CELL_BITS]; /* by cell, for the side that moves there */
    float doubts[CELL_BITS];   /* by cell: a lasting factor on the effort to prove the move */
} ProofNode;

/* The functions run on several threads at once. Each thread has its own `scratch`, which starts
 * zeroed and lasts from one question to the next. */
typedef struct ProofProblem ProofProblem;
struct ProofProblem {
    /* Makes the position after a move. It must have fewer empty cells. */
    void (*play)(const ProofProblem *problem, void *scratch, const Position *position, int move,
                 Position *after);

    /* Decides a position without search, or lists its moves. The node comes with no verdict, no
     * moves and every cell open. */
    void (*study)(const ProofProblem *problem, void *scratch, const Position *position,
                  ProofNode *node);

    /* Adds what has been learnt elsewhere since it last saw an undecided node. May be NULL. */
    void (*review)(const ProofProblem *problem, void *scratch, const Position *position,
                   ProofNode *node);

    /* Hears of each winning move that took a search to find. May be NULL. */
    void (*note_win)(const ProofProblem *problem, void *scratch, const Position *position,
                     Verdict verdict);

    /* Turns a zone of a position into one for the board as it was just after the move, before
     * `play` simplified it. NULL if no zones are kept. */
    Cells (*zone_before)(const ProofProblem *problem, const Position *position, Colour winner,
                         Cells zone);

    bool prunes_by_zones;
    float doubt_per_rank; /* how much dearer to prove each move seems than the one before it */
    float patience;       /* a move is kept to until it seems this many times the next best */
    int nodes_per_poll;   /* about a millisecond's worth */
};

static inline Verdict won(int move, Cells zone) {
    return (Verdict){WIN, move, zone};
}

static inline Verdict lost(Cells zone) {
    return (Verdict){LOSS, NO_MOVE, zone};
}

/* The bits of a positive float are roughly its binary logarithm, which is near enough for guesses
 * and the same on every machine. */
typedef union {
    int32_t bits;
    float number;
} FloatBits;

static inline float rough_log2(float number) {
    return (float)(FloatBits){.number = number}.bits / (1 << 23) - 127;
}

/* The power is kept between -80 and 80. */
static inline float rough_exp2(float power) {
    power = power > -80 ? power : -80;
    power = power < 80 ? power : 80;
    return (FloatBits){.bits = (int32_t)((power + 127) * (1 << 23))}.number;
}

/* Lists some moves in a node, the heaviest first and with no doubts. */
static inline void list_by_weight(ProofNode *node, Cells moves, const float weights[CELL_BITS]) {
    while (moves != 0) {
        int cell = pop_cell(&moves);
        node->doubts[cell] = 1;
        int place = node->count++;
        for (; place > 0 && weights[node->order[place - 1]] < weights[cell]; place--) {
            node->order[place] = node->order[place - 1];
        }
        node->order[place] = (uint8_t)cell;
    }
}

#endif
