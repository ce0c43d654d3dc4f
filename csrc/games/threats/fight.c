#include "games/threats/fight.h"

#include <string.h>

#include "games/estimate.h"

static int last_cell(const Ground *ground, Line line) {
    return line.first + (ground->board.k - 1) * line.step;
}

static void index_line(Ground *ground, int index) {
    Line line = ground->lines[index];
    for (int i = 0, cell = line.first; i < ground->board.k; i++, cell += line.step) {
        add_member(ground->through + cell * ground->line_words, index);
    }
    for (int i = 0; i < 2; i++) {
        if (line.flanks[i] != NO_FLANK) {
            add_member(ground->flanked + line.flanks[i] * ground->line_words, index);
        }
    }
    int columns = ground->board.columns;
    ground->directions[index] = (uint8_t)(line.step == 1 ? 0 : line.step - columns + 2);
}

/* The one line that holds the images of both ends of another. */
static int image_of_line(const Ground *ground, const uint16_t *image, Line line) {
    const uint64_t *one = lines_through(ground, image[line.first]);
    const uint64_t *other = lines_through(ground, image[last_cell(ground, line)]);
    int word = 0;
    while ((one[word] & other[word]) == 0) {
        word++;
    }
    return word * CELL_BITS + first_cell(one[word] & other[word]);
}

Ground *ground_open(const Board *board, const CellSet fixed, Budget *budget) {
    Ground *ground = budget_take(budget, 1, sizeof(Ground));
    if (ground == NULL) {
        return NULL;
    }
    int cells = board_size(board);
    ground->board = *board;
    ground->line_count = mnk_lines(board, ground->lines);
    ground->cell_words = (int)words_for((size_t)cells);
    ground->line_words = ground->line_count > 0 ? (int)words_for((size_t)ground->line_count) : 1;
    memcpy(ground->fixed, fixed, sizeof(CellSet));
    size_t words = (size_t)cells * (size_t)ground->line_words;
    ground->through = budget_take(budget, 2 * words, sizeof(uint64_t));
    if (ground->through == NULL) {
        return NULL;
    }
    ground->flanked = ground->through + words;
    Random random = {0};
    for (int cell = 0; cell < cells; cell++) {
        add_member(ground->all_cells, cell);
        ground->hashes[cell] = random_bits(&random);
    }
    for (int index = 0; index < ground->line_count; index++) {
        index_line(ground, index);
    }
    bool has_images = board->k > 1 && is_empty_set(fixed, MAX_CELL_WORDS);
    board_symmetries(board, has_images ? MAX_SYMMETRIES : 1, &ground->symmetries);
    for (int i = 1; i < ground->symmetries.count; i++) {
        for (int index = 0; index < ground->line_count; index++) {
            ground->line_images[i][index] =
                (uint16_t)image_of_line(ground, ground->symmetries.image[i], ground->lines[index]);
        }
    }
    return ground;
}

void fight_set_up(const Ground *ground, const uint64_t *attackers, const uint64_t *defenders,
                  Fight *fight) {
    int words = ground->line_words;
    int k = ground->board.k;
    memset(fight, 0, offsetof(Fight, live) + (size_t)(2 * k * words) * sizeof(uint64_t));
    uint64_t *attacking = fight->live + (k - 1) * words;
    uint64_t *defending = attacking + k * words;
    for (int i = 0; i < words; i++) {
        int lines = ground->line_count - i * CELL_BITS;
        attacking[i] = defending[i] = lines < CELL_BITS ? only(lines) - 1 : ALL_CELLS;
    }
    for (Members cell = members_of(ground->fixed, ground->cell_words); next_member(&cell);) {
        for (int i = 0; i < words; i++) {
            defending[i] &= ~ground->flanked[cell.number * words + i];
        }
    }
    for (Members cell = members_of(attackers, ground->cell_words); next_member(&cell);) {
        fight_play(ground, fight, ATTACKER, cell.number, fight);
    }
    for (Members cell = members_of(defenders, ground->cell_words); next_member(&cell);) {
        fight_play(ground, fight, DEFENDER, cell.number, fight);
    }
}

void fight_play(const Ground *ground, const Fight *fight, Role role, Move cell, Fight *after) {
    int words = ground->line_words;
    int side_words = ground->board.k * words;
    if (after != fight) {
        memcpy(after, fight, offsetof(Fight, live) + (size_t)(2 * side_words) * sizeof(uint64_t));
    }
    if (cell == NO_MOVE) {
        return;
    }
    add_member(after->stones[role], cell);
    after->hashes[role] ^= ground->hashes[cell];
    uint64_t *mine = after->live + (role == ATTACKER ? 0 : side_words);
    uint64_t *theirs = after->live + (role == ATTACKER ? side_words : 0);
    for (int i = 0; i < words; i++) {
        uint64_t through = ground->through[cell * words + i];
        uint64_t spoilt = role == ATTACKER ? ground->flanked[cell * words + i] : 0;
        if ((through | spoilt) == 0) {
            continue;
        }
        int place = i;
        for (; place + words < side_words; place += words) {
            mine[place] = (mine[place] | (mine[place + words] & through)) & ~spoilt;
            theirs[place] &= ~through;
        }
        mine[place] &= ~spoilt;
        theirs[place] &= ~through;
    }
}

void vacant_cells(const Ground *ground, const Fight *fight, CellSet vacant) {
    for (int i = 0; i < MAX_CELL_WORDS; i++) {
        vacant[i] =
            ground->all_cells[i] & ~fight->stones[ATTACKER][i] & ~fight->stones[DEFENDER][i];
    }
}

void add_cells_of(const Ground *ground, const uint64_t *lines, CellSet cells) {
    for (Members index = members_of(lines, ground->line_words); next_member(&index);) {
        Line line = ground->lines[index.number];
        for (int i = 0, cell = line.first; i < ground->board.k; i++, cell += line.step) {
            add_member(cells, cell);
        }
    }
}

/* Gives the first two cells that a side lacks in one of its live lines, and returns how many. */
static int find_gaps(const Ground *ground, const Fight *fight, Role role, int index, Move gaps[2]) {
    Line line = ground->lines[index];
    int count = 0;
    for (int i = 0, cell = line.first; i < ground->board.k && count < 2; i++, cell += line.step) {
        gaps[count] = cell;
        count += has_member(fight->stones[role], cell) ? 0 : 1;
    }
    return count;
}

int find_finishers(const Ground *ground, const Fight *fight, Role role, CellSet finishers) {
    memset(finishers, 0, sizeof(CellSet));
    int count = 0;
    Members line = members_of(lines_within(ground, fight, role, 1), ground->line_words);
    while (next_member(&line)) {
        Move gaps[2];
        if (find_gaps(ground, fight, role, line.number, gaps) == 1 &&
            !has_member(finishers, gaps[0])) {
            add_member(finishers, gaps[0]);
            count++;
        }
    }
    return count;
}

static void add_fork(const Ground *ground, Forks *forks, Move move, const Move gaps[2],
                     Move other) {
    CellSet cells = {0};
    add_member(cells, gaps[0]);
    add_member(cells, gaps[1]);
    add_member(cells, other);
    if (forks->move == NO_MOVE) {
        forks->move = move;
        memcpy(forks->cells, cells, sizeof cells);
        memcpy(forks->stoppers, cells, sizeof cells);
    }
    add_members(forks->cells, cells, ground->cell_words);
    keep_members(forks->stoppers, cells, ground->cell_words);
}

bool find_forks(const Ground *ground, const Fight *fight, Role role, Forks *forks) {
    Move gaps[MAX_LINES][2];
    int count = 0;
    forks->move = NO_MOVE;
    Members line = members_of(lines_within(ground, fight, role, 2), ground->line_words);
    while (next_member(&line)) {
        const Move *newest = gaps[count];
        if (find_gaps(ground, fight, role, line.number, gaps[count]) < 2) {
            continue;
        }
        for (int i = 0; i < count; i++) {
            bool shares_first = newest[0] == gaps[i][0] || newest[0] == gaps[i][1];
            bool shares_second = newest[1] == gaps[i][0] || newest[1] == gaps[i][1];
            if (shares_first != shares_second) {
                add_fork(ground, forks, newest[shares_second], gaps[i], newest[shares_first]);
            }
        }
        count++;
    }
    return forks->move != NO_MOVE;
}
