/* Depth-first proof-number search. It asks of one colour, the attacker, whether it
 * can force a win; a position is a draw if neither can. */
#include "games/mnk/prover.h"

#include <string.h>

#include "games/mnk/blocking.h"
#include "games/mnk/choices.h"
#include "games/mnk/keys.h"
#include "games/mnk/threats.h"
#include "games/table.h"

enum { NODES_PER_POLL = 256, PREPARATIONS = 1 };

static const float ENDLESS = 1e30F;
static const float HUGE_EFFORT = 1e29F;

/* The search stays with a move until it seems this much dearer than the next best. */
static const float PATIENCE = 1.3F;
static const float LEAST_ALLOWANCE = 1.1F;

typedef struct {
    Solver solver;
    Budget *budget;
    Prunings prunings;
    Live root;
    Move places[CELL_BITS];
    Mirrors mirrors;
    Colour attacker;
    Table tables[2][2]; /* of Efforts, by attacker and by turn */
    int unpolled;
    int winning_move; /* in the position that was last shown to go the mover's way */
} Prover;

static float least(float a, float b) {
    return a < b ? a : b;
}

static Effort shown(bool gets_its_way) {
    return gets_its_way ? (Effort){0, ENDLESS} : (Effort){ENDLESS, 0};
}

static Effort reversed_if(bool reverses, Effort effort) {
    return reverses ? (Effort){effort.disproof, effort.proof} : effort;
}

static bool is_below(Effort effort, Effort limit) {
    return effort.proof < limit.proof && effort.disproof < limit.disproof;
}

/* Plays the blocks that are forced. Returns the colour that then gets its way, or EMPTY if open. */
static Colour play_forced_moves(const Prover *prover, Live *live) {
    while (live->lines[live->turn].finishers == 0) {
        Cells due = live->lines[opponent(live->turn)].finishers;
        if (due == 0 || !(prover->prunings & PRUNE_FORCED_MOVES)) {
            return live->lines[prover->attacker].count > 0 ? EMPTY : opponent(prover->attacker);
        }
        if (has_several(due)) {
            return opponent(live->turn);
        }
        live_play(live, first_cell(due), live);
    }
    return live->turn;
}

/* The colour that can be seen to get its way without a search, or EMPTY. */
static Colour judge(const Prover *prover, const Live *live) {
    const Lines *attack = &live->lines[prover->attacker];
    bool attacks = live->turn == prover->attacker;
    if (prover->prunings & PRUNE_POTENTIAL && potential_blocks(attack, !attacks)) {
        return opponent(prover->attacker);
    }
    if (prover->prunings & PRUNE_THREATS && threats_win(live, PREPARATIONS)) {
        return live->turn;
    }
    if (prover->prunings & PRUNE_PAIRING && attacks && pairing_blocks(attack, live->empty)) {
        return opponent(prover->attacker);
    }
    return EMPTY;
}

static Effort search(Prover *prover, const Live *live, Effort limit);

static void count_node(Prover *prover) {
    if (++prover->unpolled == NODES_PER_POLL) {
        budget_spend(prover->budget, NODES_PER_POLL);
        prover->unpolled = 0;
    }
}

/* Works on a choice until its effort reaches the limit. With no limit, it only looks up what is
 * known already. Returns whether it has set the effort. */
static bool pursue(Prover *prover, const Live *live, Choice *choice, const Effort *limit) {
    Live next;
    live_play(live, choice->move, &next);
    Colour victor = play_forced_moves(prover, &next);
    if (victor != EMPTY) {
        choice->effort = shown(victor == live->turn);
        return true;
    }
    bool turns = next.turn != live->turn;
    Table *table = &prover->tables[prover->attacker][next.turn];
    uint64_t key[KEY_WORDS];
    live_key(&next, &prover->mirrors, key);
    uint64_t word = table_find(table, key);
    bool is_known = word != 0;
    Effort effort;
    if (is_known) {
        memcpy(&effort, &word, sizeof effort);
        choice->effort = reversed_if(turns, effort);
    }
    if (limit == NULL || (is_known && !is_below(choice->effort, *limit))) {
        return is_known;
    }
    count_node(prover);
    victor = is_known ? EMPTY : judge(prover, &next);
    effort = victor != EMPTY ? shown(victor == next.turn)
                             : search(prover, &next, reversed_if(turns, *limit));
    choice->effort = reversed_if(turns, effort);
    memcpy(&word, &effort, sizeof effort);
    table_put(table, key, word);
    return true;
}

/* Where a position stands: one choice is enough to prove, and all must be disproved. */
typedef struct {
    Effort effort;
    int best;
    float second_proof;
} Tally;

static Tally tally_of(const Choice *choices, int count) {
    Tally tally = {.effort = shown(false), .second_proof = ENDLESS};
    for (int i = 0; i < count; i++) {
        Effort effort = choices[i].effort;
        tally.effort.disproof += effort.disproof;
        if (effort.proof < tally.effort.proof) {
            tally.second_proof = tally.effort.proof;
            tally.effort.proof = effort.proof;
            tally.best = i;
        } else {
            tally.second_proof = least(tally.second_proof, effort.proof);
        }
    }
    return tally;
}

/* Returns once the position is decided, or either of its efforts has reached the limit. */
static Effort search(Prover *prover, const Live *live, Effort limit) {
    Choice choices[CELL_BITS];
    int count = list_choices(live, prover->attacker, prover->prunings, choices);
    for (int i = 0; i < count && pursue(prover, live, &choices[i], NULL); i++) {
    }
    for (;;) {
        Tally tally = tally_of(choices, count);
        if (tally.effort.disproof == 0) {
            return shown(false);
        }
        Choice *best = &choices[tally.best];
        if (tally.effort.proof == 0) {
            prover->winning_move = best->move;
            return shown(true);
        }
        Effort effort = {least(tally.effort.proof, HUGE_EFFORT),
                         least(tally.effort.disproof, HUGE_EFFORT)};
        if (!is_below(effort, limit) || budget_stopped(prover->budget)) {
            return effort;
        }
        float room = limit.disproof - effort.disproof + best->effort.disproof;
        float allowance = best->effort.disproof * LEAST_ALLOWANCE;
        Effort share = {least(limit.proof, tally.second_proof * PATIENCE),
                        room > allowance ? room : allowance};
        pursue(prover, live, best, &share);
    }
}

static bool mover_gets_its_way(Prover *prover, const Live *live, Colour attacker) {
    prover->attacker = attacker;
    if (live->lines[attacker].count == 0) {
        prover->winning_move = NO_MOVE;
        return live->turn != attacker;
    }
    return search(prover, live, (Effort){ENDLESS, ENDLESS}).proof == 0;
}

static Answer decide(Prover *prover, const Live *live) {
    Cells finishers = live->lines[live->turn].finishers;
    if (finishers != 0) {
        return (Answer){.outcome = WIN, .move = prover->places[first_cell(finishers)]};
    }
    Answer answer = {.outcome = LOSS, .move = NO_MOVE};
    if (mover_gets_its_way(prover, live, live->turn)) {
        answer.outcome = WIN;
    } else if (mover_gets_its_way(prover, live, opponent(live->turn))) {
        answer.outcome = DRAW;
    }
    if (answer.outcome != LOSS && prover->winning_move != NO_MOVE) {
        answer.move = prover->places[prover->winning_move];
    }
    return answer;
}

static Answer prove(Solver *solver, Question question) {
    Prover *prover = (Prover *)solver;
    Live live = prover->root;
    int opening = cell_at_place(live.empty, prover->places, question.opening);
    if (opening >= 0 && has_cell(live.lines[live.turn].finishers, opening)) {
        return (Answer){.outcome = LOSS, .move = NO_MOVE};
    }
    if (opening >= 0) {
        live_play(&live, opening, &live);
    } else if (question.opening != NO_MOVE) {
        live.turn = opponent(live.turn);
    }
    Answer answer = decide(prover, &live);
    answer.outcome = budget_stopped(prover->budget) ? UNKNOWN : answer.outcome;
    budget_spend(prover->budget, (uint64_t)prover->unpolled);
    prover->unpolled = 0;
    return answer;
}

Solver *mnk_prover(const Board *board, Prunings prunings, Budget *budget) {
    Prover *prover = budget_take(budget, 1, sizeof(Prover));
    if (prover == NULL || !live_from_board(&prover->root, board, prover->places)) {
        return NULL;
    }
    prover->solver.answer = prove;
    prover->budget = budget;
    prover->prunings = prunings;
    if (prunings & PRUNE_SYMMETRY) {
        find_mirrors(&prover->mirrors, board, prover->root.empty, prover->places);
    }
    for (int i = 0; i < 4; i++) {
        if (!table_open(&prover->tables[i / 2][i % 2], budget, KEY_WORDS)) {
            return NULL;
        }
    }
    return &prover->solver;
}
