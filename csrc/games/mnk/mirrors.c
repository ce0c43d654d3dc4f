#include "games/mnk/mirrors.h"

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

Cells mirrored(const Mirrors *mirrors, int which, Cells cells) {
    Cells image = 0;
    for (int i = 0; cells != 0; i++, cells >>= 8) {
        image |= mirrors->images[which][i][cells & 0xFF];
    }
    return image;
}

/* Every symmetry of a rectangle is undone by three more of itself. */
Cells unmirrored(const Mirrors *mirrors, int which, Cells cells) {
    return mirrored(mirrors, which, mirrored(mirrors, which, mirrored(mirrors, which, cells)));
}

void mirror_lines(const Mirrors *mirrors, int which, Lines *lines) {
    lines->span = mirrored(mirrors, which, lines->span);
    lines->finishers = mirrored(mirrors, which, lines->finishers);
    for (int i = 0; i < lines->count; i++) {
        lines->cells[i] = mirrored(mirrors, which, lines->cells[i]);
    }
}

int take_least_image(const Mirrors *mirrors, Cells sets[2]) {
    const Cells given[2] = {sets[0], sets[1]};
    int least = NO_MIRROR;
    for (int i = 0; i < mirrors->count; i++) {
        Cells first = mirrored(mirrors, i, given[0]);
        if (first > sets[0]) {
            continue;
        }
        Cells second = mirrored(mirrors, i, given[1]);
        if (first < sets[0] || second < sets[1]) {
            sets[0] = first;
            sets[1] = second;
            least = i;
        }
    }
    return least;
}
