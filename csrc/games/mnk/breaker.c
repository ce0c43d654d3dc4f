#include "games/mnk/breaker.h"

#include "games/mnk/choices.h"
#include "games/mnk/pairing.h"
#include "games/mnk/potential.h"
#include "games/mnk/threats.h"

enum { NODES_PER_POLL = 256 };

static const float PATIENCE = 1.25F;

static void find_companions(const Lines *lines, Cells empty, Cells companions[CELL_BITS]) {
    for (int cell = 0; cell < CELL_BITS; cell++) {
        companions[cell] = empty;
    }
    for (int i = 0; i < lines->count; i++) {
        for (Cells rest = lines->cells[i] & empty; rest != 0;) {
            companions[pop_cell(&rest)] &= lines->cells[i];
        }
    }
}

/* Drops the lines that lack all that some line through Maker's new stone lacks. */
static void drop_longer_lines(BreakerPosition *at, int cell) {
    Lines *lines = &at->lines;
    Cells shortened[MAX_LIVE];
    int count = 0;
    Cells reach = 0;
    for (int i = 0; i < lines->count; i++) {
        shortened[count] = lines->cells[i] & at->empty;
        reach |= has_cell(lines->cells[i], cell) ? shortened[count] : 0;
        count += has_cell(lines->cells[i], cell);
    }
    int kept = 0;
    lines->span = 0;
    for (int i = 0; i < lines->count; i++) {
        Cells cells = lines->cells[i];
        bool is_longer = false;
        for (int j = 0; j < count && has_several(cells & reach) && !has_cell(cells, cell); j++) {
            is_longer |= is_within(shortened[j], cells);
        }
        lines->cells[kept] = cells;
        lines->lacking[kept] = lines->lacking[i];
        lines->span |= is_longer ? 0 : cells;
        kept += !is_longer;
    }
    lines->count = kept;
}

static void add_maker_stone(BreakerPosition *at, const Lines *before, int cell) {
    at->empty &= ~only(cell);
    lines_advance(before, cell, at->empty, &at->lines);
    if (at->lines.finishers == 0) {
        drop_longer_lines(at, cell);
    }
}

/* Two cells that are in just the same lines block them all, as a pair. */
static bool pair_off_twins(BreakerPosition *at, Colour breaker) {
    int count = at->lines.count;
    for (Cells rest = at->empty; rest != 0; rest &= at->lines.span) {
        int cell = pop_cell(&rest);
        for (Cells others = at->companions[cell] & rest; others != 0;) {
            int other = pop_cell(&others);
            if (has_cell(at->companions[other], cell)) {
                at->needed[breaker] |= only(cell) | only(other);
                lines_block(&at->lines, cell, &at->lines);
                break;
            }
        }
    }
    return at->lines.count < count;
}

/* Makes a threat for Maker, and its block, if that block is of no other use to Breaker. */
static bool play_free_threat(BreakerPosition *at) {
    for (int i = 0; i < at->lines.count && at->lines.finishers == 0; i++) {
        Cells pair = at->lines.cells[i] & at->empty;
        for (Cells rest = at->lines.lacking[i] == 2 ? pair : 0; rest != 0;) {
            int block = pop_cell(&rest);
            if (at->companions[block] == pair) {
                at->needed[WHITE] |= pair;
                at->needed[BLACK] |= pair;
                lines_block(&at->lines, block, &at->lines);
                add_maker_stone(at, &at->lines, first_cell(pair & ~only(block)));
                return true;
            }
        }
    }
    return false;
}

/* Maker's lines are those of the root that lie within the span, or are no shorter than one. */
static PositionKey key_of(const BreakerProblem *problem, const BreakerPosition *at) {
    return (PositionKey){{at->lines.span, at->empty},
                         mnk_tag(true, problem->maker, at->position.turn, at->is_root)};
}

static void play(const ProofProblem *base, void *scratch, const Position *position, int move,
                 Position *after) {
    (void)scratch;
    const BreakerProblem *problem = (const BreakerProblem *)base;
    const BreakerPosition *from = (const BreakerPosition *)position;
    BreakerPosition *at = (BreakerPosition *)after;
    after->turn = opponent(position->turn);
    at->is_root = false;
    at->needed[WHITE] = at->needed[BLACK] = 0;
    at->empty = from->empty;
    if (position->turn == problem->maker) {
        add_maker_stone(at, &from->lines, move);
    } else {
        lines_block(&from->lines, move, &at->lines);
    }
    do {
        at->empty &= at->lines.span;
        find_companions(&at->lines, at->empty, at->companions);
    } while (problem->prunings & PRUNE_PARTIAL_PAIRING &&
             (pair_off_twins(at, opponent(problem->maker)) ||
              (after->turn == problem->maker && play_free_threat(at))));
    after->key = key_of(problem, at);
    at->mirror = take_least_image(problem->mirrors, after->key.words);
    if (at->mirror != NO_MIRROR) {
        mirror_lines(problem->mirrors, at->mirror, &at->lines);
        at->empty = after->key.words[1];
    }
}

static Cells zone_before(const ProofProblem *base, const Position *position, Colour winner,
                         Cells zone) {
    const BreakerProblem *problem = (const BreakerProblem *)base;
    const BreakerPosition *at = (const BreakerPosition *)position;
    return at->needed[winner] |
           (at->mirror != NO_MIRROR ? unmirrored(problem->mirrors, at->mirror, zone) : zone);
}

/* Decides what needs no search with Maker to move. */
static void judge_for_maker(const BreakerPosition *at, Prunings prunings, ProofNode *node) {
    const Lines *lines = &at->lines;
    Cells zone = 0;
    if (lines->finishers != 0) {
        node->verdict = won(first_cell(lines->finishers), only(first_cell(lines->finishers)));
    } else if (prunings & PRUNE_THREATS &&
               stop_double_threats(lines, at->empty, &zone) != ALL_CELLS) {
        node->verdict = won(NO_MOVE, zone);
    } else if (prunings & PRUNE_POTENTIAL && potential_blocks(lines, at->empty, false, &zone)) {
        node->verdict = lost(zone);
    }
}

/* Decides what needs no search with Breaker to move, or rules out the moves that lose at once. */
static void judge_for_breaker(const BreakerPosition *at, Prunings prunings, ProofNode *node) {
    const Lines *lines = &at->lines;
    Cells zone = 0;
    if (lines->finishers != 0 && prunings & PRUNE_FORCED_MOVES) {
        node->open = has_several(lines->finishers) ? 0 : lines->finishers;
        node->verdict.zone = lines->finishers;
    } else if (lines->count == 0 || (!at->is_root && prunings & PRUNE_POTENTIAL &&
                                     potential_blocks(lines, at->empty, true, &zone))) {
        node->verdict = won(NO_MOVE, zone);
    } else if (lines->finishers == 0 && prunings & PRUNE_THREATS) {
        node->open = stop_double_threats(lines, at->empty, &node->verdict.zone);
    }
}

static void study(const ProofProblem *base, void *scratch, const Position *position,
                  ProofNode *node) {
    (void)scratch;
    const BreakerProblem *problem = (const BreakerProblem *)base;
    const BreakerPosition *at = (const BreakerPosition *)position;
    bool makes = position->turn == problem->maker;
    (makes ? judge_for_maker : judge_for_breaker)(at, problem->prunings, node);
    if (node->verdict.outcome != UNKNOWN) {
        return;
    }
    Cells moves = at->empty & node->open;
    Pairing pairing;
    find_pairing(&at->lines, at->empty, &pairing);
    if (problem->prunings & PRUNE_PAIRING && pairing.shortfall == 0 && (makes || !at->is_root)) {
        node->verdict = makes ? lost(pairing.paired) : won(NO_MOVE, pairing.paired);
        return;
    }
    if (problem->prunings & PRUNE_INFERIOR_MOVES) {
        Cells betters = 0;
        Cells companions[CELL_BITS];
        if (at->mirror != NO_MIRROR) {
            find_companions(&at->lines, at->empty, companions);
        }
        moves = undominated(moves, at->mirror != NO_MIRROR ? companions : at->companions, &betters);
        node->verdict.zone |= makes ? betters : 0;
    }
    list_breaker_choices(&at->lines, &pairing, makes, moves, node);
}

BreakerProblem breaker_problem(Prunings prunings, const Mirrors *mirrors, Colour maker) {
    ProofProblem problem = {.play = play,
                            .study = study,
                            .zone_before = zone_before,
                            .prunes_by_zones = prunings & PRUNE_RELEVANCY_ZONES,
                            .patience = PATIENCE,
                            .nodes_per_poll = NODES_PER_POLL};
    return (BreakerProblem){problem, prunings, mirrors, maker};
}

void breaker_root(const BreakerProblem *problem, const Live *live, BreakerPosition *root) {
    *root = (BreakerPosition){.position.turn = live->turn,
                              .is_root = true,
                              .mirror = NO_MIRROR,
                              .empty = live->empty & live->lines[problem->maker].span,
                              .lines = live->lines[problem->maker]};
    find_companions(&root->lines, root->empty, root->companions);
    root->position.key = key_of(problem, root);
}
