#include "games/mnk/choices.h"

/* The guesses follow the potentials of the live lines. They were tuned on boards
 * from 5x5 to 4x9, and no proof depends on them. */
static const float DEFENDERS_WEIGHT = 0.6F;
static const float COUNTERPLAY = 0.4F;
static const float EVEN_POTENTIAL = 1.5F;
static const float WIN_STEEPNESS = 3.0F;
static const float DRAW_STEEPNESS = 4.0F;
static const float MOST_ADVANTAGE = 6.0F;
static const float ATTACKERS_DOUBT = 2.5F; /* how much dearer each move seems than the one before */
static const float DEFENDERS_DOUBT = 1.0F;

typedef struct {
    float totals[2];
    float through[2][CELL_BITS];
    Cells companions[CELL_BITS]; /* the cells in all the live lines that a cell is in */
} Potentials;

static void weigh_lines(const Live *live, Colour colour, Potentials *potentials) {
    const Lines *lines = &live->lines[colour];
    for (int i = 0; i < lines->count; i++) {
        float potential = (float)(WHOLE_LINE >> lines->lacking[i]) / (float)WHOLE_LINE;
        potentials->totals[colour] += potential;
        for (Cells rest = lines->cells[i] & live->empty; rest != 0;) {
            int cell = pop_cell(&rest);
            potentials->through[colour][cell] += potential;
            potentials->companions[cell] &= lines->cells[i];
        }
    }
}

Cells undominated(Cells moves, const Cells companions[CELL_BITS], Cells *betters) {
    for (Cells cells = moves; cells != 0;) {
        int cell = pop_cell(&cells);
        for (Cells rest = companions[cell] & ~only(cell); rest != 0;) {
            int other = pop_cell(&rest);
            if (other < cell || !has_cell(companions[other], cell)) {
                moves &= ~only(cell);
                *betters |= only(other);
                break;
            }
        }
    }
    return moves;
}

static void guess_efforts(ProofNode *node, const float *weights, bool attacks, float advantage) {
    for (int i = 0; i < node->count; i++) {
        int move = node->order[i];
        float gain = weights[move] - weights[node->order[0]] / 2;
        float after = advantage + (attacks ? gain : -gain);
        after = after > MOST_ADVANTAGE ? MOST_ADVANTAGE : after;
        after = after < -MOST_ADVANTAGE ? -MOST_ADVANTAGE : after;
        float to_win = rough_exp2(-after * WIN_STEEPNESS);
        float to_hold = rough_exp2(after * DRAW_STEEPNESS);
        node->efforts[move] = attacks
                                  ? (Effort){to_win * (1 + ATTACKERS_DOUBT * (float)i), to_hold}
                                  : (Effort){to_hold * (1 + DEFENDERS_DOUBT * (float)i), to_win};
    }
}

void list_choices(const Live *live, Colour attacker, Prunings prunings, ProofNode *node) {
    Colour defender = opponent(attacker);
    Potentials potentials = {0};
    for (int cell = 0; cell < CELL_BITS; cell++) {
        potentials.companions[cell] = live->empty;
    }
    weigh_lines(live, WHITE, &potentials);
    weigh_lines(live, BLACK, &potentials);
    float weights[CELL_BITS];
    for (int cell = 0; cell < CELL_BITS; cell++) {
        weights[cell] = potentials.through[attacker][cell] +
                        DEFENDERS_WEIGHT * potentials.through[defender][cell];
    }
    Cells moves = live->empty;
    if (prunings & PRUNE_INFERIOR_MOVES) {
        Cells betters = 0;
        moves = undominated(moves, potentials.companions, &betters);
    }
    list_by_weight(node, moves, weights);
    float advantage =
        potentials.totals[attacker] - COUNTERPLAY * potentials.totals[defender] - EVEN_POTENTIAL;
    guess_efforts(node, weights, live->turn == attacker, advantage);
}

/* The guesses for the Maker-Breaker game were tuned for the fewest nodes on boards from 7x7 to
 * 7x8. Lines and bundles are weighed by how many cells they have left. */
enum { MOST_WEIGHED = 5 };
static const float LINE_WEIGHTS[] = {0, 0.44F, 0.19F, 0.155F, 0.07F, 0.038F};
static const float BUNDLE_WEIGHTS[] = {0, 0, 0.1F, 0.07F, 0.069F, 0.014F};
static const float CONTESTED_FACTOR = 1.9F;
static const float BUNDLES_IN_LEAD = 0.11F;
static const float SHORTFALL_IN_LEAD = 0.115F;
static const float EVEN_LEAD = 3.25F;
static const float MOVE_IN_LEAD = 1.27F;
static const float BEST_REPLY_IN_LEAD = 0.36F;
static const float MAKING_STEEPNESS = 1.0F;
static const float BREAKING_STEEPNESS = 2.66F;
static const float MAKERS_DOUBT = 3.7F;
static const float BREAKERS_DOUBT = 1.75F;
static const Effort BREAKERS_SCALE = {0.6F, 0.32F};

static void add_weight(Cells cells, float weight, float weights[CELL_BITS]) {
    while (cells != 0) {
        weights[pop_cell(&cells)] += weight;
    }
}

/* Weighs some moves, and returns by how much Maker seems to lead. */
static float weigh_for_breaker(const Lines *lines, const Pairing *pairing, Cells moves,
                               float *weights) {
    float lead = SHORTFALL_IN_LEAD * (float)pairing->shortfall - EVEN_LEAD;
    for (int i = 0; i < lines->count; i++) {
        float weight = LINE_WEIGHTS[smaller(lines->lacking[i], MOST_WEIGHED)];
        add_weight(lines->cells[i] & moves, weight, weights);
        lead += weight;
    }
    for (int i = 0; i < pairing->bundle_count; i++) {
        Cells cells = pairing->bundles[i];
        float weight = BUNDLE_WEIGHTS[smaller((size_t)count_cells(cells), MOST_WEIGHED)] *
                       (is_within(cells, pairing->contested) ? CONTESTED_FACTOR : 1);
        add_weight(cells & moves, weight, weights);
        lead += BUNDLES_IN_LEAD * weight;
    }
    return lead;
}

void list_breaker_choices(const Lines *lines, const Pairing *pairing, bool makes, Cells moves,
                          ProofNode *node) {
    float weights[CELL_BITS] = {0};
    float lead = weigh_for_breaker(lines, pairing, moves, weights);
    list_by_weight(node, moves, weights);
    for (int i = 0; i < node->count; i++) {
        int move = node->order[i];
        float gain = MOVE_IN_LEAD * weights[move] - BEST_REPLY_IN_LEAD * weights[node->order[0]];
        float after = makes ? lead + gain : lead - gain;
        float to_make = rough_exp2(-after * MAKING_STEEPNESS);
        float to_break = rough_exp2(after * BREAKING_STEEPNESS);
        node->efforts[move] =
            makes ? (Effort){to_make * (1 + MAKERS_DOUBT * (float)i), to_break}
                  : (Effort){BREAKERS_SCALE.proof * to_break * (1 + BREAKERS_DOUBT * (float)i),
                             BREAKERS_SCALE.disproof * to_make};
    }
}
