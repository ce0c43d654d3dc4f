#include "codes/certificate/writer.h"

#include <string.h>

#include "codes/absent.h"
#include "codes/certificate/grid.h"
#include "codes/certificate/slice.h"
#include "codes/search/root.h"

/* The lemmas and floors get this part of the memory, and the search the rest. */
enum { MEMORY_SHARE = 4 };

/* The search's library lends to no smaller set. */
enum { BORROWING_SIZE = 32 };

/* One of the sets that a guess leaves. */
typedef struct {
    Secrets secrets;
    int left;
    Answer answer;
    Fingerprint print; /* once it has been looked up */
    uint32_t shown;    /* the bound that the certificate gives it so far */
    uint32_t proved;   /* the bound that the search has for it */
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
    Code *slice; /* the first guesses that the claim is about, or NULL for all */
    size_t slice_size;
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
    bool *is_covered; /* by the leader of an orbit */
    Code *history;    /* the guesses that lead to it, and then the guess in hand */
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

static Split split_by(Writer *writer, const Lemma *lemma, size_t column) {
    const Secrets *set = &lemma->secrets;
    const Problem *problem = writer->problem;
    Census *census = &writer->census;
    for (size_t i = 0; i < set->size; i++) {
        writer->answers[i] = grid_answer(&writer->grid, &writer->allowed, set->members[i], column);
    }
    census_take(census, writer->answers, set->size);
    census_sort(census);
    Split split = {.parts = writer->parts, .missing = (int64_t)lemma->bound.total - set->size};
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
            secrets.demands =
                demands_after(problem->rules, set->demands, writer->allowed.codes[column], answer);
        }
        size_t at = split.count++;
        for (; at > 0 && split.parts[at - 1].secrets.size < secrets.size; at--) {
            split.parts[at] = split.parts[at - 1];
        }
        split.parts[at] = (Part){.secrets = secrets,
                                 .left = one_fewer(lemma->bound.left),
                                 .answer = answer,
                                 .shown = writer->floors[secrets.size]};
    }
    for (size_t i = 0; i < set->size; i++) {
        writer->sorted[places[writer->answers[i]]++] = set->members[i];
    }
    return split;
}

static void show(Split *split, Part *part, uint32_t total) {
    if (total > part->shown) {
        split->missing -= total - part->shown;
        part->shown = total;
    }
}

static Fingerprint print_of(const Writer *writer, Secrets secrets, int left) {
    return fingerprint_of(writer->problem, writer->grid.tabulator.scorers, secrets, left);
}

/* The checker finds each part's own fanout, so here any bound on it will do. In a game with no
 * symmetries the search has the quicker ones: from its cache, its library and its ranked answers.
 */
static bool has_quick_fanouts(const Writer *writer) {
    return writer->search->workers->library.shelves > 0;
}

static SearchNode node_for(const Writer *writer, const Part *part) {
    SearchNode node;
    node_begin(&node, part->secrets, for_search(part->left), writer->search->table, writer->fanout);
    return node;
}

/* Gives the large parts the floors that the search can tell without a scan. */
static void show_borrowed(Writer *writer, Split *split) {
    for (size_t i = 0; i < split->count && split->missing > 0; i++) {
        Part *part = &split->parts[i];
        if (part->secrets.size >= BORROWING_SIZE) {
            SearchNode node = node_for(writer, part);
            node_recall(writer->search->workers, &node);
            node_borrow(writer->search->workers, &node);
            show(split, part, floor_of(node.known.fanout, part->secrets.size, part->left));
        }
    }
}

static Fanout own_fanout(Writer *writer, const Part *part) {
    AnswerTable allowed =
        grid_allowed(&writer->grid, &writer->allowed, part->secrets.demands, writer->part_room);
    if (!has_quick_fanouts(writer) || allowed.columns < writer->problem->guesses->count) {
        return grid_fanout(&writer->grid, &allowed, part->secrets, writer->fanout);
    }
    SearchNode node = node_for(writer, part);
    node_appraise(writer->search->workers, &node, 0);
    return node.known.fanout;
}

/* Gives a part the bound that it has already, or else its own floor. */
static void show_without_search(Writer *writer, Split *split, Part *part) {
    part->print = print_of(writer, part->secrets, part->left);
    uint32_t total = store_total(&writer->store, part->print);
    if (total == 0) {
        total = floor_of(own_fanout(writer, part), part->secrets.size, part->left);
        store_note(&writer->store, part->print, total);
    }
    show(split, part, total);
}

/* Takes the parts as the checker does, until that is enough: those nearest in size to the set's
 * fanout first, since their own floors gain the most for the least work. */
static void show_without_lemmas(Writer *writer, Split *split) {
    Part *parts = split->parts;
    uint32_t best_size = writer->fanout.parts + 1U;
    size_t end = 0; /* of those that are done, which lie side by side */
    while (end < split->count && parts[end].secrets.size > best_size) {
        end++;
    }
    for (size_t first = end; end - first < split->count && split->missing > 0;) {
        bool takes_larger =
            end == split->count || (first > 0 && parts[first - 1].secrets.size - best_size <
                                                     best_size - parts[end].secrets.size);
        show_without_search(writer, split, &parts[takes_larger ? --first : end++]);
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
    Lemma *lemma = store_raise(&writer->store, part->print, (Bound){total, part->left});
    if (lemma != NULL && lemma->secrets.size == 0) {
        lemma->secrets = part->secrets;
        lemma->secrets.members =
            store_copy(&writer->store, part->secrets.members, part->secrets.size * sizeof(Member));
        lemma->parent = parent;
        lemma->guess = writer->history[writer->turns];
        lemma->answer = part->answer;
        lemma->next = writer->waiting[part->secrets.size];
        writer->waiting[part->secrets.size] = lemma;
    }
}

static int64_t slack_of(const Part *part) {
    return (int64_t)part->proved - part->shown;
}

/* Turns proved bounds into lemmas: for one part that does not fit, or else for the parts whose
 * bounds the search has raised the most, in proportion. Those are the cheapest to justify. */
static void demand_what_is_missing(Writer *writer, const Lemma *lemma, Split *split) {
    for (size_t i = 0; i < split->count && split->missing > 0; i++) {
        if (split->parts[i].proved == NO_FLOOR) {
            demand(writer, lemma, split, &split->parts[i], NO_FLOOR);
        }
    }
    while (split->missing > 0 && is_working(writer)) {
        Part *widest = split->parts;
        int64_t all_slack = 0;
        for (Part *part = split->parts; part < split->parts + split->count; part++) {
            all_slack += slack_of(part);
            widest = slack_of(part) > slack_of(widest) ? part : widest;
        }
        int64_t share = (split->missing * slack_of(widest) + all_slack - 1) / all_slack;
        demand(writer, lemma, split, widest, widest->shown + (uint32_t)(share + 1) / 2);
    }
}

/* Sees to it that the guess in a column costs a lemma's total by the checker's rules. */
static void cover_guess(Writer *writer, const Lemma *lemma, size_t column) {
    writer->history[writer->turns] = writer->allowed.codes[column];
    Split split = split_by(writer, lemma, column);
    if (has_quick_fanouts(writer)) {
        show_borrowed(writer, &split);
    }
    show_without_lemmas(writer, &split);
    if (split.missing > 0 && is_working(writer)) {
        prove_parts(writer, &split, lemma->bound.total == NO_FLOOR);
    }
    if (split.missing > 0 && is_working(writer)) {
        demand_what_is_missing(writer, lemma, &split);
    }
}

/* Lists the guesses of use that their parts' floors leave below a bound, and returns how many. */
static size_t list_cheap_guesses(Writer *writer, const Lemma *lemma) {
    uint32_t size = lemma->secrets.size;
    int left = for_search(one_fewer(lemma->bound.left));
    Survey survey = {.floor = floor_pricing(writer->fanout, size),
                     .limit = lemma->bound.total,
                     .largest = capacity(writer->fanout, left, size - 1)};
    Candidates cheap = {.items = writer->cheap, .floor = NO_FLOOR};
    grid_survey(&writer->grid, &writer->allowed, lemma->secrets, &survey, &cheap);
    for (size_t i = 0; i < cheap.count; i++) {
        writer->cheap_guesses[i] = writer->allowed.codes[cheap.items[i].column];
    }
    return cheap.count;
}

static void keep_symmetries(Writer *writer, Lemma *lemma) {
    const Orbits *orbits = &writer->orbits;
    uint8_t packed[MAX_GENERATORS * sizeof(Generator)];
    size_t bytes = generator_bytes(orbits->rules);
    for (size_t i = 0; i < orbits->generator_count; i++) {
        generator_pack(orbits->rules, &orbits->generators[i], packed + i * bytes);
    }
    lemma->symmetries = store_copy(&writer->store, packed, orbits->generator_count * bytes);
    lemma->symmetry_count = orbits->generator_count;
}

static bool is_due(const Writer *writer, const Lemma *lemma, Code guess) {
    return lemma->parent != NULL || writer->slice == NULL ||
           code_find(writer->slice, writer->slice_size, guess) < writer->slice_size;
}

/* Of each orbit, the checker tries the first guess that the lemma is about. */
static void cover_every_guess(Writer *writer, Lemma *lemma) {
    Orbits *orbits = &writer->orbits;
    for (size_t i = 0; i < lemma->secrets.size; i++) {
        writer->secrets[i] = writer->problem->secrets->codes[lemma->secrets.members[i]];
    }
    orbits->secret_count = lemma->secrets.size;
    orbits->guess_count = list_cheap_guesses(writer, lemma);
    orbits_find(orbits);
    keep_symmetries(writer, lemma);
    memset(writer->is_covered, false, orbits->guess_count);
    for (size_t i = 0; i < orbits->guess_count && is_working(writer); i++) {
        bool *is_covered = &writer->is_covered[orbits_leader(orbits, i)];
        if (!*is_covered && is_due(writer, lemma, writer->cheap_guesses[i])) {
            *is_covered = true;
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
    Secrets secrets = lemma->secrets;
    writer->allowed =
        grid_allowed(&writer->grid, &writer->grid.whole, secrets.demands, writer->allowed_room);
    writer->fanout =
        grid_fanout(&writer->grid, &writer->allowed, secrets, widest_fanout(problem->rules));
    if (floor_of(writer->fanout, secrets.size, lemma->bound.left) >= lemma->bound.total) {
        return;
    }
    for (uint32_t size = 0; size <= secrets.size; size++) {
        writer->floors[size] = floor_of(writer->fanout, size, one_fewer(lemma->bound.left));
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

/* Takes the largest sets first, so that every demand on a set is known before it is justified. */
static void write_lemmas(Writer *writer, Search *search, Bound claim) {
    writer->search = search;
    search->pause_at = UINT64_MAX;
    search->is_paused = false;
    grid_fill(&writer->grid);
    Lemma *last = store_copy(&writer->store, &(Lemma){.bound = claim, .secrets = search->everyone},
                             sizeof(Lemma));
    if (last == NULL || !is_working(writer)) {
        return;
    }
    writer->claim = last;
    justify(writer, last);
    for (size_t size = search->everyone.size; size > 0; size--) {
        for (last->next = writer->waiting[size]; last->next != NULL && is_working(writer);) {
            last = last->next;
            justify(writer, last);
        }
    }
}

/* Claims what a solution has proved: its least total, or else that so many guesses are too few. */
static void write_for_solution(Search *search, const Solution *solution, void *context) {
    Writer *writer = context;
    uint32_t most = writer->goal->max_guesses;
    Bound claim = {.total = NO_FLOOR, .left = most < UINT32_MAX ? (int)most : ANY_NUMBER};
    if (solution->least_worst <= most && writer->goal->objective == MINIMIZE_TOTAL) {
        claim.total = (uint32_t)smaller(solution->least_total, NO_FLOOR);
    } else if (solution->least_worst <= most) {
        claim.left = (int)solution->least_worst - 1;
    }
    write_lemmas(writer, search, claim);
}

Writer *writer_new(const Problem *problem, Budget *budget) {
    size_t secrets = problem->secrets->count;
    size_t guesses = problem->guesses->count;
    Writer *writer = budget_take(budget, 1, sizeof(Writer));
    if (writer == NULL) {
        return NULL;
    }
    *writer = (Writer){.problem = problem, .budget = budget};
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
    writer->is_covered = budget_take(budget, guesses, sizeof(bool));
    writer->orbits = (Orbits){.rules = problem->rules,
                              .is_hard = problem->is_hard,
                              .secrets = writer->secrets,
                              .guesses = writer->cheap_guesses,
                              .leaders = budget_take(budget, guesses, sizeof(uint32_t))};
    writer->slice = problem->slices > 1 ? budget_take(budget, guesses + 1, sizeof(Code)) : NULL;
    writer->slice_size = writer->slice != NULL ? slice_list(problem, writer->slice, budget) : 0;
    writer->store =
        store_new(budget, memory_left(&budget->memory) / MEMORY_SHARE, secrets * guesses);
    return budget_stopped(budget) ? NULL : writer;
}

void writer_attach(Writer *writer, Goal *goal) {
    writer->goal = goal;
    goal->when_proved = write_for_solution;
    goal->context = writer;
}

void writer_cite(Writer *writer, Code guess, Answer answer, Bound bound) {
    const Problem *problem = writer->problem;
    Secrets part = {.members = writer->sorted};
    for (size_t i = 0; i < problem->secrets->count; i++) {
        if (rules_score(problem->rules, problem->secrets->codes[i], guess) == answer) {
            writer->sorted[part.size++] = (Member)i;
        }
    }
    if (problem->is_hard && part.size > 0) {
        part.demands = demands_after(problem->rules, problem->demands, guess, answer);
    }
    store_raise(&writer->store, print_of(writer, part, bound.left), bound);
}

void writer_join(Writer *writer, Bound claim) {
    CodeList guesses = distinct_guesses(writer->problem, writer->budget);
    Problem problem = *writer->problem;
    problem.guesses = &guesses;
    Search search;
    if (search_open(&search, &problem, writer->budget)) {
        write_lemmas(writer, &search, claim);
    }
    search_close(&search);
    writer->search = NULL;
}

const Lemma *writer_lemmas(const Writer *writer) {
    return writer->is_false ? NULL : writer->claim;
}

const Code *writer_slice(const Writer *writer, size_t *count) {
    *count = writer->slice_size;
    return writer->slice;
}
