/* A depth-first proof-number search that has proof numbers only, as it never disproves. They are
 * guesses at the size of a proof, called efforts. The attacker follows its cheapest move until
 * another seems cheaper. The defender keeps to its likeliest reply until that is beaten.
 *
 * Where the attacker has made no plain threat, the defender first passes. The lemma that beats the
 * pass also beats every reply outside its zone, and so does each later lemma. */
#include "games/threats/search.h"

#include "games/proof/problem.h"
#include "games/threats/guess.h"

enum {
    MOST_PLIES = 128,
    VISITS_PER_POLL = 256,
    LEMMAS_TO_TRY = 16, /* that were proved against other stones of the defender */
    FEW_STONES = 3,     /* a lemma with no more stones of the attacker gets its images */
};

static const float HOPELESS = 1e30F;
static const float HUGE_EFFORT = 1e28F;

/* An undecided position, as the cache keeps it. All but `options` is for the defender's turn. */
typedef struct {
    Options options;
    LemmaList premises; /* those that beat some of its replies, */
    uint32_t edition;   /* the edition of the lemmas in which the list has that number, */
    int open;           /* and how many replies they leave */
    float work;         /* the nodes that it has taken */
} ThreatNode;

_Static_assert(sizeof(ThreatNode) % 8 == 0, "the cache needs records of whole words");

struct ThreatSearch {
    const Ground *ground;
    Budget *budget;
    uint64_t nodes;
    uint64_t counted_nodes; /* those that the budget knows of */
    uint64_t last_node;     /* of this run */
    int visits_to_poll;
    bool must_return;
    Guide guide;
    Lemmas lemmas;
    GameCache undecided;
    Move attacks[MOST_PLIES + 1]; /* the attacker's last move before each position of the path */
    Fight path[MOST_PLIES + 1];
};

/* What a visit has found. */
typedef struct {
    bool is_won;
    uint32_t proof; /* then a lemma; or with the defender to move, the list that covers it */
    float effort;   /* or else this, which is 0 if the search had to return before it could guess */
} Finding;

static Finding undecided(float effort) {
    return (Finding){.effort = effort};
}

static Finding proved(uint32_t proof) {
    return (Finding){.is_won = true, .proof = proof};
}

static float capped(float effort, float most) {
    return effort < most ? effort : most;
}

static PositionKey key_of(const Fight *fight, Role turn) {
    return (PositionKey){{fight->hashes[ATTACKER], fight->hashes[DEFENDER]}, turn};
}

static void poll(ThreatSearch *search) {
    search->visits_to_poll = VISITS_PER_POLL;
    search->must_return = !budget_spend(search->budget, search->nodes - search->counted_nodes) ||
                          search->nodes >= search->last_node || search->must_return;
    search->counted_nodes = search->nodes;
    game_cache_grow(&search->undecided);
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

static bool goes_on(const ThreatSearch *search, Tally tally, float limit) {
    return (tally.effort == 0 || tally.effort < capped(limit, HOPELESS)) && !search->must_return;
}

/* The effort of the best option at which its node would reach a limit, or choose another. An
 * option that has no effort yet is only looked at, unless it is forced. */
static float limit_for_option(const ThreatWeights *weights, const Options *options, Tally tally,
                              float limit) {
    float now = options->efforts[tally.best];
    if (now == 0) {
        return options->count == 1 ? limit / (1 + weights->step) : 0;
    }
    float allowed =
        capped(now * capped(limit / tally.effort, HUGE_EFFORT / now), tally.switch_effort);
    float least = now * (1 + weights->least_rise);
    return allowed > least ? allowed : least;
}

static Tally tally_attacks(const ThreatWeights *weights, const Options *options) {
    Tally tally = {.effort = HOPELESS};
    float second = HOPELESS;
    for (int i = 0; i < options->count; i++) {
        float effort = options->efforts[i];
        float doubt = 1 + weights->doubt_per_rank * (float)i;
        effort = effort < HOPELESS ? capped(effort * doubt, HUGE_EFFORT) : HOPELESS;
        second = capped(second, effort < tally.effort ? tally.effort : effort);
        tally.best = effort < tally.effort ? i : tally.best;
        tally.effort = capped(tally.effort, effort);
    }
    float doubt = 1 + weights->doubt_per_rank * (float)tally.best;
    tally.switch_effort = second / doubt * (1 + weights->patience);
    return tally;
}

static Tally tally_defences(const ThreatWeights *weights, const ThreatNode *node) {
    float effort = node->options.efforts[0];
    if (effort == 0 || effort >= HOPELESS) {
        return (Tally){.effort = effort};
    }
    if (node->options.cells[0] == NO_MOVE) {
        effort *= weights->pass;
    } else if (node->open > 1) {
        float others = rough_exp2(weights->reply_power * rough_log2((float)node->open - 1));
        effort *= 1 + weights->other_replies * others;
    }
    effort = effort * (1 + weights->step) + weights->work * node->work;
    return (Tally){capped(effort, HUGE_EFFORT), 0, HOPELESS};
}

/* Lists the replies that a cover leaves open, in the order that they had while any of them last. */
static void list_defences(ThreatSearch *search, const Fight *fight, const Cover *cover, Move killer,
                          ThreatNode *node) {
    int words = search->ground->cell_words;
    Options *options = &node->options;
    node->open = count_members(cover->open, words);
    if (!cover->has_threat || node->open == 1) {
        *options = only_option(cover->has_threat ? first_member(cover->open, words) : NO_MOVE);
        return;
    }
    int kept = 0;
    for (int i = 0; i < options->count; i++) {
        int16_t cell = options->cells[i];
        options->cells[kept] = cell;
        kept += cell != NO_MOVE && has_member(cover->open, cell);
    }
    options->count = kept;
    options->efforts[0] = 0;
    if (kept == 0 && node->open > 0) {
        guess_defences(&search->guide, fight, cover->open, killer, options);
    }
}

/* Takes in the lemma that beats a reply. Returns false if it does not fit the node, which takes two
 * positions with one hash. */
static bool adopt(ThreatSearch *search, const Fight *fight, LemmaNumber number, ThreatNode *node) {
    Lemmas *lemmas = &search->lemmas;
    const Lemma *lemma = lemma_at(lemmas, number);
    Cover cover;
    if (!lemmas_cover(lemmas, fight, node->premises, &cover) ||
        !cover_add(search->ground, fight, lemma->claim, &cover)) {
        return false;
    }
    node->premises = lemmas_link(lemmas, number, node->premises);
    list_defences(search, fight, &cover, lemma->move, node);
    return true;
}

static Finding attack(ThreatSearch *search, int depth, float limit);

/* Works on the position at a depth, with the defender to move, until its effort reaches a limit. */
static Finding defend(ThreatSearch *search, int depth, float limit) {
    const ThreatWeights *weights = &search->guide.weights;
    const Fight *fight = &search->path[depth];
    PositionKey key = key_of(fight, DEFENDER);
    uint64_t nodes_before = search->nodes;
    ThreatNode node;
    if (!game_cache_find(&search->undecided, &key, &node) ||
        node.edition != search->lemmas.edition) {
        node = (ThreatNode){.edition = search->lemmas.edition};
        search->nodes++;
        Cover cover;
        if (!cover_begin(search->ground, fight, &cover)) {
            return undecided(HOPELESS);
        }
        if (cover_is_whole(search->ground, &cover)) {
            return proved(NO_LEMMAS);
        }
        if (depth + 1 >= MOST_PLIES || is_empty_set(cover.open, search->ground->cell_words)) {
            return undecided(HOPELESS);
        }
        list_defences(search, fight, &cover, NO_MOVE, &node);
    }
    Tally tally = tally_defences(weights, &node);
    while (node.open > 0 && goes_on(search, tally, limit)) {
        fight_play(search->ground, fight, DEFENDER, node.options.cells[0],
                   &search->path[depth + 1]);
        search->attacks[depth + 1] = search->attacks[depth];
        uint64_t nodes = search->nodes;
        Finding found =
            attack(search, depth + 1, limit_for_option(weights, &node.options, tally, limit));
        node.work += (float)(search->nodes - nodes);
        if (!found.is_won) {
            node.options.efforts[0] = found.effort > 0 ? found.effort : node.options.efforts[0];
        } else if (has_room(search) && !adopt(search, fight, found.proof, &node)) {
            node.options.efforts[0] = HOPELESS;
        }
        tally = tally_defences(weights, &node);
    }
    game_cache_put(&search->undecided, &key, &node, search->nodes - nodes_before);
    return node.open == 0 ? proved(node.premises) : undecided(tally.effort);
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

/* The same with the attacker to move. Next to the root it tries every lemma, so that a proof that
 * has been read is sure to be used. */
static Finding attack(ThreatSearch *search, int depth, float limit) {
    const ThreatWeights *weights = &search->guide.weights;
    const Fight *fight = &search->path[depth];
    if (--search->visits_to_poll <= 0) {
        poll(search);
    }
    Move hint = NO_MOVE;
    LemmaNumber lemma =
        lemmas_find(&search->lemmas, fight, depth <= 1 ? INT32_MAX : LEMMAS_TO_TRY, &hint);
    if (lemma != NO_LEMMA) {
        return proved(lemma);
    }
    PositionKey key = key_of(fight, ATTACKER);
    uint64_t nodes_before = search->nodes;
    ThreatNode node = {0};
    Options *options = &node.options;
    if (!game_cache_find(&search->undecided, &key, &node)) {
        search->nodes++;
        guess_attacks(&search->guide, fight, search->attacks[depth], hint, options);
    }
    Tally tally = tally_attacks(weights, options);
    while (goes_on(search, tally, limit)) {
        Move move = search->attacks[depth + 1] = options->cells[tally.best];
        fight_play(search->ground, fight, ATTACKER, move, &search->path[depth + 1]);
        Finding found = defend(search, depth + 1, limit_for_option(weights, options, tally, limit));
        if (!found.is_won) {
            options->efforts[tally.best] =
                found.effort > 0 ? found.effort : options->efforts[tally.best];
        } else if (has_room(search)) {
            lemma = record_win(search, fight, move, found.proof);
            if (lemma != NO_LEMMA) {
                return proved(lemma);
            }
            options->efforts[tally.best] = HOPELESS; /* two positions had one hash */
        }
        tally = tally_attacks(weights, options);
    }
    game_cache_put(&search->undecided, &key, &node, search->nodes - nodes_before);
    return undecided(tally.effort);
}

ThreatSearch *threat_search_open(const Ground *ground, const ThreatWeights *weights,
                                 size_t most_bytes, Budget *budget) {
    ThreatSearch *search = budget_take(budget, 1, sizeof(ThreatSearch));
    if (search == NULL || !lemmas_open(&search->lemmas, ground, most_bytes / 4 * 3, budget) ||
        !game_cache_open(&search->undecided, budget, sizeof(ThreatNode), most_bytes / 5)) {
        return NULL;
    }
    search->ground = ground;
    search->budget = budget;
    search->attacks[0] = NO_MOVE;
    guide_open(&search->guide, ground, weights);
    return search;
}

Lemmas *threat_search_lemmas(ThreatSearch *search) {
    return &search->lemmas;
}

/* A list that covers the root belongs to no lemma, so it is checked here. */
static ThreatResult result_of(ThreatSearch *search, Role turn, Finding found) {
    Lemmas *lemmas = &search->lemmas;
    if (!found.is_won) {
        ThreatStatus status = found.effort < HOPELESS ? THREATS_UNFINISHED : THREATS_RUN_OUT;
        return (ThreatResult){status, NO_MOVE, NO_LEMMAS};
    }
    if (turn == ATTACKER) {
        return (ThreatResult){THREATS_WIN, lemma_at(lemmas, found.proof)->move,
                              lemmas_link(lemmas, found.proof, NO_LEMMAS)};
    }
    Cover cover;
    bool is_covered = lemmas_cover(lemmas, search->path, found.proof, &cover) &&
                      cover_is_whole(search->ground, &cover);
    return (ThreatResult){is_covered ? THREATS_WIN : THREATS_RUN_OUT, NO_MOVE, found.proof};
}

ThreatResult threat_search_run(ThreatSearch *search, const Fight *root, Role turn,
                               uint64_t most_nodes) {
    CellSet finishers;
    if (turn == ATTACKER && find_finishers(search->ground, root, ATTACKER, finishers) > 0) {
        return (ThreatResult){THREATS_WIN, first_member(finishers, MAX_CELL_WORDS), NO_LEMMAS};
    }
    fight_play(search->ground, root, turn, NO_MOVE, search->path);
    search->last_node = search->nodes + most_nodes;
    Finding found;
    do {
        if (!lemmas_make_room(&search->lemmas)) {
            return (ThreatResult){THREATS_NO_ROOM, NO_MOVE, NO_LEMMAS};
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
