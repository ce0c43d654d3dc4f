#include "codes/certificate/covering.h"

typedef struct {
    Part *parts; /* those of over two secrets, the largest first */
    size_t count;
    int64_t missing; /* from the lemma's total */
} Split;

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

/* The checker finds each part's own fanout, so here any bound on it will do. In a game with no
 * symmetries the search has quicker ones, from its cache, its library and its ranked answers. */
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
        // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): the slack makes up what is missing
        int64_t share = (split->missing * slack_of(widest) + all_slack - 1) / all_slack;
        demand(writer, lemma, split, widest, widest->shown + (uint32_t)(share + 1) / 2);
    }
}

void cover_guess(Writer *writer, const Lemma *lemma, size_t column) {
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
