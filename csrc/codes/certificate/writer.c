#include "codes/certificate/writer.h"

#include <string.h>

#include "codes/certificate/grid.h"
#include "codes/search/root.h"

/* The lemmas and floors get this part of the memory, and the search the rest. */
enum { MEMORY_SHARE = 4 };

/* One of the sets that a guess leaves. */
typedef struct {
    Secrets secrets;
    int left;
    Answer answer;
    Bound *bound;    /* once it has been looked up */
    uint32_t shown;  /* the bound that the certificate gives it so far */
    uint32_t proved; /* the bound that the search has for it */
    bool is_exact;
} Part;

typedef struct {
    Part *parts; /* those of over two secrets, the largest first */
    size_t count;
    int64_t missing; /* from the lemma's total */
} Split;

struct Writer {
    const Problem *problem;
    const Goal *goal;
    Budget *budget;
    Search *search;
    AnswerGrid grid;
    Store store;
    Lemma **waiting; /* by the size of their sets */
    Lemma *claim;
    bool is_false;

    /* For the lemma in hand. */
    AnswerTable allowed; /* its guesses */
    Code *allowed_room;
    Fanout fanout;
    uint32_t *floors; /* of its parts, by their size */
    Code *secrets;
    Code *cheap_guesses; /* those that the floors leave below its total */
    Candidate *cheap;    /* the same, with their columns */
    Orbits orbits;
    Code *history; /* the guesses that lead to it, and then the guess in hand */
    size_t turns;

    /* For the guess in hand. */
    Answer *answers; /* of the lemma's secrets */
    Census census;
    Member *sorted;
    Part *parts;
    Code *part_room; /* for the guesses that one part allows */
};

static bool is_working(Writer *writer) {
    return !writer->is_false && !budget_stopped(writer->budget);
}

/* Guesses left, as the search counts them. */
static int for_search(int left) {
    return left == ANY_NUMBER || left > UNLIMITED ? UNLIMITED : left;
}

/* The checker's floor, or less where the fanout overstates the parts. */
static uint32_t floor_of(Fanout fanout, uint32_t size, int left) {
    bool fits = capacity(fanout, for_search(left), size) == size;
    return fits ? (uint32_t)cost_floor(fanout, size) : NO_FLOOR;
}

static int one_fewer(int left) {
    return left == ANY_NUMBER ? ANY_NUMBER : left - 1;
}

static Split split_by(Writer *writer, const Bound *bound, size_t column) {
    const Problem *problem = writer->problem;
    Census *census = &writer->census;
    for (size_t i = 0; i < bound->size; i++) {
        writer->answers[i] =
            grid_answer(&writer->grid, &writer->allowed, bound->members[i], column);
    }
    census_take(census, writer->answers, bound->size);
    census_sort(census);
    Split split = {.parts = writer->parts, .missing = (int64_t)bound->total - bound->size};
    uint32_t *places = census->sizes; /* each size makes way for the start of its part */
    uint32_t first = 0;
    for (size_t i = 0; i < census->count; i++) {
        Answer answer = census->found[i];
        Secrets secrets = {.members = writer->sorted + first, .size = places[answer]};
        places[answer] = first;
        first += secrets.size;
        split.missing -= answer == WINNING_ANSWER ? 0 : writer->floors[secrets.size];
        if (secrets.size <= 2) {
            continue;
        }
        if (problem->is_hard) {
            secrets.demands = demands_after(problem->rules, bound->demands,
                                            writer->allowed.codes[column], answer);
        }
        size_t at = split.count++;
        for (; at > 0 && split.parts[at - 1].secrets.size < secrets.size; at--) {
            split.parts[at] = split.parts[at - 1];
        }
        split.parts[at] = (Part){.secrets = secrets,
                                 .left = one_fewer(bound->left),
                                 .answer = answer,
                                 .shown = writer->floors[secrets.size]};
    }
    for (size_t i = 0; i < bound->size; i++) {
        writer->sorted[places[writer->answers[i]]++] = bound->members[i];
    }
    return split;
}

static void show(Split *split, Part *part, uint32_t total) {
    split->missing -= (int64_t)total - part->shown;
    part->shown = total;
}

/* Gives the parts the bounds that they have already, and then the others their own floors. */
static void show_without_lemmas(Writer *writer, Split *split) {
    Store *store = &writer->store;
    for (size_t i = 0; i < split->count && split->missing > 0; i++) {
        Part *part = &split->parts[i];
        part->bound = *store_place(store, part->secrets, part->left);
        if (part->bound != NULL) {
            show(split, part, part->bound->total);
        }
    }
    for (size_t i = 0; i < split->count && split->missing > 0; i++) {
        Part *part = &split->parts[i];
        if (part->bound == NULL) {
            AnswerTable allowed = grid_allowed(&writer->grid, &writer->allowed,
                                               part->secrets.demands, writer->part_room);
            Fanout own = grid_fanout(&writer->grid, &allowed, part->secrets, writer->fanout);
            show(split, part, floor_of(own, part->secrets.size, part->left));
            part->bound = store_new_bound(store, part->secrets, part->left, part->shown);
            *store_place(store, part->secrets, part->left) = part->bound;
        }
    }
}

/* Asks the search to bring a part's bound up to `limit`. Returns by how much it rose. */
static int64_t ask(Writer *writer, Part *part, int64_t limit) {
    Subset subset = {part->secrets, writer->history, writer->turns + 1};
    uint32_t before = part->proved;
    uint32_t proved =
        search_lower_bound(writer->search, subset, for_search(part->left), (uint32_t)limit);
    part->proved = proved > before ? proved : before;
    part->is_exact = part->proved < limit;
    return part->proved - before;
}

/* Has the search prove bounds on the parts that make up what is missing; most are in its cache. A
 * bound well below a part's cost is far cheaper to prove, so each is asked only for a share. */
static void prove_parts(Writer *writer, Split *split, bool must_not_fit) {
    int64_t missing = split->missing;
    for (size_t i = 0; i < split->count; i++) {
        split->parts[i].proved = split->parts[i].shown;
        missing -= ask(writer, &split->parts[i], 0);
    }
    while (missing > 0 && is_working(writer)) {
        int64_t weight = 0;
        for (size_t i = 0; i < split->count; i++) {
            weight += split->parts[i].is_exact ? 0 : split->parts[i].secrets.size;
        }
        writer->is_false = weight == 0;
        for (size_t i = 0; i < split->count && missing > 0 && weight > 0; i++) {
            Part *part = &split->parts[must_not_fit ? i : split->count - 1 - i];
            if (!part->is_exact) {
                int64_t share = (missing * part->secrets.size + weight - 1) / weight;
                weight -= part->secrets.size;
                missing -= ask(writer, part, must_not_fit ? NO_FLOOR : part->proved + share);
            }
        }
    }
}

/* Raises a part's bound by a lemma, which is still waiting since its set is the smaller. */
static void demand(Writer *writer, const Lemma *parent, Split *split, Part *part, uint32_t total) {
    show(split, part, total);
    part->bound->total = total;
    Lemma *lemma = part->bound->is_lemma ? NULL : store_take(&writer->store, sizeof(Lemma));
    if (lemma != NULL) {
        *lemma = (Lemma){.bound = part->bound,
                         .parent = parent,
                         .guess = writer->history[writer->turns],
                         .answer = part->answer,
                         .next = writer->waiting[part->secrets.size]};
        writer->waiting[part->secrets.size] = lemma;
        part->bound->is_lemma = true;
    }
}

/* Turns proved bounds into lemmas: for one part that does not fit, or else for each part an equal
 * share of what is missing. That gives smaller certificates than shares by size, or fewer parts. */
static void demand_what_is_missing(Writer *writer, const Lemma *lemma, Split *split) {
    for (size_t i = 0; i < split->count && split->missing > 0; i++) {
        if (split->parts[i].proved == NO_FLOOR) {
            demand(writer, lemma, split, &split->parts[i], NO_FLOOR);
        }
    }
    while (split->missing > 0 && is_working(writer)) {
        int64_t open = 0;
        for (size_t i = 0; i < split->count; i++) {
            open += split->parts[i].shown < split->parts[i].proved;
        }
        for (size_t i = 0; i < split->count && split->missing > 0 && open > 0; i++) {
            Part *part = &split->parts[i];
            if (part->shown < part->proved) {
                size_t share = (size_t)((split->missing + open - 1) / open);
                demand(writer, lemma, split, part,
                       (uint32_t)smaller(part->proved, part->shown + share));
                open--;
            }
        }
    }
}

/* Sees to it that the guess in a column costs a lemma's total by the checker's rules. */
static void cover_guess(Writer *writer, const Lemma *lemma, size_t column) {
    writer->history[writer->turns] = writer->allowed.codes[column];
    Split split = split_by(writer, lemma->bound, column);
    show_without_lemmas(writer, &split);
    if (split.missing > 0 && is_working(writer)) {
        prove_parts(writer, &split, lemma->bound->total == NO_FLOOR);
    }
    if (split.missing > 0 && is_working(writer)) {
        demand_what_is_missing(writer, lemma, &split);
    }
}

/* Lists the guesses of use that their parts' floors leave below a bound, and returns how many. */
static size_t list_cheap_guesses(Writer *writer, const Bound *bound) {
    int left = for_search(one_fewer(bound->left));
    Survey survey = {.floor = floor_pricing(writer->fanout, bound->size),
                     .limit = bound->total,
                     .largest = capacity(writer->fanout, left, bound->size - 1U)};
    Candidates cheap = {.items = writer->cheap, .floor = NO_FLOOR};
    grid_survey(&writer->grid, &writer->allowed, bound_secrets(bound), &survey, &cheap);
    for (size_t i = 0; i < cheap.count; i++) {
        writer->cheap_guesses[i] = writer->allowed.codes[cheap.items[i].column];
    }
    return cheap.count;
}

static void cover_every_guess(Writer *writer, Lemma *lemma) {
    Orbits *orbits = &writer->orbits;
    for (size_t i = 0; i < lemma->bound->size; i++) {
        writer->secrets[i] = writer->problem->secrets->codes[lemma->bound->members[i]];
    }
    orbits->secret_count = lemma->bound->size;
    orbits->guess_count = list_cheap_guesses(writer, lemma->bound);
    orbits_find(orbits);
    Generator *generators = store_take(&writer->store, orbits->generator_count * sizeof(Generator));
    if (generators != NULL) {
        lemma->generators =
            memcpy(generators, orbits->generators, orbits->generator_count * sizeof(Generator));
        lemma->generator_count = orbits->generator_count;
    }
    for (size_t i = 0; i < orbits->guess_count && is_working(writer); i++) {
        if (orbits->leaders[i] == i) {
            cover_guess(writer, lemma, writer->cheap[i].column);
        }
    }
}

/* Writes the guesses that lead to a lemma's set, and returns how many there are. */
static size_t recall_history(const Lemma *lemma, Code *history) {
    if (lemma->parent == NULL) {
        return 0;
    }
    size_t turn = recall_history(lemma->parent, history);
    history[turn] = lemma->guess;
    return turn + 1;
}

static void justify(Writer *writer, Lemma *lemma) {
    const Problem *problem = writer->problem;
    const Bound *bound = lemma->bound;
    writer->allowed =
        grid_allowed(&writer->grid, &writer->grid.whole, bound->demands, writer->allowed_room);
    writer->fanout = grid_fanout(&writer->grid, &writer->allowed, bound_secrets(bound),
                                 widest_fanout(problem->rules));
    if (floor_of(writer->fanout, bound->size, bound->left) >= bound->total) {
        return;
    }
    for (uint32_t size = 0; size <= bound->size; size++) {
        writer->floors[size] = floor_of(writer->fanout, size, one_fewer(bound->left));
    }
    writer->turns = recall_history(lemma, writer->history);
    if (lemma->parent == NULL && problem->first_guess != NO_CODE) {
        cover_guess(
            writer, lemma,
            code_find(writer->allowed.codes, writer->allowed.columns, problem->first_guess));
    } else {
        cover_every_guess(writer, lemma);
    }
}

/* What a solution has proved: its least total, or else that so many guesses are too few. */
static Bound *claim_of(Writer *writer, const Solution *solution) {
    const Goal *goal = writer->goal;
    size_t size = writer->problem->secrets->count;
    for (size_t i = 0; i < size; i++) {
        writer->sorted[i] = (Member)i;
    }
    int left = goal->max_guesses < UINT32_MAX ? (int)goal->max_guesses : ANY_NUMBER;
    uint32_t total = NO_FLOOR;
    if (solution->tree.count > 0 && goal->objective == MINIMIZE_TOTAL) {
        total = (uint32_t)solution->least_total;
    } else if (solution->tree.count > 0) {
        left = (int)solution->least_worst - 1;
    }
    Secrets everyone = {writer->sorted, (uint32_t)size, writer->problem->demands};
    return store_new_bound(&writer->store, everyone, left, total);
}

/* Takes the largest sets first, so that every demand on a set is known before it is justified. */
static void write_lemmas(Search *search, const Solution *solution, void *context) {
    Writer *writer = context;
    writer->search = search;
    grid_fill(&writer->grid);
    Lemma *last = store_take(&writer->store, sizeof(Lemma));
    Bound *claimed = claim_of(writer, solution);
    if (last == NULL || claimed == NULL || !is_working(writer)) {
        return;
    }
    *last = (Lemma){.bound = claimed};
    writer->claim = last;
    justify(writer, last);
    for (size_t size = claimed->size; size > 0; size--) {
        for (last->next = writer->waiting[size]; last->next != NULL && is_working(writer);) {
            last = last->next;
            justify(writer, last);
        }
    }
}

Writer *writer_attach(const Problem *problem, Goal *goal, const char *spelling, Budget *budget) {
    size_t secrets = problem->secrets->count;
    size_t guesses = problem->guesses->count;
    Writer *writer = budget_take(budget, 1, sizeof(Writer));
    if (writer == NULL) {
        return NULL;
    }
    *writer = (Writer){.problem = problem, .goal = goal, .budget = budget};
    writer->grid = grid_new(problem, budget);
    writer->waiting = budget_take(budget, secrets + 1, sizeof(void *));
    writer->floors = budget_take(budget, secrets + 1, sizeof(uint32_t));
    writer->secrets = budget_take(budget, secrets, sizeof(Code));
    writer->history = budget_take(budget, secrets + 1, sizeof(Code));
    writer->answers = budget_take(budget, secrets, sizeof(Answer));
    writer->census = census_new(problem->rules, budget);
    writer->sorted = budget_take(budget, secrets, sizeof(Member));
    writer->parts = budget_take(budget, secrets / 3, sizeof(Part));
    writer->allowed_room = budget_take(budget, problem->is_hard ? guesses : 0, sizeof(Code));
    writer->part_room = budget_take(budget, problem->is_hard ? guesses : 0, sizeof(Code));
    writer->cheap_guesses = budget_take(budget, guesses, sizeof(Code));
    writer->cheap = budget_take(budget, guesses + 1, sizeof(Candidate));
    writer->orbits = (Orbits){.rules = problem->rules,
                              .is_hard = problem->is_hard,
                              .spelling = spelling,
                              .secrets = writer->secrets,
                              .guesses = writer->cheap_guesses,
                              .leaders = budget_take(budget, guesses, sizeof(uint32_t))};
    writer->store =
        store_new(budget, memory_left(&budget->memory) / MEMORY_SHARE, secrets * guesses);
    if (budget_stopped(budget)) {
        return NULL;
    }
    goal->when_proved = write_lemmas;
    goal->context = writer;
    return writer;
}

const Lemma *writer_lemmas(const Writer *writer) {
    return writer->is_false ? NULL : writer->claim;
}
