#include "games/mnk/sheet.h"

/* By the stones that a live line lacks. */
static int strength_of(int lacking) {
    static const int STRENGTHS[] = {2000, 500, 150, 30, 6, 1};
    return lacking < (int)(sizeof STRENGTHS / sizeof STRENGTHS[0]) ? STRENGTHS[lacking] : 0;
}

static int worth_of(int lacking) {
    return lacking > 0 ? 1 + strength_of(lacking - 1) - strength_of(lacking) : 0;
}

/* Adds a line to a colour's prospects, if it is live; with a `sign` of -1, takes it out. */
static void count_line(Sheet *sheet, int index, Colour colour, int sign) {
    if (sheet->stones[index][opponent(colour)] > 0 || sheet->flankers[index][colour] > 0) {
        return;
    }
    Prospects *prospects = &sheet->prospects[colour];
    Line line = sheet->lines[index];
    int k = sheet->board.k;
    int lacking = k - sheet->stones[index][colour];
    int worth = sign * worth_of(lacking);
    prospects->strength += sign * strength_of(lacking);
    prospects->finishable += lacking == 1 ? sign : 0;
    for (int i = 0, cell = line.first; i < k; i++, cell += line.step) {
        prospects->worth[cell] += worth;
    }
    uint8_t *counts = lacking == 1 ? prospects->finishes : prospects->threatens;
    for (int i = 0, cell = line.first; i < k && (lacking == 1 || lacking == 2);
         i++, cell += line.step) {
        counts[cell] = (uint8_t)(counts[cell] + sign);
    }
}

static void change_stone(Sheet *sheet, int cell, Colour colour, int sign) {
    sheet->board.cells[cell] = (uint8_t)(sign > 0 ? colour : EMPTY);
    sheet->empty -= sign;
    for (int i = 0; i < sheet->line_counts[cell]; i++) {
        int index = sheet->lines_through[cell][i];
        count_line(sheet, index, WHITE, -1);
        count_line(sheet, index, BLACK, -1);
        sheet->stones[index][colour] = (uint8_t)(sheet->stones[index][colour] + sign);
        count_line(sheet, index, WHITE, 1);
        count_line(sheet, index, BLACK, 1);
    }
    for (int i = 0; i < sheet->flanked_counts[cell]; i++) {
        int index = sheet->lines_flanked[cell][i];
        count_line(sheet, index, colour, -1);
        sheet->flankers[index][colour] = (uint8_t)(sheet->flankers[index][colour] + sign);
        count_line(sheet, index, colour, 1);
    }
}

static void note_flank(Sheet *sheet, int index, int cell) {
    if (cell == NO_FLANK) {
        return;
    }
    sheet->lines_flanked[cell][sheet->flanked_counts[cell]++] = (uint16_t)index;
    if (sheet->board.cells[cell] != EMPTY) {
        sheet->flankers[index][sheet->board.cells[cell]]++;
    }
}

Sheet *sheet_open(const Board *board, Budget *budget) {
    Sheet *sheet = budget_take(budget, 1, sizeof(Sheet));
    if (sheet == NULL) {
        return NULL;
    }
    sheet->board = *board;
    sheet->empty = board_count_empty(board);
    for (int index = mnk_lines(board, sheet->lines) - 1; index >= 0; index--) {
        Line line = sheet->lines[index];
        for (int i = 0, cell = line.first; i < board->k; i++, cell += line.step) {
            sheet->lines_through[cell][sheet->line_counts[cell]++] = (uint16_t)index;
            if (board->cells[cell] != EMPTY) {
                sheet->stones[index][board->cells[cell]]++;
            }
        }
        note_flank(sheet, index, line.flanks[0]);
        note_flank(sheet, index, line.flanks[1]);
        count_line(sheet, index, WHITE, 1);
        count_line(sheet, index, BLACK, 1);
    }
    return sheet;
}

void sheet_play(Sheet *sheet, int cell) {
    change_stone(sheet, cell, sheet->board.turn, 1);
    sheet->board.turn = opponent(sheet->board.turn);
}

void sheet_undo(Sheet *sheet, int cell) {
    sheet->board.turn = opponent(sheet->board.turn);
    change_stone(sheet, cell, sheet->board.turn, -1);
}

int sheet_finishers(const Sheet *sheet, Colour colour, Move *first) {
    const Prospects *prospects = &sheet->prospects[colour];
    int end = prospects->finishable > 0 ? board_size(&sheet->board) : 0;
    int count = 0;
    *first = NO_MOVE;
    for (int cell = 0; cell < end && count < 2; cell++) {
        if (prospects->finishes[cell] > 0 && sheet->board.cells[cell] == EMPTY && count++ == 0) {
            *first = cell;
        }
    }
    return count;
}

/* The other side has no line to finish after this move, so it must block. */
static bool threat_wins(Sheet *sheet, int cell, int threats, int *tries_left) {
    Colour attacker = sheet->board.turn;
    Move block = NO_MOVE;
    sheet_play(sheet, cell);
    bool wins = sheet_finishers(sheet, attacker, &block) > 1;
    if (!wins && threats > 1 && block != NO_MOVE) {
        sheet_play(sheet, block);
        wins = sheet_forced_win(sheet, threats - 1, tries_left) != NO_MOVE;
        sheet_undo(sheet, block);
    }
    sheet_undo(sheet, cell);
    return wins;
}

Move sheet_forced_win(Sheet *sheet, int threats, int *tries_left) {
    Colour attacker = sheet->board.turn;
    Move move = NO_MOVE;
    if (sheet_finishers(sheet, attacker, &move) > 0) {
        return move;
    }
    int due = sheet_finishers(sheet, opponent(attacker), &move);
    if (due > 1) {
        return NO_MOVE;
    }
    const uint8_t *threatens = sheet->prospects[attacker].threatens;
    int needed = threats > 1 ? 1 : 2;
    int end = due > 0 ? move + 1 : board_size(&sheet->board);
    for (int cell = due > 0 ? move : 0; *tries_left > 0 && cell < end; cell++) {
        if (threatens[cell] >= needed && sheet->board.cells[cell] == EMPTY) {
            --*tries_left;
            if (threat_wins(sheet, cell, threats, tries_left)) {
                return cell;
            }
        }
    }
    return NO_MOVE;
}
