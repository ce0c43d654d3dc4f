#include "games/mnk/attack.h"

#include "games/mnk/choices.h"
#include "games/mnk/pairing.h"
#include "games/mnk/potential.h"
#include "games/mnk/threats.h"

enum { NODES_PER_POLL = 256, PREPARATIONS = 1 };

static const float PATIENCE = 1.3F;

/* A word holds the empty cells and one colour's stones in its live lines. So the words share
 * just the empty cells, and a colour's live lines are those that lie within its word. */
static void set_key(const AttackProblem *problem, AttackPosition *at) {
    const Live *live = &at->live;
    at->position.turn = live->turn;
    at->position.key = (PositionKey){
        {live->lines[WHITE].span | live->empty, live->lines[BLACK].span | live->empty},
        mnk_tag(false, problem->attacker, live->turn, at->is_root)};
}

/* Plays the move, and then the blocks that are forced. */
static void play(const ProofProblem *base, void *scratch, const Position *position, int move,
                 Position *after) {
    (void)scratch;
    const AttackProblem *problem = (const AttackProblem *)base;
    AttackPosition *at = (AttackPosition *)after;
    Live *live = &at->live;
    live_play(&((const AttackPosition *)position)->live, move, live);
    while (problem->prunings & PRUNE_FORCED_MOVES && live->lines[live->turn].finishers == 0) {
        Cells due = live->lines[opponent(live->turn)].finishers;
        if (due == 0 || has_several(due)) {
            break;
        }
        live_play(live, first_cell(due), live);
    }
    at->is_root = false;
    set_key(problem, at);
    int mirror = take_least_image(problem->mirrors, after->key.words);
    if (mirror != NO_MIRROR) {
        mirror_lines(problem->mirrors, mirror, &live->lines[WHITE]);
        mirror_lines(problem->mirrors, mirror, &live->lines[BLACK]);
        live->empty = after->key.words[WHITE] & after->key.words[BLACK];
    }
}

/* The colour that can be seen to win the question without a search, or EMPTY. */
static Colour judge(const AttackProblem *problem, const Live *live) {
    Prunings prunings = problem->prunings;
    const Lines *attack = &live->lines[problem->attacker];
    bool attacks = live->turn == problem->attacker;
    if (live->lines[live->turn].finishers != 0) {
        return live->turn;
    }
    if (prunings & PRUNE_FORCED_MOVES && has_several(live->lines[opponent(live->turn)].finishers)) {
        return opponent(live->turn);
    }
    if (attack->count == 0 ||
        (prunings & PRUNE_POTENTIAL && potential_blocks(attack, live->empty, !attacks, NULL))) {
        return opponent(problem->attacker);
    }
    if (prunings & PRUNE_THREATS && threats_win(live, PREPARATIONS)) {
        return live->turn;
    }
    if (prunings & PRUNE_PAIRING && attacks) {
        Pairing pairing;
        find_pairing(attack, live->empty, &pairing);
        return pairing.shortfall == 0 ? opponent(problem->attacker) : EMPTY;
    }
    return EMPTY;
}

static void study(const ProofProblem *base, void *scratch, const Position *position,
                  ProofNode *node) {
    (void)scratch;
    const AttackProblem *problem = (const AttackProblem *)base;
    const AttackPosition *at = (const AttackPosition *)position;
    Colour winner = at->is_root ? EMPTY : judge(problem, &at->live);
    if (winner == EMPTY) {
        list_choices(&at->live, problem->attacker, problem->prunings, node);
    } else {
        node->verdict = winner == position->turn ? won(NO_MOVE, ALL_CELLS) : lost(ALL_CELLS);
    }
}

AttackProblem attack_problem(Prunings prunings, const Mirrors *mirrors, Colour attacker) {
    ProofProblem problem = {
        .play = play, .study = study, .patience = PATIENCE, .nodes_per_poll = NODES_PER_POLL};
    return (AttackProblem){problem, prunings, mirrors, attacker};
}

void attack_root(const AttackProblem *problem, const Live *live, AttackPosition *root) {
    root->is_root = true;
    root->live = *live;
    set_key(problem, root);
}
