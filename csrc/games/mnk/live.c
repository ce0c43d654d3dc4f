#include "games/mnk/live.h"

#include "games/mnk/lines.h"

enum { UNNUMBERED = -1 };

typedef struct {
    const Board *board;
    Move *places;
    int count;
    int number[MAX_CELLS];
} Numbering;

static bool is_live(const Board *board, Line line, Colour colour) {
    for (int i = 0; i < board->k; i++) {
        if (board->cells[line.first + i * line.step] == opponent(colour)) {
            return false;
        }
    }
    return true;
}

static bool add_line(Lines *lines, Line line, Numbering *numbering) {
    Cells cells = 0;
    for (int i = 0, cell = line.first; i < numbering->board->k; i++, cell += line.step) {
        if (numbering->board->cells[cell] != EMPTY) {
            continue;
        }
        if (numbering->number[cell] == UNNUMBERED) {
            if (numbering->count == CELL_BITS) {
                return false;
            }
            numbering->places[numbering->count] = cell;
            numbering->number[cell] = numbering->count++;
        }
        cells |= only(numbering->number[cell]);
    }
    if (lines->count == MAX_LIVE || cells == 0) {
        return false;
    }
    lines->span |= cells;
    lines->finishers |= has_several(cells) ? 0 : cells;
    lines->lacking[lines->count] = (uint8_t)count_cells(cells);
    lines->cells[lines->count++] = cells;
    return true;
}

bool live_from_board(Live *live, const Board *board, Move places[CELL_BITS]) {
    Numbering numbering = {.board = board};
    numbering.places = places;
    for (int cell = 0; cell < board_size(board); cell++) {
        numbering.number[cell] = UNNUMBERED;
    }
    *live = (Live){.turn = board->turn};
    Line lines[MAX_LINES];
    int count = mnk_lines(board, lines);
    for (Colour colour = WHITE; colour <= BLACK; colour++) {
        for (int i = 0; i < count; i++) {
            if (is_live(board, lines[i], colour) &&
                !add_line(&live->lines[colour], lines[i], &numbering)) {
                return false;
            }
        }
    }
    live->empty = live->lines[WHITE].span | live->lines[BLACK].span;
    return true;
}

void lines_advance(const Lines *lines, int cell, Cells empty, Lines *after) {
    Cells finishers = 0;
    int count = lines->count;
    for (int i = 0; i < count; i++) {
        Cells cells = lines->cells[i];
        int lacking = lines->lacking[i] - has_cell(cells, cell);
        after->cells[i] = cells;
        after->lacking[i] = (uint8_t)lacking;
        finishers |= lacking == 1 ? cells : 0;
    }
    after->count = count;
    after->span = lines->span;
    after->finishers = finishers & empty;
}

void lines_block(const Lines *lines, int cell, Lines *after) {
    Cells span = 0;
    int kept = 0;
    for (int i = 0, count = lines->count; i < count; i++) {
        Cells cells = lines->cells[i];
        bool survives = !has_cell(cells, cell);
        after->cells[kept] = cells;
        after->lacking[kept] = lines->lacking[i];
        span |= survives ? cells : 0;
        kept += survives;
    }
    after->count = kept;
    after->span = span;
    after->finishers = lines->finishers & ~only(cell);
}

void live_play(const Live *live, int cell, Live *after) {
    Colour mover = live->turn;
    Cells empty = live->empty & ~only(cell);
    lines_advance(&live->lines[mover], cell, empty, &after->lines[mover]);
    lines_block(&live->lines[opponent(mover)], cell, &after->lines[opponent(mover)]);
    after->turn = opponent(mover);
    after->empty = empty & (after->lines[WHITE].span | after->lines[BLACK].span);
}
