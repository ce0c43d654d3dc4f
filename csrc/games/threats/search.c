/* A depth-first proof-number search that has proof numbers only, as it never disproves. They are
 * guesses at the size of a proof, called efforts. The attacker follows its cheapest move until
 * another seems cheaper. The defender follows its dearest reply, which is the likeliest to hold.
 *
 * Where the attacker has made no plain threat, the defender first passes. The lemma that beats the
 * pass also beats every reply outside its zone, and so does each later lemma. */
#include "games/threats/search.h"

#include <string.h>

#include "games/proof/problem.h"
#include "games/threats/guess.h"

enum {
    MOST_PLIES = 128,
    VISITS_PER_POLL = 512,
    FEW_STONES = 3, /* a lemma with no more stones of the attacker gets its images */
};

static const float HOPELESS = 1e30F;
static const float HUGE_EFFORT = 1e28F;
static const float LEAST_ALLOWANCE = 1.06F;
static const float PATIENCE = 1.43F;
static const float DOUBT_BY_LAG = 0.0425F;
static const float DOUBT_BY_RANK = 0.137F;
static const float OTHER_ATTACKS = 0.028F;
static const float PASS_FACTOR = 18.8F;
static const float UNSEEN_SHARE = 0.577F;
static const float UNSEEN_POWER = 0.387F;
static const float REPLIES_SEEN = 1.0F;
static const float STEP_FACTOR = 1.16F;
static const float WORK_SHARE = 0.0393F;
static const float FOUR_FACTOR = 1.12F;
static const float QUIET_SHARE = 0.366F;
static const float LEMMA_TRIES = 16.0F;

/* An undecided position, as the cache keeps it. */
typedef struct {
    Options options;
    LemmaList premises; /* with the defender to move: those that beat some of its replies, */
    uint32_t edition;   /* the edition of the lemmas in which the list has that number, */
    uint32_t open;      /* and how many replies they leave */
    uint32_t work;
    uint32_t kind;
} ThreatNode;

struct ThreatSearch {
    const Ground *ground;
    Budget *budget;
    uint64_t nodes;
    uint64_t counted_nodes; /* those that the budget knows of */
    uint64_t last_node;     /* of this run */
    int visits_to_poll;
    bool must_return;
    ShapeValues values;
    Lemmas lemmas;
    GameCache undecided;
    Move moves[MOST_PLIES + 2];
    Fight path[MOST_PLIES + 1];
};

/* What a visit has found: a lemma, with the attacker to move; or the list that covers a defence. */
typedef struct {
    bool is_won;
    uint32_t proof;
    float effort;
} Finding;

static float least(float a, float b) {
    return a < b ? a : b;
}

static float greatest(float a, float b) {
    return a > b ? a : b;
}

static Finding undecided(float effort) {
    return (Finding){.effort = effort};
}

static Finding proved(uint32_t proof) {
    return (Finding){.is_won = true, .proof = proof};
}

static PositionKey key_of(const Fight *fight, Role turn) {
    return (PositionKey){{fight->hashes[ATTACKER], fight->hashes[DEFENDER]}, turn};
}

static void poll(ThreatSearch *search) {
    search->visits_to_poll = VISITS_PER_POLL;
    search->must_return = !budget_spend(search->budget, search->nodes - search->counted_nodes) ||
                          search->nodes >= search->last_node || search->must_return ||
                          game_cache_is_crowded(&search->undecided);
    search->counted_nodes = search->nodes;
}

/* Whether another lemma may be made. If not, the search returns to the root to make room. */
static bool has_room(ThreatSearch *search) {
    bool is_full = lemmas_are_full(&search->lemmas);
    search->must_return = search->must_return || is_full;
    return !is_full;
}

/* Where a node stands, and which of its options is next. */
typedef struct {
    float effort;
    int best;
    float switch_effort; /* of that option, at which another would be chosen */
} Tally;

/* The effort of the best option at which its node would reach a limit, or choose another. */
static float limit_for_option(const Options *options, Tally tally, float limit) {
    float now = options->efforts[tally.best];
    if (now == 0) {
        return options->count == 1 ? limit / STEP_FACTOR : 0;
    }
    return greatest(
        least(now * least(limit / tally.effort, HUGE_EFFORT / now), tally.switch_effort),
        now * LEAST_ALLOWANCE);
}

static Tally tally_attacks(const Options *options) {
    float costs[2] = {HOPELESS, HOPELESS};
    float ease = 0;
    int best = 0;
    for (int i = 0; i < options->count; i++) {
        if (options->efforts[i] >= HOPELESS) {
            continue;
        }
        float doubt = rough_exp2(DOUBT_BY_LAG / 16 * (float)options->doubts[i]) *
                      (1 + DOUBT_BY_RANK * (float)i);
        float cost = least(options->efforts[i] * doubt, HUGE_EFFORT);
        if (cost == 0) {
            return (Tally){0, i, 0};
        }
        ease += 1 / cost;
        costs[1] = least(costs[1], greatest(costs[0], cost));
        best = cost < costs[0] ? i : best;
        costs[0] = least(costs[0], cost);
    }
    if (costs[0] >= HOPELESS) {
        return (Tally){HOPELESS, 0, 0};
    }
    float effort = 1 / (OTHER_ATTACKS * ease + (1 - OTHER_ATTACKS) / costs[0]);
    return (Tally){effort, best,
                   least(costs[1] / costs[0] * options->efforts[best], HUGE_EFFORT) * PATIENCE};
}

static Tally tally_defences(const ThreatNode *node) {
    const Options *options = &node->options;
    Tally tally = {.switch_effort = HOPELESS};
    int seen = 0;
    for (; seen < options->count && options->efforts[seen] > 0; seen++) {
        tally.effort += options->efforts[seen];
        tally.best = options->efforts[seen] > options->efforts[tally.best] ? seen : tally.best;
    }
    float dearest = options->efforts[tally.best];
    if (dearest >= HOPELESS) {
        return (Tally){HOPELESS, 0, 0};
    }
    if (seen < options->count && (float)seen < REPLIES_SEEN) {
        return (Tally){0, seen, 0};
    }
    if (options->cells[0] == NO_MOVE) {
        tally.effort *= PASS_FACTOR;
    } else if (node->open > (uint32_t)seen) {
        float unseen = (float)node->open - (float)seen;
        tally.effort += (node->kind == 0 ? QUIET_SHARE : UNSEEN_SHARE) * dearest *
                        rough_exp2(UNSEEN_POWER * rough_log2(unseen));
    }
    tally.effort = least((node->kind == 1 ? FOUR_FACTOR : STEP_FACTOR) * tally.effort +
                             WORK_SHARE * (float)node->work,
                         HUGE_EFFORT);
    return tally;
}

/* Lists the replies that a cover leaves open. Those that were listed before keep their efforts. */
static void list_defences(ThreatSearch *search, const Fight *fight, const Cover *cover,
                          ThreatNode *node) {
    const Ground *ground = search->ground;
    Options *options = &node->options;
    node->open = (uint32_t)count_members(cover->open, ground->cell_words);
    if (!cover->has_threat || node->open == 1) {
        Members reply = members_of(cover->open, ground->cell_words);
        Move cell = cover->has_threat && next_member(&reply) ? reply.number : NO_MOVE;
        *options = (Options){.cells = {(int16_t)cell}, .count = 1};
        return;
    }
    int kept = 0;
    for (int i = 0; i < options->count; i++) {
        if (options->cells[i] != NO_MOVE && has_member(cover->open, options->cells[i])) {
            options->cells[kept] = options->cells[i];
            options->efforts[kept++] = options->efforts[i];
        }
    }
    options->count = (uint16_t)kept;
    if (kept == 0) {
        guess_defences(
            ground, &search->values, fight, cover->open,
            node->premises
                ? lemma_at(&search->lemmas, search->lemmas.links[node->premises].lemma)->move
                : NO_MOVE,
            options);
    }
}

static Finding attack(ThreatSearch *search, int depth, float limit);

/* Works on the position at a depth, with the defender to move, until its effort reaches a limit. */
static Finding defend(ThreatSearch *search, int depth, float limit) {
    const Ground *ground = search->ground;
    const Fight *fight = &search->path[depth];
    Lemmas *lemmas = &search->lemmas;
    PositionKey key = key_of(fight, DEFENDER);
    uint64_t nodes_before = search->nodes;
    ThreatNode node;
    Cover cover;
    bool has_cover = false;
    if (!game_cache_find(&search->undecided, &key, &node) || node.edition != lemmas->edition) {
        node = (ThreatNode){.edition = lemmas->edition};
        search->nodes++;
        if (depth + 1 >= MOST_PLIES || !cover_begin(ground, fight, &cover)) {
            return undecided(HOPELESS);
        }
        if (cover_is_whole(ground, &cover)) {
            return proved(NO_LEMMAS);
        }
        has_cover = true;
        list_defences(search, fight, &cover, &node);
        node.kind = !cover.has_threat ? 0 : node.open == 1 ? 1 : 2;
    }
    Tally tally = tally_defences(&node);
    while (node.open > 0 && tally.effort < HOPELESS &&
           (tally.effort == 0 || tally.effort < limit) && !search->must_return) {
        fight_play(ground, fight, DEFENDER, node.options.cells[tally.best],
                   &search->path[depth + 1]);
        uint64_t nodes = search->nodes;
        Finding found = attack(search, depth + 1, limit_for_option(&node.options, tally, limit));
        node.work += (uint32_t)(search->nodes - nodes);
        if (!found.is_won) {
            node.options.efforts[tally.best] = found.effort;
        } else if (has_room(search)) {
            has_cover = has_cover || lemmas_cover(lemmas, fight, node.premises, &cover);
            if (!has_cover ||
                !cover_add(ground, fight, lemma_at(lemmas, found.proof)->claim, &cover)) {
                return undecided(HOPELESS); /* two positions had one hash */
            }
            node.premises = lemmas_link(lemmas, found.proof, node.premises);
            list_defences(search, fight, &cover, &node);
        }
        tally = tally_defences(&node);
    }
    game_cache_put(&search->undecided, &key, &node, search->nodes - nodes_before);
    return node.open == 0 && node.premises != NO_LEMMAS
               ? proved(node.premises)
               : undecided(node.open == 0 ? HOPELESS : tally.effort);
}

static LemmaNumber record_win(ThreatSearch *search, const Fight *fight, Move move,
                              LemmaList premises) {
    LemmaNumber lemma = lemmas_prove(&search->lemmas, fight, move, premises);
    if (lemma != NO_LEMMA &&
        count_members(fight->stones[ATTACKER], search->ground->cell_words) <= FEW_STONES) {
        lemmas_add_images(&search->lemmas, lemma);
    }
    return lemma;
}

/* The same with the attacker to move. */
static Finding attack(ThreatSearch *search, int depth, float limit) {
    const Fight *fight = &search->path[depth];
    if (--search->visits_to_poll <= 0) {
        poll(search);
    }
    Move hint = NO_MOVE;
    LemmaNumber lemma =
        lemmas_find(&search->lemmas, fight, depth <= 1 ? INT32_MAX : (int)LEMMA_TRIES, &hint);
    if (lemma != NO_LEMMA) {
        return proved(lemma);
    }
    PositionKey key = key_of(fight, ATTACKER);
    uint64_t nodes_before = search->nodes;
    ThreatNode node = {0};
    Options *options = &node.options;
    if (!game_cache_find(&search->undecided, &key, &node)) {
        search->nodes++;
        guess_attacks(search->ground, &search->values, fight,
                      depth >= 2 ? search->moves[depth - 2] : NO_MOVE, hint, options);
    }
    Tally tally = tally_attacks(options);
    while (tally.effort < HOPELESS && (tally.effort == 0 || tally.effort < limit) &&
           !search->must_return) {
        Move move = search->moves[depth] = options->cells[tally.best];
        fight_play(search->ground, fight, ATTACKER, move, &search->path[depth + 1]);
        Finding found = defend(search, depth + 1, limit_for_option(options, tally, limit));
        if (!found.is_won) {
            options->efforts[tally.best] = found.effort;
        } else if (has_room(search)) {
            lemma = record_win(search, fight, move, found.proof);
            if (lemma != NO_LEMMA) {
                return proved(lemma);
            }
            options->efforts[tally.best] = HOPELESS; /* two positions had one hash */
        }
        tally = tally_attacks(options);
    }
    game_cache_put(&search->undecided, &key, &node, search->nodes - nodes_before);
    return undecided(tally.effort);
}

ThreatSearch *threat_search_open(const Ground *ground, size_t most_bytes, Budget *budget) {
    ThreatSearch *search = budget_take(budget, 1, sizeof(ThreatSearch));
    if (search == NULL || !lemmas_open(&search->lemmas, ground, most_bytes / 2, budget) ||
        !game_cache_open(&search->undecided, budget, sizeof(ThreatNode), most_bytes / 2)) {
        return NULL;
    }
    search->ground = ground;
    search->budget = budget;
    value_shapes(&search->values);
    return search;
}

Lemmas *threat_search_lemmas(ThreatSearch *search) {
    return &search->lemmas;
}

static ThreatResult result_of(ThreatSearch *search, Role turn, Finding found) {
    if (!found.is_won) {
        ThreatStatus status = found.effort < HOPELESS ? THREATS_UNFINISHED : THREATS_RUN_OUT;
        return (ThreatResult){status, found.effort, NO_MOVE, NO_LEMMAS};
    }
    Lemmas *lemmas = &search->lemmas;
    if (turn == ATTACKER) {
        return (ThreatResult){THREATS_WIN, 0, lemma_at(lemmas, found.proof)->move,
                              lemmas_link(lemmas, found.proof, NO_LEMMAS)};
    }
    Cover cover;
    bool is_covered = lemmas_cover(lemmas, search->path, found.proof, &cover) &&
                      cover_is_whole(search->ground, &cover);
    return (ThreatResult){is_covered ? THREATS_WIN : THREATS_RUN_OUT, 0, NO_MOVE, found.proof};
}

ThreatResult threat_search_run(ThreatSearch *search, const Fight *root, Role turn,
                               uint64_t most_nodes) {
    CellSet finishers;
    if (turn == ATTACKER && find_finishers(search->ground, root, ATTACKER, finishers) > 0) {
        return (ThreatResult){THREATS_WIN, 0, first_member(finishers, MAX_CELL_WORDS), NO_LEMMAS};
    }
    fight_play(search->ground, root, turn, NO_MOVE, search->path);
    search->last_node = search->nodes + most_nodes;
    search->moves[0] = NO_MOVE;
    Finding found = undecided(HUGE_EFFORT);
    do {
        game_cache_grow(&search->undecided);
        lemmas_make_room(&search->lemmas);
        if (lemmas_are_full(&search->lemmas)) {
            break;
        }
        search->must_return = false;
        search->visits_to_poll = VISITS_PER_POLL;
        found = turn == ATTACKER ? attack(search, 0, HOPELESS) : defend(search, 0, HOPELESS);
    } while (!found.is_won && found.effort < HOPELESS && !budget_stopped(search->budget) &&
             search->nodes < search->last_node);
    budget_count(search->budget, search->nodes - search->counted_nodes);
    search->counted_nodes = search->nodes;
    return result_of(search, turn, found);
}
