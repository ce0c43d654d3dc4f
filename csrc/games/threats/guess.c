#include "games/threats/guess.h"

#include <string.h>

#include "games/proof/problem.h"

/* A shape counts the live lines through a cell in one direction: those that a stone there would
 * make a two, a three or a four, as they are called when five win. Each is a digit in this base. */
enum { BASE = 6, TWO = 1, THREE = BASE, FOUR = BASE * BASE, SHAPE_BITS = 8 };

static const float CLOSED_TWO = 0.188F;
static const float OPEN_TWO = 1.21F;
static const float WIDER_TWO = 0.569F;
static const float CLOSED_THREE = 1.69F;
static const float OPEN_THREE = 5.66F;
static const float WIDER_THREE = 0.301F;
static const float CLOSED_FOUR = 6.36F;
static const float BLOCKED_CLOSED_THREE = 0.671F;
static const float BLOCKED_OPEN_THREE = 0.862F;
static const float BLOCKED_FOUR = 1.46F;
static const float BARE_EFFORT = 14.6F;
static const float HINT_BONUS = 2.0F;
static const float FOLLOW_BONUS = 0.341F;
static const float MY_THREES = 0.152F;
static const float MY_FOURS = 0.154F;
static const float MY_TWOS = 0.0116F;
static const float PER_STONE = 0.105F;
static const float THEIR_FOURS = 0.335F;
static const float QUIET_COST = 0.438F;
static const float QUIET_LEAD = 0.135F;
static const float KILLER_BONUS = 0.86F;
static const float STOP_TWO = 0.307F;
static const float STOP_CLOSED_THREE = 1.2F;
static const float STOP_OPEN_THREE = 4.35F;
static const float STOP_FOUR = 3.36F;
static const float COUNTER_TWO = 0.371F;
static const float COUNTER_CLOSED_THREE = 1.94F;
static const float COUNTER_OPEN_THREE = 9.54F;
static const float COUNTER_FOUR = 3.87F;
static const float THEIR_LEAD = 0.0564F;

typedef uint32_t Shapes[MAX_CELLS]; /* a byte for each direction */

void value_shapes(ShapeValues *values) {
    for (int shape = 0; shape < SHAPES; shape++) {
        int twos = shape % BASE;
        int threes = shape / THREE % BASE;
        values->stop[shape] = shape >= FOUR ? STOP_FOUR
                              : threes > 1  ? STOP_OPEN_THREE
                              : threes      ? STOP_CLOSED_THREE
                                            : STOP_TWO * (float)twos;
        values->counter[shape] = shape >= FOUR ? COUNTER_FOUR
                                 : threes > 1  ? COUNTER_OPEN_THREE
                                 : threes      ? COUNTER_CLOSED_THREE
                                               : COUNTER_TWO * (float)twos;
        if (shape >= FOUR) {
            values->attack[shape] = CLOSED_FOUR;
            values->block[shape] = BLOCKED_FOUR;
        } else if (threes > 1) {
            values->attack[shape] = OPEN_THREE + WIDER_THREE * (float)(threes - 2);
            values->block[shape] = BLOCKED_OPEN_THREE;
        } else if (threes == 1) {
            values->attack[shape] = CLOSED_THREE;
            values->block[shape] = BLOCKED_CLOSED_THREE;
        } else {
            values->attack[shape] =
                twos > 1 ? OPEN_TWO + WIDER_TWO * (float)(twos - 2) : CLOSED_TWO * (float)twos;
            values->block[shape] = 0;
        }
    }
}

static void find_shapes(const Ground *ground, const Fight *fight, Role role, int lacking,
                        Shapes shapes) {
    memset(shapes, 0, (size_t)board_size(&ground->board) * sizeof(uint32_t));
    const uint64_t *threes = lines_within(ground, fight, role, 3);
    const uint64_t *fours = lines_within(ground, fight, role, 2);
    Members index = members_of(lines_within(ground, fight, role, lacking), ground->line_words);
    int k = ground->board.k;
    while (next_member(&index)) {
        uint32_t digit = has_member(fours, index.number)    ? FOUR
                         : has_member(threes, index.number) ? THREE
                                                            : TWO;
        digit <<= SHAPE_BITS * ground->directions[index.number];
        Line line = ground->lines[index.number];
        for (int i = 0, cell = line.first; i < k; i++, cell += line.step) {
            shapes[cell] += digit;
        }
    }
}

static float value_of(const float values[SHAPES], uint32_t shapes) {
    return values[shapes % SHAPES] + values[(shapes >> SHAPE_BITS) % SHAPES] +
           values[(shapes >> 2 * SHAPE_BITS) % SHAPES] + values[shapes >> 3 * SHAPE_BITS];
}

/* Keeps the options in the order of their values, which stand in for their efforts. */
static void offer(Options *options, int cell, float value) {
    if (options->count == MOST_OPTIONS && value <= options->efforts[MOST_OPTIONS - 1]) {
        return;
    }
    int place = options->count < MOST_OPTIONS ? options->count++ : MOST_OPTIONS - 1;
    for (; place > 0 && options->efforts[place - 1] < value; place--) {
        options->efforts[place] = options->efforts[place - 1];
        options->cells[place] = options->cells[place - 1];
    }
    options->efforts[place] = value;
    options->cells[place] = (int16_t)cell;
}

static void offer_only(Options *options, Move cell) {
    *options = (Options){.cells = {(int16_t)cell}, .count = 1};
}

/* Against a fork of the defender, the attacker must take one of its cells or make a four. */
static void heed_forks(const Ground *ground, const Fight *fight, CellSet moves) {
    Forks forks;
    if (find_forks(ground, fight, DEFENDER, &forks)) {
        add_cells_of(ground, lines_within(ground, fight, ATTACKER, 2), forks.stoppers);
        keep_members(moves, forks.stoppers, ground->cell_words);
    }
}

/* With no stone to build on, the attacker begins as near the centre as it can. */
static void offer_opening(const Ground *ground, const CellSet moves, Options *options) {
    for (Members cell = members_of(moves, ground->cell_words); next_member(&cell);) {
        offer(options, cell.number, -(float)board_remoteness(&ground->board, cell.number));
    }
    options->count = options->count > 0;
    options->efforts[0] = 0;
}

void guess_attacks(const Ground *ground, const ShapeValues *values, const Fight *fight, Move last,
                   Move hint, Options *options) {
    *options = (Options){0};
    CellSet due;
    int due_count = find_finishers(ground, fight, DEFENDER, due);
    if (due_count > 0) {
        offer_only(options, first_member(due, ground->cell_words));
        options->count = due_count == 1;
        return;
    }
    Forks forks;
    if (find_forks(ground, fight, ATTACKER, &forks)) {
        offer_only(options, forks.move);
        return;
    }
    CellSet moves;
    vacant_cells(ground, fight, moves);
    heed_forks(ground, fight, moves);
    if (is_empty_set(fight->stones[ATTACKER], ground->cell_words)) {
        offer_opening(ground, moves, options);
        return;
    }
    CellSet following = {0};
    if (last != NO_MOVE) {
        LineSet lines;
        for (int i = 0; i < ground->line_words; i++) {
            lines[i] = lines_through(ground, last)[i] & lines_within(ground, fight, ATTACKER, 3)[i];
        }
        add_cells_of(ground, lines, following);
    }
    Shapes mine;
    Shapes theirs;
    find_shapes(ground, fight, ATTACKER, 4, mine);
    find_shapes(ground, fight, DEFENDER, 3, theirs);
#define CNT(r, n) (float)count_members(lines_within(ground, fight, r, n), ground->line_words)
    float their_threes = CNT(DEFENDER, 3);
    float quiet = QUIET_COST + QUIET_LEAD * their_threes;
    for (Members move = members_of(moves, ground->cell_words); next_member(&move);) {
        int cell = move.number;
        if ((mine[cell] | theirs[cell]) != 0) {
            bool is_quiet =
                ((((mine[cell] & 0x7F7F7F7F) + 0x74747474) | mine[cell]) & 0x80808080) == 0;
            offer(options, cell,
                  value_of(values->attack, mine[cell]) + value_of(values->block, theirs[cell]) +
                      (cell == hint ? HINT_BONUS : 0) - (is_quiet ? quiet : 0) +
                      (has_member(following, cell) ? FOLLOW_BONUS : 0));
        }
    }
    float best = options->efforts[0];
    float lead =
        THEIR_LEAD * their_threes + THEIR_FOURS * CNT(DEFENDER, 2) - MY_THREES * CNT(ATTACKER, 3) -
        MY_FOURS * CNT(ATTACKER, 2) - MY_TWOS * (CNT(ATTACKER, 4) - 50) +
        PER_STONE * ((float)count_members(fight->stones[ATTACKER], ground->cell_words) - 6);
    for (int i = 0; i < options->count; i++) {
        float lag = 16 * (best - options->efforts[i]);
        options->doubts[i] = (uint8_t)(lag < UINT8_MAX ? lag : UINT8_MAX);
        options->efforts[i] = 1 + rough_exp2(BARE_EFFORT + lead - options->efforts[i]);
    }
}

void guess_defences(const Ground *ground, const ShapeValues *values, const Fight *fight,
                    const CellSet open, Move killer, Options *options) {
    *options = (Options){0};
    Shapes mine;
    Shapes theirs;
    find_shapes(ground, fight, DEFENDER, 4, mine);
    find_shapes(ground, fight, ATTACKER, 4, theirs);
    for (Members reply = members_of(open, ground->cell_words); next_member(&reply);) {
        offer(options, reply.number,
              value_of(values->stop, theirs[reply.number]) +
                  (reply.number == killer ? KILLER_BONUS : 0) +
                  value_of(values->counter, mine[reply.number]));
    }
    memset(options->efforts, 0, sizeof options->efforts);
}
