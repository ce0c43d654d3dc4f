/* k in a row as the general search sees it. */
#include "games/mnk/lines.h"
#include "games/mnk/mnk.h"
#include "games/search/stones.h"

enum { MOST_DOUBLINGS = 8 };

/* A line is live for a colour while the other has no stone in it, nor itself on a flank. The fuller
 * it is, the more it adds to the promise of its cells. `finisher` receives an empty cell that would
 * complete it. */
static void weigh_live_line(const Board *board, Line line, int stones, Assessment *assessment,
                            Move *finisher) {
    int weight = 1 << 2 * (stones < MOST_DOUBLINGS ? stones : MOST_DOUBLINGS);
    for (int i = 0, cell = line.first; i < board->k; i++, cell += line.step) {
        assessment->promise[cell] += weight;
        if (stones == board->k - 1 && board->cells[cell] == EMPTY) {
            *finisher = cell;
        }
    }
}

static void assess(const Board *board, Assessment *assessment) {
    Line lines[MAX_LINES];
    Move finishers[2] = {NO_MOVE, NO_MOVE};
    int *lacking = assessment->lacking;
    lacking[WHITE] = lacking[BLACK] = MAX_CELLS;
    for (int cell = 0; cell < board_size(board); cell++) {
        assessment->promise[cell] = 0;
    }
    for (int i = mnk_lines(board, lines) - 1; i >= 0; i--) {
        int stones[3] = {0};
        for (int j = 0; j < board->k; j++) {
            stones[board->cells[lines[i].first + j * lines[i].step]]++;
        }
        for (Colour colour = WHITE; colour <= BLACK; colour++) {
            if (stones[opponent(colour)] == 0 && !is_flanked_by(board, lines[i], colour)) {
                lacking[colour] = stones[EMPTY] < lacking[colour] ? stones[EMPTY] : lacking[colour];
                weigh_live_line(board, lines[i], stones[colour], assessment, &finishers[colour]);
            }
        }
    }
    Colour waiting = opponent(board->turn);
    assessment->is_lost = lacking[waiting] == 0;
    assessment->forced = finishers[finishers[board->turn] != NO_MOVE ? board->turn : waiting];
}

Game *mnk_game(const Board *board, Prunings prunings, Budget *budget) {
    return stones_game(board, assess, MAX_SYMMETRIES, prunings, budget);
}

Colour mnk_playout(Board *board, const uint16_t *cells, int count) {
    for (int i = 0; i < count; i++, board->turn = opponent(board->turn)) {
        board->cells[cells[i]] = (uint8_t)board->turn;
        if (completes_line(board, cells[i])) {
            return board->turn;
        }
    }
    return EMPTY;
}
