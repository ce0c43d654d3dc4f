/* Which guesses a node tries, and in what order. */
#include "codes/absent.h"
#include "codes/priced/search.h"

enum {
    /* On smaller sets a proof may as well order by the floor: for a total, and for a fit. */
    PROMISE_SIZE = 256,
    FITTING_SIZE = 20,
    /* Few guesses score within this of the best. */
    PICKY_MARGIN = 3,
    /* From this size on, a beam takes guesses of equal prices for twins by a symmetry that we do
     * not know of, and keeps one of them. */
    TWIN_SIZE = 64,
    /* What counting a block of answers costs beyond reading it. */
    SURVEY_WORK = 3,
};

/* Roughly what a part of x secrets costs, in sixteenths of a guess: x log x. */
static const Pricing LIKELY_TOTAL = {
    .count = 12,
    .knots = {1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048},
    .weights = {16, 3, 4, 7, 7, 7, 7, 7, 7, 7, 7, 7},
    .miss = 16,
};

/* The same where guesses have so many answers that a part's size matters less. */
static const Pricing LIKELY_WIDE_TOTAL = {
    .count = 12,
    .knots = {1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048},
    .weights = {16, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2},
    .miss = 16,
};

/* Roughly x * x, since it is the large parts that fail to fit. */
static const Pricing LIKELY_TO_FIT = {
    .count = 12,
    .knots = {1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048},
    .weights = {2, 2, 3, 6, 12, 24, 48, 96, 192, 384, 768, 1536},
    .miss = 1,
};

static bool is_kept(const Search *search, const SearchNode *node, const Absent *absent,
                    Code guess) {
    const Rules *rules = search->problem->rules;
    bool is_root = node->secrets.size == search->everyone.size;
    return (!is_root || is_in_slice(search->problem, guess)) &&
           absent_keeps(rules, absent, guess) &&
           (node->symmetry->count == 0 || symmetry_keeps(rules, node->symmetry, guess));
}

/* Whether a guess before this one has just its prices, and so most likely parts of the same sizes.
 */
static bool has_twin(const Candidate *items, size_t count, Candidate item) {
    for (size_t i = 0; i < count; i++) {
        if (items[i].promise == item.promise && items[i].floor == item.floor) {
            return true;
        }
    }
    return false;
}

/* Drops the symmetric guesses, and moves the most promising `ordered` to the
 * front, in order. The others follow them, or with `drop_others` go too. */
static void sift(const Search *search, const SearchNode *node, Candidates *candidates,
                 size_t ordered, bool drop_others) {
    Candidate *items = candidates->items;
    const Problem *problem = search->problem;
    Absent absent = absent_symbols(problem->rules, problem->secrets->codes, node->secrets.members,
                                   node->secrets.size);
    bool has_twins = rules_symmetries(problem->rules) == 0 && node->secrets.size >= TWIN_SIZE;
    size_t kept = 0;
    for (size_t i = 0; i < candidates->count; i++) {
        Candidate item = items[i];
        bool is_ahead = kept < ordered || item.promise < items[ordered - 1].promise;
        if ((drop_others && !is_ahead) ||
            !is_kept(search, node, &absent, node->table->codes[item.column])) {
            continue;
        }
        if (drop_others && has_twins && has_twin(items, smaller(kept, ordered), item)) {
            continue;
        }
        size_t place = kept++;
        if (is_ahead && place >= ordered) {
            items[place] = items[ordered - 1];
            place = ordered - 1;
        }
        for (; is_ahead && place > 0 && item.promise < items[place - 1].promise; place--) {
            items[place] = items[place - 1];
        }
        items[place] = item;
    }
    candidates->count = drop_others && kept > ordered ? ordered : kept;
}

/* A part must be smaller than its set, and fit in the guesses that are left. */
static uint32_t largest_part(const SearchNode *node) {
    return capacity(node->known.fanout, guesses_after(node->guesses), node->secrets.size - 1);
}

/* A score that is too low for a guess to pass the survey: with no more, its floor is at least the
 * limit, or some part is too large. *floor gets a bound on the cost of such guesses. */
static unsigned hopeless_score(const SearchNode *node, const Survey *survey, uint32_t *floor) {
    uint32_t size = node->secrets.size;
    uint32_t by_limit = 3 * size > survey->limit ? 3 * size - survey->limit : 0;
    uint32_t by_size = survey->largest > 0 ? (size - 1) / survey->largest : size;
    *floor = by_limit > by_size ? survey->limit : NO_FLOOR;
    return (unsigned)smaller(by_limit > by_size ? by_limit : by_size, ANY_PARTS - 1);
}

/* Counting answers costs several times as much as noting them. So where few guesses score enough, a
 * span is surveyed only if one of its guesses does. */
static void survey_rows(Worker *worker, const SearchNode *node, Rows rows, const Survey *survey,
                        unsigned hopeless, Candidates *candidates) {
    const Kernels *kernels = worker->search->kernels;
    if (rows.rows == NULL) {
        wide_survey(&worker->tabulator.wide, &rows, survey, candidates);
        return;
    }
    bool is_picky = hopeless + PICKY_MARGIN >= node->known.fanout.score ||
                    (rows.answers > FEW_ANSWERS && hopeless * 2 > node->known.fanout.score);
    size_t step = is_picky ? SPAN : rows.end - rows.first;
    for (size_t end = rows.end; rows.first < end; rows.first = rows.end) {
        Widest widest = {.fanout = {.score = (uint16_t)hopeless}};
        rows.end = rows.first + step;
        if (is_picky) {
            kernels->fanout(&rows, node->known.fanout, &widest);
        }
        if (!is_picky || widest.fanout.score > hopeless) {
            worker_spend(worker, SURVEY_WORK * rows.count * rows_needed_columns(&rows) / BLOCK);
            kernels->survey(&rows, survey, &worker->tally, candidates);
        }
    }
}

Shortlist list_candidates(Worker *worker, const SearchNode *node, Aim aim, Cost limit,
                          size_t width) {
    if (node->choices != NULL) {
        return priced_candidates(worker, node, aim, limit, width);
    }
    bool is_beam = width != EXHAUSTIVE;
    Survey survey = {.floor = floor_pricing(node->known.fanout, node->secrets.size),
                     .limit = limit < NO_FLOOR ? (uint32_t)limit : NO_FLOOR,
                     .largest = largest_part(node)};
    if (is_beam || node->secrets.size >= (aim == AIM_ANY ? FITTING_SIZE : PROMISE_SIZE)) {
        survey.promise = aim == AIM_ANY ? &LIKELY_TO_FIT
                         : worker->search->problem->rules->answers > FEW_ANSWERS
                             ? &LIKELY_WIDE_TOTAL
                             : &LIKELY_TOTAL;
    }
    Candidates candidates = {.items = (void *)worker->scratch.top};
    unsigned hopeless = hopeless_score(node, &survey, &candidates.floor);
    size_t end = table_tier_end(node->table, hopeless);
    worker->nodes++;
    for (size_t first = 0; first < end && !search_is_halted(worker->search);) {
        Rows rows = node_rows(worker, node, first, end);
        survey_rows(worker, node, rows, &survey, hopeless, &candidates);
        first = rows.end;
    }
    sift(worker->search, node, &candidates, is_beam ? width : FAVOURITES, is_beam);
    scratch_take(&worker->scratch, candidates.count, sizeof(Candidate));
    return (Shortlist){.items = candidates.items,
                       .count = candidates.count,
                       .floor = candidates.floor < NO_FLOOR ? candidates.floor : UNREACHABLE};
}

const Candidate *rate_columns(Worker *worker, const SearchNode *node, Secrets secrets) {
    SearchNode part = *node;
    part.secrets = secrets;
    part.spares = 0;
    Survey survey = {.promise = &LIKELY_TO_FIT, .limit = NO_FLOOR, .largest = secrets.size};
    Candidates all = {
        .items = scratch_take(&worker->scratch, node->table->columns + 1, sizeof(Candidate))};
    for (size_t first = 0; first < table_end(node->table) && !search_is_halted(worker->search);) {
        Rows rows = node_rows(worker, &part, first, table_end(node->table));
        rows.must_win = false;
        survey_rows(worker, &part, rows, &survey, 0, &all);
        first = rows.end;
    }
    return all.count == node->table->columns ? all.items : NULL;
}

void shortlist_rerank(Shortlist *list, size_t next, const Candidate *ratings) {
    if (next >= list->count) {
        return;
    }
    Candidate *best = &list->items[next];
    for (Candidate *item = best; item < list->items + list->count; item++) {
        item->promise = item->promise / 2 + ratings[item->column].promise / 2;
        best = item->promise < best->promise ? item : best;
    }
    Candidate chosen = *best;
    *best = list->items[next];
    list->items[next] = chosen;
}
