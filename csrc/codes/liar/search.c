/* The search asks whether a state fits in so many guesses. */
#include "codes/liar/search.h"

#include <string.h>

#include "codes/liar/weights.h"

enum {
    MOST_GUESSES = 64,
    /* On a state of at most this many suspects for each guess left, guessing one of them often
       fits. */
    ROOMY = 4,
    LAST_WIDTH = 256,
};

static bool is_halted(const Liar *liar) {
    return budget_stopped(liar->budget) || liar->work >= liar->pause_at;
}

/* The state after an answer. It lies in scratch. */
static State state_after(Liar *liar, const State *state, size_t column, int answer) {
    uint32_t length = list_length(liar, state);
    Member *list = scratch_take(&liar->scratch, 2 * (size_t)length, sizeof *list);
    Member *next = list;
    Member *doubted = list + length; /* those of the group before, waiting to be merged in */
    Member *doubted_end = doubted;
    const Member *old = state->list;
    for (int used = 0; used <= liar->lies; used++, old++) {
        const Member *waiting_end = doubted_end;
        for (; *old != SEPARATOR; old++) {
            Cell truth = liar->table[*old * liar->stride + column];
            if (truth == answer) {
                while (doubted < waiting_end && *doubted < *old) {
                    *next++ = *doubted++;
                }
                *next++ = *old;
            } else if (truth != WINNING_ANSWER) {
                *doubted_end++ = *old;
            }
        }
        while (doubted < waiting_end) {
            *next++ = *doubted++;
        }
        *next++ = SEPARATOR;
    }
    liar->work += length;
    return (State){list, (uint32_t)(next - list - liar->lies - 1), state->parts, state->symmetry};
}

static bool find_guess(Liar *liar, State state, int guesses, size_t *column);

static Symmetry symmetry_past(Liar *liar, const State *state, size_t column) {
    Relabelling *room = scratch_take(&liar->scratch, state->symmetry->count, sizeof *room);
    return symmetry_after(liar->problem->rules, state->symmetry,
                          liar->problem->guesses->codes[column], room);
}

/* Whether every branch of a guess fits. An answer that is no suspect's own leaves a part of any
 * other branch, and needs no trying. The fullest branches go first, since they are the likeliest to
 * fail. */
static bool guess_fits(Liar *liar, const State *state, size_t column, int guesses) {
    int answers = liar->problem->rules->answers;
    uint32_t fullness[CELL_ANSWERS];
    memset(fullness, 0, (size_t)answers * sizeof *fullness);
    for (int used = 0, i = 0; used <= liar->lies; i++) {
        if (state->list[i] == SEPARATOR) {
            used++;
        } else {
            fullness[liar->table[state->list[i] * liar->stride + column]] +=
                used < liar->lies ? 16 : 1;
        }
    }
    Scratch mark = liar->scratch;
    Symmetry symmetry = symmetry_past(liar, state, column);
    bool fits = true;
    while (fits) {
        int fullest = 1;
        for (int answer = 2; answer < answers; answer++) {
            fullest = fullness[answer] > fullness[fullest] ? answer : fullest;
        }
        if (fullness[fullest] == 0) {
            break;
        }
        fullness[fullest] = 0;
        Scratch before = liar->scratch;
        State branch = state_after(liar, state, column, fullest);
        branch.symmetry = &symmetry;
        size_t next = 0;
        fits = find_guess(liar, branch, guesses - 1, &next);
        liar->scratch = before;
    }
    liar->scratch = mark;
    return fits;
}

/* The column of the suspect that can excuse the most lies. */
static size_t first_suspect(const Liar *liar, const State *state) {
    const Member *first = state->list;
    while (*first == SEPARATOR) {
        first++;
    }
    return list_find(liar->problem->guesses, liar->problem->secrets->codes[*first]);
}

/* Whether a guess gives all suspects one answer, and so can leave the state as it is. */
static bool is_idle(const Liar *liar, const State *state, size_t column) {
    int answer = -1;
    for (uint32_t i = 0; i < list_length(liar, state); i++) {
        int own = state->list[i] == SEPARATOR ? answer
                                              : liar->table[state->list[i] * liar->stride + column];
        if (answer >= 0 && own != answer) {
            return false;
        }
        answer = own;
    }
    return true;
}

static bool try_guesses(Liar *liar, State *state, int guesses, size_t *column) {
    /* With two guesses left, a suspect that can excuse a lie is in every branch unless it is
     * guessed. */
    bool is_forced = guesses == 2 && state->list[0] != SEPARATOR && liar->lies > 0;
    if (is_forced || state->suspects <= (uint32_t)(ROOMY * guesses)) {
        *column = first_suspect(liar, state);
        bool fits = guess_fits(liar, state, *column, guesses);
        if (fits || is_forced) {
            return fits;
        }
    }
    state_open_rows(liar, state);
    if (state_is_too_heavy(liar, state, guesses)) {
        return false;
    }
    Scratch mark = liar->scratch;
    Option *options = scratch_take(&liar->scratch, liar->problem->guesses->count, sizeof *options);
    size_t count = state_list_options(liar, state, guesses, options);
    count = liar->width == EXHAUSTIVE ? count : smaller(count, (size_t)liar->width);
    bool fits = false;
    for (size_t i = 0; i < count && !fits && !is_halted(liar); i++) {
        *column = options[i].column;
        fits = !is_idle(liar, state, *column) && guess_fits(liar, state, *column, guesses);
    }
    liar->scratch = mark;
    return fits;
}

/* Whether the state fits, and if so by which guess. A "no" is a proof only at the exhaustive width,
 * and only if the search has not halted. */
static bool find_guess(Liar *liar, State state, int guesses, size_t *column) {
    if (state.suspects <= 2 || guesses < 2) {
        *column = first_suspect(liar, &state);
        return state.suspects <= (uint32_t)guesses;
    }
    if (is_halted(liar) || state_is_too_heavy(liar, &state, guesses)) {
        return false;
    }
    CacheKey key =
        key_new((Secrets){.members = state.list, .size = list_length(liar, &state)}, guesses);
    Knowledge known;
    if (cache_find(liar->cache, &key, liar->width, &known) &&
        (known.upper == 0 || known.lower == UNREACHABLE)) {
        *column = (size_t)known.guess;
        return known.upper == 0;
    }
    bool fits = try_guesses(liar, &state, guesses, column);
    if (fits || !is_halted(liar)) {
        Cost cost = fits ? 0 : UNREACHABLE;
        known = (Knowledge){
            .lower = cost, .upper = cost, .guess = *column, .width = (uint16_t)liar->width};
        cache_store(liar->cache, &key, &known);
    }
    return fits;
}

/* Writes the strategy that starts with a guess that fits, at tree node `index`. */
static void read_out(Liar *liar, const State *state, size_t column, int guesses, uint32_t index) {
    const Rules *rules = liar->problem->rules;
    Code guess = liar->problem->guesses->codes[column];
    TreeNode *node = &liar->draft.nodes[index];
    node->guess = guess;
    for (uint32_t i = 0; i < list_length(liar, state); i++) {
        node->wins |=
            state->list[i] != SEPARATOR && liar->problem->secrets->codes[state->list[i]] == guess;
    }
    if (state->suspects == 1 && node->wins) {
        return;
    }
    size_t counts[CELL_ANSWERS];
    list_partition(rules, &liar->every_secret, guess, counts);
    Scratch mark = liar->scratch;
    Symmetry symmetry = symmetry_past(liar, state, column);
    for (int answer = 1; answer < rules->answers && budget_spend(liar->budget, 0); answer++) {
        Scratch before = liar->scratch;
        State branch = counts[answer] > 0 ? state_after(liar, state, column, answer) : (State){0};
        branch.symmetry = &symmetry;
        size_t next = 0;
        if (branch.suspects > 0 && liar->draft.count == liar->tree_room) {
            budget_stop(liar->budget, STOP_MEMORY);
        } else if (branch.suspects > 0 && find_guess(liar, branch, guesses - 1, &next)) {
            read_out(liar, &branch, next, guesses - 1,
                     tree_add(&liar->draft, index, (Answer)answer));
        }
        liar->scratch = before;
    }
    liar->scratch = mark;
}

/* Searches from the root for at most so much work, and takes over a tree or a proved bound. */
static void ask(Liar *liar, const State *root, uint32_t guesses, int width, uint64_t work,
                Solution *best) {
    const Problem *problem = liar->problem;
    liar->width = width;
    liar->pause_at = work == UINT64_MAX ? work : liar->work + work;
    size_t column = list_find(problem->guesses, problem->first_guess);
    bool fits = problem->first_guess != NO_CODE ? guess_fits(liar, root, column, (int)guesses)
                                                : find_guess(liar, *root, (int)guesses, &column);
    if (!fits) {
        best->least_worst =
            width == EXHAUSTIVE && !is_halted(liar) ? guesses + 1 : best->least_worst;
        return;
    }
    /* What the cache has forgotten is known to fit, so an exhaustive search finds it again. */
    liar->width = EXHAUSTIVE;
    liar->pause_at = UINT64_MAX;
    liar->draft.count = 0;
    read_out(liar, root, column, (int)guesses, tree_add(&liar->draft, 0, 0));
    if (!budget_stopped(liar->budget)) {
        Tree old = best->tree;
        best->tree = liar->draft;
        liar->draft = old;
    }
}

/* The most guesses that a better tree may take; and shows the bounds as progress. */
static uint32_t next_worst(Liar *liar, const Solution *best, uint32_t most) {
    uint32_t worst = tree_figures(&best->tree, liar->problem).worst;
    liar->budget->progress.lower = best->least_worst;
    liar->budget->progress.upper = worst > 0 ? (int64_t)worst : PROGRESS_UNKNOWN;
    return worst > 0 ? worst - 1 : most;
}

/* A first tree from the narrowest beam. Then beams of doubling width look for a better one, and
 * take turns with the proof, until the widest has failed. */
static void close_in(Liar *liar, const State *root, uint32_t most, Solution *best) {
    Budget *budget = liar->budget;
    for (uint32_t guesses = 1; guesses <= most && best->tree.count == 0 && !budget_stopped(budget);
         guesses++) {
        ask(liar, root, guesses, 1, UINT64_MAX, best);
    }
    for (int width = 2;
         !budget_stopped(budget) && best->least_worst <= next_worst(liar, best, most);) {
        uint32_t least = best->least_worst;
        uint32_t aim = next_worst(liar, best, most);
        ask(liar, root, least, EXHAUSTIVE, width > LAST_WIDTH ? UINT64_MAX : liar->work + 1, best);
        if (best->least_worst == least && next_worst(liar, best, most) == aim &&
            width <= LAST_WIDTH) {
            ask(liar, root, aim, width, UINT64_MAX, best);
            width *= next_worst(liar, best, most) == aim ? 2 : 1;
        }
    }
}

/* Takes the memory and fills the table. Returns false if the budget stops. */
static bool equip(Liar *liar, size_t steps, Solution *best) {
    const Problem *problem = liar->problem;
    const Rules *rules = problem->rules;
    Budget *budget = liar->budget;
    size_t length = problem->secrets->count + MAX_LIES + 1;
    size_t level_bytes = problem->guesses->count * sizeof(Option) + 2 * length * sizeof(Member) +
                         problem->symmetry.count * sizeof(Relabelling) + 4 * CACHE_LINE;
    liar->stride = round_up(problem->guesses->count, SPAN) + BLOCK;
    liar->table = budget_take(budget, problem->secrets->count, liar->stride);
    liar->rows = budget_take(budget, length, sizeof(Cell *));
    liar->loads = budget_take(budget, (size_t)rules->answers, sizeof *liar->loads);
    liar->scratch.top = budget_take(budget, MOST_GUESSES + 2 + steps, level_bytes);
    void *tally = budget_take(budget, 1, tally_bytes(rules->answers));
    void *room = budget_take(budget, 1, list_bytes(rules, (size_t)rules->secret_count));
    liar->tree_room = smaller(memory_left(&budget->memory) / 4 / sizeof(TreeNode), INT32_MAX) + 1;
    liar->draft.nodes = budget_take(budget, liar->tree_room, sizeof(TreeNode));
    best->tree.nodes = budget_take(budget, liar->tree_room, sizeof(TreeNode));
    liar->cache = cache_new(budget, memory_left(&budget->memory), false);
    if (budget_stopped(budget)) {
        return false;
    }
    liar->tally = tally_at(tally, rules->answers);
    liar->every_secret = list_at(rules, room, (size_t)rules->secret_count);
    for (size_t i = 0; i < problem->secrets->count && budget_spend(budget, 0); i++) {
        list_score_row(rules, problem->secrets->codes[i], problem->guesses,
                       liar->table + i * liar->stride);
    }
    return list_every_code(rules, true, budget, &liar->every_secret) && !budget_stopped(budget);
}

/* The state after the steps. It lies in scratch. */
static State root_state(Liar *liar, const LiarGoal *goal, Symmetry *symmetry) {
    const Problem *problem = liar->problem;
    size_t size = problem->secrets->count;
    Member *list = scratch_take(&liar->scratch, size + MAX_LIES + 1, sizeof *list);
    for (size_t i = 0; i < size + MAX_LIES + 1; i++) {
        list[i] = i < size ? (Member)i : SEPARATOR;
    }
    State state = {list, (uint32_t)size, (unsigned)problem->rules->answers - 1, symmetry};
    *symmetry = problem->symmetry;
    for (const Step *step = goal->steps; step < goal->steps + goal->step_count; step++) {
        size_t column = list_find(problem->guesses, step->guess);
        *symmetry = symmetry_past(liar, &state, column);
        state = state_after(liar, &state, column, step->answer);
    }
    return state;
}

Solution solve_with_lies(const Problem *problem, LiarGoal goal, Budget *budget) {
    Liar liar = {.problem = problem, .budget = budget, .lies = goal.lies};
    Solution best = {.least_worst = 1};
    if (problem->secrets->count + MAX_LIES >= MAX_MEMBERS) {
        budget_stop(budget, STOP_LIMIT);
    }
    if (budget_stopped(budget) || !equip(&liar, goal.step_count, &best)) {
        return best;
    }
    Symmetry symmetry;
    State root = root_state(&liar, &goal, &symmetry);
    if (root.suspects == 0) {
        return (Solution){0};
    }
    budget->best = &best;
    bool is_capped = goal.max_guesses == 0 || goal.max_guesses > MOST_GUESSES;
    close_in(&liar, &root, is_capped ? MOST_GUESSES : goal.max_guesses, &best);
    if (best.tree.count == 0 && is_capped) {
        budget_stop(budget, STOP_LIMIT);
    }
    return best;
}
