/* A set of up to 64 cells as the bits of a word. The specialists number the empty
 * cells that still matter from 0, so the size of the board itself is no limit. */
#ifndef ZAIDIMAS_GAMES_CELLS_H
#define ZAIDIMAS_GAMES_CELLS_H

#include <stdbool.h>
#include <stdint.h>

enum { CELL_BITS = 64 };

typedef uint64_t Cells;

static const Cells ALL_CELLS = UINT64_MAX;

static inline Cells only(int cell) {
    return (Cells)1 << cell;
}

static inline bool has_cell(Cells cells, int cell) {
    return cells >> cell & 1;
}

static inline bool is_within(Cells part, Cells whole) {
    return (part & ~whole) == 0;
}

static inline bool has_several(Cells cells) {
    return (cells & (cells - 1)) != 0;
}

/* The set must not be empty. */
static inline int first_cell(Cells cells) {
    return __builtin_ctzll(cells);
}

static inline int pop_cell(Cells *cells) {
    int cell = first_cell(*cells);
    *cells &= *cells - 1;
    return cell;
}

/* Compilers turn this into one instruction where they may assume it, and their builtin into a
 * call where they may not. */
static inline int count_cells(Cells cells) {
    cells -= cells >> 1 & 0x5555555555555555U;
    cells = (cells & 0x3333333333333333U) + (cells >> 2 & 0x3333333333333333U);
    return (int)(((cells + (cells >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56);
}

/* The number of the cell that has a place on the board, or -1. */
static inline int cell_at_place(Cells cells, const int places[CELL_BITS], int place) {
    while (cells != 0) {
        int cell = pop_cell(&cells);
        if (places[cell] == place) {
            return cell;
        }
    }
    return -1;
}

#endif
