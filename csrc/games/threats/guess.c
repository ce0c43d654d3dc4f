#include "games/threats/guess.h"

#include <string.h>

#include "games/proof/problem.h"

/* A shape counts the live lines through a cell in one direction, in which a stone there would make
 * a two, a three or a four. Each count is a digit in this base. */
enum { BASE = 6, TWO = 1, THREE = BASE, FOUR = BASE * BASE, SHAPE_BITS = 8 };

/* The stones that a line lacks while one more would make it a four, a three or a two. */
enum { BEFORE_FOUR = 2, BEFORE_THREE, BEFORE_TWO };

typedef uint32_t Shapes[MAX_CELLS]; /* of each cell, a byte for each direction */

static void value_shapes(const ShapeWeights *weights, float values[SHAPES]) {
    for (int shape = 0; shape < SHAPES; shape++) {
        bool is_three = shape >= THREE;
        int lines = is_three ? shape / THREE : shape;
        float closed = is_three ? weights->three : weights->two;
        float open = is_three ? weights->open_three : weights->open_two;
        values[shape] = shape >= FOUR ? weights->four
                        : lines > 1   ? open + weights->wider * (float)(lines - 2)
                                      : closed * (float)lines;
    }
}

void guide_open(Guide *guide, const Ground *ground, const ThreatWeights *weights) {
    guide->ground = ground;
    guide->weights = *weights;
    value_shapes(&weights->attack, guide->attack);
    value_shapes(&weights->block, guide->block);
    value_shapes(&weights->stop, guide->stop);
    value_shapes(&weights->counter, guide->counter);
}

/* Returns how many lines it has counted. */
static int find_shapes(const Ground *ground, const Fight *fight, Role role, Shapes shapes) {
    memset(shapes, 0, (size_t)board_size(&ground->board) * sizeof(uint32_t));
    const uint64_t *threes = lines_within(ground, fight, role, BEFORE_THREE);
    const uint64_t *fours = lines_within(ground, fight, role, BEFORE_FOUR);
    Members index = members_of(lines_within(ground, fight, role, BEFORE_TWO), ground->line_words);
    int k = ground->board.k;
    int count = 0;
    for (; next_member(&index); count++) {
        uint32_t digit = TWO + (THREE - TWO) * (uint32_t)has_member(threes, index.number) +
                         (FOUR - THREE) * (uint32_t)has_member(fours, index.number);
        digit <<= SHAPE_BITS * ground->directions[index.number];
        Line line = ground->lines[index.number];
        for (int i = 0, cell = line.first; i < k; i++, cell += line.step) {
            shapes[cell] += digit;
        }
    }
    return count;
}

static float value_of(const float values[SHAPES], uint32_t shapes) {
    return values[shapes % SHAPES] + values[(shapes >> SHAPE_BITS) % SHAPES] +
           values[(shapes >> 2 * SHAPE_BITS) % SHAPES] + values[shapes >> 3 * SHAPE_BITS];
}

/* Whether no direction has an open three or a four: no byte reaches 2 * THREE. */
static bool is_quiet(uint32_t shapes) {
    const uint32_t each = 0x01010101;
    return ((((shapes & 127 * each) + (128 - 2 * THREE) * each) | shapes) & 128 * each) == 0;
}

/* Keeps the options in the order of their worth, which stands in for their efforts. */
static void offer(Options *options, int cell, float worth) {
    if (options->count == MOST_OPTIONS && worth <= options->efforts[MOST_OPTIONS - 1]) {
        return;
    }
    int place = options->count < MOST_OPTIONS ? options->count++ : MOST_OPTIONS - 1;
    for (; place > 0 && options->efforts[place - 1] < worth; place--) {
        options->efforts[place] = options->efforts[place - 1];
        options->cells[place] = options->cells[place - 1];
    }
    options->efforts[place] = worth;
    options->cells[place] = (int16_t)cell;
}

static float count_lines(const Ground *ground, const Fight *fight, Role role, int lacking) {
    return (float)count_members(lines_within(ground, fight, role, lacking), ground->line_words);
}

/* The cells of the lines in which the last move has left the attacker two stones or more. */
static void find_follow_ups(const Ground *ground, const Fight *fight, Move last, CellSet cells) {
    memset(cells, 0, sizeof(CellSet));
    if (last != NO_MOVE) {
        LineSet lines;
        memcpy(lines, lines_through(ground, last), (size_t)ground->line_words * sizeof(uint64_t));
        keep_members(lines, lines_within(ground, fight, ATTACKER, BEFORE_THREE),
                     ground->line_words);
        add_cells_of(ground, lines, cells);
    }
}

static void weigh_attacks(const Guide *guide, const Fight *fight, const CellSet moves, Move last,
                          Move hint, Options *options) {
    const Ground *ground = guide->ground;
    const ThreatWeights *weights = &guide->weights;
    CellSet follow_ups;
    Shapes mine;
    Shapes theirs;
    find_follow_ups(ground, fight, last, follow_ups);
    int own_twos = find_shapes(ground, fight, ATTACKER, mine);
    find_shapes(ground, fight, DEFENDER, theirs);
    float dangers = count_lines(ground, fight, DEFENDER, BEFORE_THREE);
    float quiet = weights->quiet + weights->quiet_per_danger * dangers;
    for (Members move = members_of(moves, ground->cell_words); next_member(&move);) {
        int cell = move.number;
        if ((mine[cell] | theirs[cell]) != 0) {
            offer(options, cell,
                  value_of(guide->attack, mine[cell]) + value_of(guide->block, theirs[cell]) +
                      weights->hint * (float)(cell == hint) +
                      weights->follow_up * (float)has_member(follow_ups, cell) -
                      quiet * (float)is_quiet(mine[cell]));
        }
    }
    float stones = (float)count_members(fight->stones[ATTACKER], ground->cell_words);
    float doublings = weights->bare_effort + weights->per_stone * stones +
                      weights->their_three * dangers +
                      weights->their_four * count_lines(ground, fight, DEFENDER, BEFORE_FOUR) -
                      weights->own_two * (float)own_twos -
                      weights->own_three * count_lines(ground, fight, ATTACKER, BEFORE_THREE) -
                      weights->own_four * count_lines(ground, fight, ATTACKER, BEFORE_FOUR);
    for (int i = 0; i < options->count; i++) {
        options->efforts[i] = 1 + rough_exp2(doublings - options->efforts[i]);
    }
}

static bool is_own_image(const Ground *ground, const Fight *fight, const uint16_t *image) {
    for (Role role = ATTACKER; role <= DEFENDER; role++) {
        const uint64_t *stones = fight->stones[role];
        for (Members stone = members_of(stones, ground->cell_words); next_member(&stone);) {
            if (!has_member(stones, image[stone.number])) {
                return false;
            }
        }
    }
    return true;
}

/* In a symmetric position, keeps one of each set of moves that are images of each other. */
static void drop_images(const Ground *ground, const Fight *fight, CellSet moves) {
    for (int i = 1; i < ground->symmetries.count; i++) {
        const uint16_t *image = ground->symmetries.image[i];
        int cells = is_own_image(ground, fight, image) ? board_size(&ground->board) : 0;
        for (int cell = 0; cell < cells; cell++) {
            if (image[cell] < cell) {
                drop_member(moves, cell);
            }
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

void guess_attacks(const Guide *guide, const Fight *fight, Move last, Move hint, Options *options) {
    const Ground *ground = guide->ground;
    CellSet moves;
    Forks forks;
    *options = (Options){0};
    int due = find_finishers(ground, fight, DEFENDER, moves);
    if (due > 0) {
        *options = due == 1 ? only_option(first_member(moves, ground->cell_words)) : *options;
        return;
    }
    if (find_forks(ground, fight, ATTACKER, &forks)) {
        *options = only_option(forks.move);
        return;
    }
    vacant_cells(ground, fight, moves);
    if (find_forks(ground, fight, DEFENDER, &forks)) { /* only a block or a four will do */
        add_cells_of(ground, lines_within(ground, fight, ATTACKER, BEFORE_FOUR), forks.stoppers);
        keep_members(moves, forks.stoppers, ground->cell_words);
    }
    drop_images(ground, fight, moves);
    if (is_empty_set(fight->stones[ATTACKER], ground->cell_words)) {
        offer_opening(ground, moves, options);
    } else {
        weigh_attacks(guide, fight, moves, last, hint, options);
    }
}

void guess_defences(const Guide *guide, const Fight *fight, const CellSet open, Move killer,
                    Options *options) {
    Shapes mine;
    Shapes theirs;
    find_shapes(guide->ground, fight, DEFENDER, mine);
    find_shapes(guide->ground, fight, ATTACKER, theirs);
    options->count = 0;
    for (Members reply = members_of(open, guide->ground->cell_words); next_member(&reply);) {
        int cell = reply.number;
        offer(options, cell,
              value_of(guide->stop, theirs[cell]) + value_of(guide->counter, mine[cell]) +
                  guide->weights.killer * (float)(cell == killer));
    }
    memset(options->efforts, 0, sizeof options->efforts);
}
