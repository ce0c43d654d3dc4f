/* Each colour attacks by turns, which double in length. Short wins are looked for alike. A long one
 * is nearly always that of the leader, the side that is a move ahead, so it gets most of the long
 * turns. The efforts of the two searches are no guide, as each grows with the work done on it. */
#include "games/threats/duel.h"

#include <float.h>
#include <string.h>

#include "games/threats/search.h"

enum {
    FIRST_TURN = 1 << 6,
    LONGEST_EQUAL_TURN = 1 << 16,
    LONGEST_TURN = 1 << 20,
    LEADER_SHARE = 8
};

/* A lighter lemma is about as quick to find again as to read. */
static const float WEIGHT_WORTH_KEEPING = 100;

typedef struct {
    const Ground *ground;
    ThreatSearch *search; /* NULL until it is needed */
    ThreatResult result;
} Attack;

struct Duel {
    Board board;
    ThreatWeights weights;
    Budget *budget;
    size_t most_bytes; /* for either attack; it is rare that both need much */
    Colour leader;
    Colour kept; /* whose lemmas are written while nobody has won */
    Attack attacks[2];
};

static void find_stones(const Board *board, Colour colour, CellSet stones) {
    memset(stones, 0, sizeof(CellSet));
    for (int cell = 0; cell < board_size(board); cell++) {
        if (board->cells[cell] == colour) {
            add_member(stones, cell);
        }
    }
}

static bool open_attack(Duel *duel, Colour attacker, const CellSet fixed) {
    Attack *attack = &duel->attacks[attacker];
    attack->ground = ground_open(&duel->board, fixed, duel->budget);
    if (attack->ground != NULL) {
        attack->search =
            threat_search_open(attack->ground, &duel->weights, duel->most_bytes, duel->budget);
    }
    return attack->search != NULL;
}

static Colour leader_of(const Board *board) {
    int lead = 0;
    for (int cell = 0; cell < board_size(board); cell++) {
        lead += (board->cells[cell] == board->turn) - (board->cells[cell] == opponent(board->turn));
    }
    return lead >= 0 ? board->turn : opponent(board->turn);
}

Duel *duel_open(const Board *board, const ThreatWeights *weights, Budget *budget) {
    Duel *duel = budget_take(budget, 1, sizeof(Duel));
    if (duel != NULL) {
        duel->board = *board;
        duel->weights = *weights;
        duel->budget = budget;
        duel->leader = duel->kept = leader_of(board);
        duel->most_bytes = memory_left(&budget->memory) / 8 * 7;
    }
    return duel;
}

/* A proof may go on in any image of a lemma, so the board may be the image of one of these. */
static void add_images_for(Lemmas *lemmas, int stones) {
    const Ground *ground = lemmas->ground;
    for (LemmaNumber number = lemmas->count; number > 0 && lemmas_grow(lemmas); number--) {
        const uint64_t *own = claim_stones(ground, lemma_at(lemmas, number)->claim, ATTACKER);
        if (count_members(own, ground->cell_words) == stones) {
            lemmas_add_images(lemmas, number);
        }
    }
}

bool duel_read(Duel *duel, ProofText text) {
    Colour attacker = WHITE;
    CellSet fixed;
    if (!proof_read_head(&text, &duel->board, &attacker, fixed)) {
        return false;
    }
    for (Members stone = members_of(fixed, MAX_CELL_WORDS); next_member(&stone);) {
        if (duel->board.cells[stone.number] != opponent(attacker)) {
            return false;
        }
    }
    if (!open_attack(duel, attacker, fixed)) {
        return false;
    }
    duel->kept = attacker;
    Lemmas *lemmas = threat_search_lemmas(duel->attacks[attacker].search);
    if (!proof_read_lemmas(&text, lemmas)) {
        return false;
    }
    CellSet stones;
    find_stones(&duel->board, attacker, stones);
    add_images_for(lemmas, count_members(stones, MAX_CELL_WORDS));
    return true;
}

static void run_attack(Duel *duel, const Board *board, Colour attacker, uint64_t nodes) {
    Attack *attack = &duel->attacks[attacker];
    CellSet fixed;
    find_stones(&duel->board, opponent(attacker), fixed);
    if (!board->is_exact) {
        memset(fixed, 0, sizeof fixed);
    }
    if (attack->search == NULL && !open_attack(duel, attacker, fixed)) {
        return;
    }
    CellSet attackers;
    CellSet defenders;
    find_stones(board, attacker, attackers);
    find_stones(board, opponent(attacker), defenders);
    Fight root;
    fight_set_up(attack->ground, attackers, defenders, &root);
    Role turn = board->turn == attacker ? ATTACKER : DEFENDER;
    attack->result = threat_search_run(attack->search, &root, turn, nodes);
}

static uint64_t turn_of(const Duel *duel, Colour attacker, uint64_t length) {
    bool lags = attacker != duel->leader && length > LONGEST_EQUAL_TURN &&
                duel->attacks[duel->leader].result.status == THREATS_UNFINISHED;
    return lags ? length / LEADER_SHARE : length;
}

bool duel_is_unfinished(const Duel *duel) {
    ThreatStatus white = duel->attacks[WHITE].result.status;
    ThreatStatus black = duel->attacks[BLACK].result.status;
    return white != THREATS_WIN && black != THREATS_WIN &&
           (white == THREATS_UNFINISHED || black == THREATS_UNFINISHED);
}

SolverAnswer duel_answer(Duel *duel, Move opening, uint64_t most_nodes) {
    Board board = board_after(&duel->board, opening);
    if (opening != NO_MOVE && completes_line(&board, opening)) {
        return (SolverAnswer){.outcome = LOSS, .move = NO_MOVE};
    }
    duel->attacks[WHITE].result = duel->attacks[BLACK].result =
        (ThreatResult){.status = THREATS_UNFINISHED};
    uint64_t spent = 0;
    for (uint64_t length = FIRST_TURN; duel_is_unfinished(duel) && spent < most_nodes;
         length *= length < LONGEST_TURN ? 2 : 1) {
        for (int i = 0; i < 2; i++) {
            Colour attacker = i == 0 ? board.turn : opponent(board.turn);
            const ThreatResult *result = &duel->attacks[attacker].result;
            if (result->status == THREATS_UNFINISHED && !budget_stopped(duel->budget)) {
                uint64_t nodes = turn_of(duel, attacker, length);
                run_attack(duel, &board, attacker, nodes);
                spent += nodes;
            }
            if (result->status == THREATS_WIN) {
                return (SolverAnswer){.outcome = i == 0 ? WIN : LOSS, .move = result->move};
            }
        }
        if (budget_stopped(duel->budget)) {
            break;
        }
    }
    bool lacked_room = duel->attacks[WHITE].result.status == THREATS_NO_ROOM ||
                       duel->attacks[BLACK].result.status == THREATS_NO_ROOM;
    if (lacked_room && !duel_is_unfinished(duel)) {
        budget_stop(duel->budget, STOP_MEMORY);
    }
    return (SolverAnswer){.outcome = UNKNOWN, .move = NO_MOVE};
}

void duel_write(Duel *duel, ProofWriter *write, void *context) {
    Colour other = opponent(duel->kept);
    Colour attacker = duel->attacks[other].result.status == THREATS_WIN ? other : duel->kept;
    const Attack *attack = &duel->attacks[attacker];
    if (attack->search != NULL) {
        Lemmas *lemmas = threat_search_lemmas(attack->search);
        bool has_won = attack->result.status == THREATS_WIN;
        lemmas_mark(lemmas, attack->result.lemmas, has_won ? FLT_MAX : WEIGHT_WORTH_KEEPING);
        proof_write(lemmas, attacker, write, context);
    }
}
