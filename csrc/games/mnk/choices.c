#include "games/mnk/choices.h"

#include <math.h>

/* The guesses follow the potentials of the live lines. They were tuned on boards
 * from 5x5 to 4x9, and no proof depends on them. */
static const float DEFENDERS_WEIGHT = 0.6F;
static const float COUNTERPLAY = 0.4F;
static const float EVEN_POTENTIAL = 1.5F;
static const float WIN_STEEPNESS = 3.0F;
static const float DRAW_STEEPNESS = 4.0F;
static const float MOST_ADVANTAGE = 6.0F;
static const float ATTACKERS_DOUBT = 2.5F; /* how much dearer each move seems than the one before */
static const float DEFENDERS_DOUBT = 1.0F;

typedef struct {
    float totals[2];
    float through[2][CELL_BITS];
    Cells companions[CELL_BITS]; /* the cells in all the live lines that a cell is in */
} Potentials;

static void weigh_lines(const Live *live, Colour colour, Potentials *potentials) {
    const Lines *lines = &live->lines[colour];
    for (int i = 0; i < lines->count; i++) {
        float potential = (float)(WHOLE_LINE >> lines->lacking[i]) / (float)WHOLE_LINE;
        potentials->totals[colour] += potential;
        for (Cells rest = lines->cells[i] & live->empty; rest != 0;) {
            int cell = pop_cell(&rest);
            potentials->through[colour][cell] += potential;
            potentials->companions[cell] &= lines->cells[i];
        }
    }
}

/* A companion does all that the cell does, for either side. Of equals, the first is kept. */
static bool is_dominated(const Potentials *potentials, int cell) {
    for (Cells rest = potentials->companions[cell] & ~only(cell); rest != 0;) {
        int other = pop_cell(&rest);
        if (other < cell || !has_cell(potentials->companions[other], cell)) {
            return true;
        }
    }
    return false;
}

static void guess_efforts(Choice *choices, int count, bool attacks, float advantage) {
    for (int i = 0; i < count; i++) {
        float gain = choices[i].weight - choices[0].weight / 2;
        float after = advantage + (attacks ? gain : -gain);
        after = after > MOST_ADVANTAGE ? MOST_ADVANTAGE : after;
        after = after < -MOST_ADVANTAGE ? -MOST_ADVANTAGE : after;
        float to_win = exp2f(-after * WIN_STEEPNESS);
        float to_hold = exp2f(after * DRAW_STEEPNESS);
        choices[i].effort = attacks ? (Effort){to_win * (1 + ATTACKERS_DOUBT * (float)i), to_hold}
                                    : (Effort){to_hold * (1 + DEFENDERS_DOUBT * (float)i), to_win};
    }
}

int list_choices(const Live *live, Colour attacker, Prunings prunings, Choice choices[CELL_BITS]) {
    Colour defender = opponent(attacker);
    Potentials potentials = {0};
    for (int cell = 0; cell < CELL_BITS; cell++) {
        potentials.companions[cell] = live->empty;
    }
    weigh_lines(live, WHITE, &potentials);
    weigh_lines(live, BLACK, &potentials);
    int count = 0;
    for (Cells rest = live->empty; rest != 0;) {
        int cell = pop_cell(&rest);
        if (prunings & PRUNE_INFERIOR_MOVES && is_dominated(&potentials, cell)) {
            continue;
        }
        float weight = potentials.through[attacker][cell] +
                       DEFENDERS_WEIGHT * potentials.through[defender][cell];
        int place = count++;
        for (; place > 0 && choices[place - 1].weight < weight; place--) {
            choices[place] = choices[place - 1];
        }
        choices[place] = (Choice){.move = cell, .weight = weight};
    }
    float advantage =
        potentials.totals[attacker] - COUNTERPLAY * potentials.totals[defender] - EVEN_POTENTIAL;
    guess_efforts(choices, count, live->turn == attacker, advantage);
    return count;
}
