#include "games/threats/proof.h"

#include <string.h>

enum { MOST_DIGITS = 10, LEMMAS_PER_POLL = 256 };

typedef struct {
    size_t size;
    char text[(2 * MAX_CELLS + 8) * (MOST_DIGITS + 1)];
} TextLine;

static void put_number(TextLine *line, uint32_t number) {
    size_t digits = 1;
    for (uint32_t rest = number / 10; rest > 0; rest /= 10) {
        digits++;
    }
    for (size_t i = digits; i > 0; i--, number /= 10) {
        line->text[line->size + i - 1] = (char)('0' + number % 10);
    }
    line->text[line->size + digits] = ' ';
    line->size += digits + 1;
}

static void put_cells(TextLine *line, const Ground *ground, const uint64_t *cells) {
    put_number(line, (uint32_t)count_members(cells, ground->cell_words));
    for (Members cell = members_of(cells, ground->cell_words); next_member(&cell);) {
        put_number(line, (uint32_t)cell.number);
    }
}

static void put_lemma(TextLine *line, const Lemmas *lemmas, const Lemma *lemma) {
    put_number(line, (uint32_t)lemma->symmetry);
    LemmaNumber premises[MAX_CELLS];
    int count = lemmas_unlink(lemmas, lemma->premises, premises);
    if (lemma->symmetry == 0) {
        put_cells(line, lemmas->ground, claim_stones(lemmas->ground, lemma->claim, ATTACKER));
        put_cells(line, lemmas->ground, claim_stones(lemmas->ground, lemma->claim, DEFENDER));
        put_number(line, (uint32_t)lemma->move);
        put_number(line, (uint32_t)count);
    }
    for (int i = 0; i < count; i++) {
        put_number(line, lemma_at(lemmas, premises[i])->renamed);
    }
}

static void end_line(TextLine *line, ProofWriter *write, void *context) {
    line->text[line->size - 1] = '\n';
    write(context, line->text, line->size);
    line->size = 0;
}

void proof_write(const Lemmas *lemmas, Colour attacker, ProofWriter *write, void *context) {
    const Board *board = &lemmas->ground->board;
    TextLine line;
    line.size = 0;
    put_number(&line, (uint32_t)board->rows);
    put_number(&line, (uint32_t)board->columns);
    put_number(&line, (uint32_t)board->k);
    put_number(&line, board->is_exact);
    put_number(&line, attacker);
    put_cells(&line, lemmas->ground, lemmas->ground->fixed);
    end_line(&line, write, context);
    for (LemmaNumber number = 1; number <= lemmas->count; number++) {
        if (lemma_at(lemmas, number)->renamed != NO_LEMMA) {
            put_lemma(&line, lemmas, lemma_at(lemmas, number));
            end_line(&line, write, context);
        }
    }
}

static bool is_digit(const ProofText *text) {
    return text->next < text->end && '0' <= *text->next && *text->next <= '9';
}

/* The next number, if it is below `end`; or else -1. */
static int take_number(ProofText *text, int end) {
    int64_t number = is_digit(text) ? 0 : end;
    while (is_digit(text) && number < end) {
        number = 10 * number + (*text->next++ - '0');
    }
    while (text->next < text->end && (*text->next == ' ' || *text->next == '\n')) {
        text->next++;
    }
    return number < end ? (int)number : -1;
}

static bool take_cells(ProofText *text, const Board *board, CellSet cells) {
    memset(cells, 0, sizeof(CellSet));
    int count = take_number(text, board_size(board) + 1);
    for (int i = 0; i < count; i++) {
        int cell = take_number(text, board_size(board));
        if (cell < 0) {
            return false;
        }
        add_member(cells, cell);
    }
    return count >= 0;
}

bool proof_read_head(ProofText *text, const Board *board, Colour *attacker, CellSet fixed) {
    const int game[] = {board->rows, board->columns, board->k, board->is_exact};
    for (size_t i = 0; i < sizeof game / sizeof game[0]; i++) {
        if (take_number(text, MAX_SIDE + 1) != game[i]) {
            return false;
        }
    }
    int colour = take_number(text, EMPTY);
    *attacker = colour == BLACK ? BLACK : WHITE;
    return colour >= 0 && take_cells(text, board, fixed);
}

static bool take_premises(ProofText *text, Lemmas *lemmas, LemmaList *premises) {
    int count = take_number(text, MAX_CELLS + 1);
    *premises = NO_LEMMAS;
    for (int i = 0; i < count; i++) {
        int premise = take_number(text, (int)lemmas->count + 1);
        if (premise <= 0) {
            return false;
        }
        *premises = lemmas_link(lemmas, (LemmaNumber)premise, *premises);
    }
    return count >= 0;
}

static bool take_lemma(ProofText *text, Lemmas *lemmas) {
    const Ground *ground = lemmas->ground;
    int symmetry = take_number(text, ground->symmetries.count);
    if (symmetry != 0) {
        int original = take_number(text, (int)lemmas->count + 1);
        return symmetry > 0 && original > 0 &&
               lemmas_add_image(lemmas, (LemmaNumber)original, symmetry) != NO_LEMMA;
    }
    CellSet attackers;
    CellSet defenders;
    if (!take_cells(text, &ground->board, attackers) ||
        !take_cells(text, &ground->board, defenders) ||
        sets_meet(attackers, defenders, ground->cell_words)) {
        return false;
    }
    Move move = take_number(text, board_size(&ground->board));
    LemmaList premises = NO_LEMMAS;
    Fight fight;
    fight_set_up(ground, attackers, defenders, &fight);
    return move >= 0 && take_premises(text, lemmas, &premises) &&
           lemmas_prove(lemmas, &fight, move, premises) != NO_LEMMA;
}

bool proof_read_lemmas(ProofText *text, Lemmas *lemmas) {
    while (text->next < text->end) {
        if (!lemmas_grow(lemmas)) {
            budget_stop(lemmas->budget, STOP_MEMORY);
            return false;
        }
        bool must_poll = lemmas->count % LEMMAS_PER_POLL == LEMMAS_PER_POLL - 1;
        if (!take_lemma(text, lemmas) || (must_poll && !budget_spend(lemmas->budget, 0))) {
            return false;
        }
    }
    return true;
}
