#include "games/mnk/keys.h"

void find_mirrors(Mirrors *mirrors, const Board *board, Cells cells, const Move places[CELL_BITS]) {
    Symmetries symmetries;
    board_symmetries(board, MAX_SYMMETRIES, &symmetries);
    for (int i = 1; i < symmetries.count; i++) {
        if (!board_is_symmetric(board, symmetries.image[i])) {
            continue;
        }
        for (Cells rest = cells; rest != 0;) {
            int cell = pop_cell(&rest);
            int image = cell_at_place(cells, places, symmetries.image[i][places[cell]]);
            Cells *of_byte = mirrors->images[mirrors->count][cell / 8];
            for (int byte = 0; byte < BYTE_VALUES; byte++) {
                of_byte[byte] |= image >= 0 && byte >> cell % 8 & 1 ? only(image) : 0;
            }
        }
        mirrors->count++;
    }
}

static Cells mirrored(const Mirrors *mirrors, int which, Cells cells) {
    Cells image = 0;
    for (int i = 0; cells != 0; i++, cells >>= 8) {
        image |= mirrors->images[which][i][cells & 0xFF];
    }
    return image;
}

/* A word holds the empty cells and one colour's stones in its live lines. So the words share
 * just the empty cells, and a colour's live lines are those that lie within its word. */
void live_key(const Live *live, const Mirrors *mirrors, uint64_t key[KEY_WORDS]) {
    Cells white = key[WHITE] = live->lines[WHITE].span | live->empty;
    Cells black = key[BLACK] = live->lines[BLACK].span | live->empty;
    for (int i = 0; i < mirrors->count; i++) {
        Cells first = mirrored(mirrors, i, white);
        if (first > key[WHITE]) {
            continue;
        }
        Cells second = mirrored(mirrors, i, black);
        if (first < key[WHITE] || second < key[BLACK]) {
            key[WHITE] = first;
            key[BLACK] = second;
        }
    }
}
