/* k in a row on a board of any size, with what each cell is worth kept up to date move by move. */
#ifndef ZAIDIMAS_GAMES_MNK_SHEET_H
#define ZAIDIMAS_GAMES_MNK_SHEET_H

#include "base/budget.h"
#include "games/mnk/lines.h"
#include "games/solver.h"

/* What one colour's live lines add up to. */
typedef struct {
    int strength;
    int finishable;               /* the lines that lack one stone */
    int worth[MAX_CELLS];         /* what a stone on the cell would add to the strength */
    uint8_t finishes[MAX_CELLS];  /* how many of the cell's lines lack one stone, */
    uint8_t threatens[MAX_CELLS]; /* and how many lack two */
} Prospects;

typedef struct {
    Board board;
    int empty;
    Prospects prospects[2];
    Line lines[MAX_LINES];
    uint8_t stones[MAX_LINES][2];
    uint8_t flankers[MAX_LINES][2]; /* the stones on its flanks, which spoil it for their colour */
    uint8_t line_counts[MAX_CELLS];
    uint16_t lines_through[MAX_CELLS][DIRECTIONS * MAX_SIDE];
    uint8_t flanked_counts[MAX_CELLS];
    uint16_t lines_flanked[MAX_CELLS][DIRECTIONS * 2];
} Sheet;

/* Returns NULL, with the budget stopped, if memory is short. */
Sheet *sheet_open(const Board *board, Budget *budget);

void sheet_play(Sheet *sheet, int cell);

/* Takes back the last move, which was on this cell. */
void sheet_undo(Sheet *sheet, int cell);

/* Counts the cells on which a colour would finish a line, up to two, and gives the first. */
int sheet_finishers(const Sheet *sheet, Colour colour, Move *first);

/* The first move of a win in which each move threatens to finish a line, with at most `threats`
 * of them before the last; or NO_MOVE. Each move tried counts `tries_left` down, and at 0 it gives
 * up. */
Move sheet_forced_win(Sheet *sheet, int threats, int *tries_left);

#endif
