#include "games/threats/guess.h"

#include <string.h>

#include "games/proof/problem.h"

/* A shape counts the live lines through a cell in one direction: those that a stone there would
 * make a two, a three or a four, as they are called when five win. Each is a digit in this base. */
enum { BASE = 6, TWO = 1, THREE = BASE, FOUR = BASE * BASE, SHAPE_BITS = 8 };

static const float CLOSED_TWO = 0.343F;
static const float OPEN_TWO = 1.54F;
static const float WIDER_TWO = 0.311F;
static const float CLOSED_THREE = 1.82F;
static const float OPEN_THREE = 6.02F;
static const float WIDER_THREE = 0.322F;
static const float CLOSED_FOUR = 5.51F;
static const float BLOCKED_TWO = 0.0526F;
static const float BLOCKED_CLOSED_THREE = 0.441F;
static const float BLOCKED_OPEN_THREE = 0.857F;
static const float BLOCKED_FOUR = 1.03F;
static const float BARE_EFFORT = 13.8F;
static const float HINT_BONUS = 2.46F;
static const float FOLLOW_BONUS = 0.432F;
static const float COUNTER_SHARE = 1.01F;
static const float THEIR_LEAD = 0.0475F;

typedef uint32_t Shapes[MAX_CELLS]; /* a byte for each direction */

void value_shapes(ShapeValues *values) {
    for (int shape = 0; shape < SHAPES; shape++) {
        int twos = shape % BASE;
        int threes = shape / THREE % BASE;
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
            values->block[shape] = BLOCKED_TWO * (float)twos;
        }
    }
}

static void find_shapes(const Ground *ground, const Fight *fight, Role role, Shapes shapes) {
    memset(shapes, 0, (size_t)board_size(&ground->board) * sizeof(uint32_t));
    const uint64_t *threes = lines_within(ground, fight, role, 3);
    const uint64_t *fours = lines_within(ground, fight, role, 2);
    Members index = members_of(lines_within(ground, fight, role, 4), ground->line_words);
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
    Fork forks[MOST_FORKS];
    int count = find_forks(ground, fight, DEFENDER, forks);
    for (int i = 0; i < count; i++) {
        CellSet answers = {0};
        add_cells_of(ground, lines_within(ground, fight, ATTACKER, 2), answers);
        add_member(answers, forks[i].move);
        add_member(answers, forks[i].finishers[0]);
        add_member(answers, forks[i].finishers[1]);
        for (int word = 0; word < ground->cell_words; word++) {
            moves[word] &= answers[word];
        }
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
    Move due[2];
    int due_count = find_finishers(ground, fight, DEFENDER, due);
    if (due_count > 0) {
        offer_only(options, due[0]);
        options->count = due_count == 1;
        return;
    }
    Fork forks[MOST_FORKS];
    if (find_forks(ground, fight, ATTACKER, forks) > 0) {
        offer_only(options, forks[0].move);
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
    find_shapes(ground, fight, ATTACKER, mine);
    find_shapes(ground, fight, DEFENDER, theirs);
    for (Members move = members_of(moves, ground->cell_words); next_member(&move);) {
        int cell = move.number;
        if ((mine[cell] | theirs[cell]) != 0) {
            offer(options, cell,
                  value_of(values->attack, mine[cell]) + value_of(values->block, theirs[cell]) +
                      (cell == hint ? HINT_BONUS : 0) +
                      (has_member(following, cell) ? FOLLOW_BONUS : 0));
        }
    }
    float best = options->efforts[0];
    float lead = THEIR_LEAD *
                 (float)count_members(lines_within(ground, fight, DEFENDER, 3), ground->line_words);
    for (int i = 0; i < options->count; i++) {
        float lag = 16 * (best - options->efforts[i]);
        options->doubts[i] = (uint8_t)(lag < UINT8_MAX ? lag : UINT8_MAX);
        options->efforts[i] = 1 + rough_exp2(BARE_EFFORT + lead - options->efforts[i]);
    }
}

void guess_defences(const Ground *ground, const ShapeValues *values, const Fight *fight,
                    const CellSet open, Options *options) {
    *options = (Options){0};
    Shapes mine;
    Shapes theirs;
    find_shapes(ground, fight, DEFENDER, mine);
    find_shapes(ground, fight, ATTACKER, theirs);
    for (Members reply = members_of(open, ground->cell_words); next_member(&reply);) {
        offer(options, reply.number,
              value_of(values->attack, theirs[reply.number]) +
                  COUNTER_SHARE * value_of(values->attack, mine[reply.number]));
    }
    memset(options->efforts, 0, sizeof options->efforts);
}
