/* A quick way to refute a guess on a middling set, which is most of what a proof does.
 *
 * A part of m secrets costs at least 3m less its score. So a guess is refuted once the bounds on
 * its parts' scores have come down far enough, and usually a few steps bring them there. The screen
 * takes only those steps, the cheapest first. It makes no nodes and asks no cache. */
#include <string.h>

#include "codes/search/search.h"

enum {
    /* A part of the first size nearly always clashes, and one below the second hardly ever. */
    CROWDED_PART = 7,
    LEAST_PART = 4,
    /* The screen seldom raises a floor by more. */
    MOST_GAIN = 30,
    /* So many rows show which answers the secrets commonly give to each other. */
    SAMPLE_ROWS = 8,
    /* In blocks: splitting a set, a row of flags, looking for a clash, and starting a scan. */
    SPLIT_WORK = 50,
    FLAG_WORK = 8,
    CLASH_WORK = 20,
    SCAN_WORK = 40,
};

static const uint32_t NO_SCAN = UINT32_MAX;

bool screen_serves(const Search *search, const SearchNode *node) {
    return node->choices == NULL && node->secrets.size <= GROUP_SIZE &&
           node->table->cells != NULL && search->problem->rules->answers <= FEW_ANSWERS &&
           !search->problem->consistent;
}

static void choose_commonest(const uint8_t *cells, const SearchNode *node, Cell chosen[FLAGS]) {
    uint32_t size = node->secrets.size;
    uint32_t counts[FEW_ANSWERS] = {0};
    for (size_t sample = 0; sample < SAMPLE_ROWS; sample++) {
        const Cell *row = cells + sample * size / SAMPLE_ROWS * round_up(size, BLOCK);
        for (size_t column = sample % 2; column < size; column += 2) {
            counts[row[column]]++;
        }
    }
    for (int answer = 0; answer < FEW_ANSWERS; answer++) {
        counts[answer] = (counts[answer] + 1) * FEW_ANSWERS + (uint32_t)answer;
    }
    for (int flag = 0; flag < FLAGS; flag++) {
        uint32_t most = 0;
        for (int answer = 0; answer < FEW_ANSWERS; answer++) {
            most = counts[answer] > most ? counts[answer] : most;
        }
        chosen[flag] = most % FEW_ANSWERS;
        counts[chosen[flag]] = 0;
    }
}

const uint8_t *screen_new(Worker *worker, const SearchNode *node) {
    const Rules *rules = worker->search->problem->rules;
    uint32_t size = node->secrets.size;
    size_t stride = round_up(size, BLOCK);
    uint8_t *flags = scratch_take(&worker->scratch, size, stride);
    for (uint32_t row = 0; row < size; row++) {
        list_score(rules, &worker->tabulator.scorers[node->secrets.members[row]], node->list, 0,
                   blocks_for(size), flags + row * stride);
    }
    Cell chosen[FLAGS];
    choose_commonest(flags, node, chosen);
    rules->kernels->flag_answers(flags, size * stride, chosen);
    worker_spend(worker, FLAG_WORK * size * blocks_for(size));
    return flags;
}

/* What is known of a part's score. */
typedef struct {
    const Cell **rows; /* once a scan has needed them */
    uint32_t found;    /* the greatest in the columns before `scanned` */
    uint32_t scanned;
    uint32_t next; /* where its next scan ends */
} Scan;

/* A guess that is being screened. The arrays are by answer. */
typedef struct {
    Worker *worker;
    const SearchNode *node;
    int answers;
    unsigned spares; /* that the guess leaves */
    Cost floor;
    Cost limit;
    Group parts[FEW_ANSWERS];
    uint32_t bounds[FEW_ANSWERS]; /* on the score */
    Scan scans[FEW_ANSWERS];
    uint32_t prices[FEW_ANSWERS]; /* of the next scan, above the answer */
    const Cell *rows[GROUP_SIZE];
    const Cell **free_rows;
} Screening;

static void split(Screening *screening, Code guess) {
    const SearchNode *node = screening->node;
    const Rules *rules = screening->worker->search->problem->rules;
    uint32_t size = node->secrets.size;
    _Alignas(BLOCK) Cell answers[GROUP_SIZE + BLOCK];
    Scorer scorer;
    scorer_make(&scorer, rules, guess, false);
    list_score(rules, &scorer, node->list, 0, blocks_for(size), answers);
    memset(answers + size, WINNING_ANSWER, BLOCK);
    rules->kernels->group_answers(answers, blocks_for(size), rules->answers, screening->parts);
    uint32_t floor = size;
    for (int answer = 1; answer < screening->answers; answer++) {
        uint32_t own = screening->parts[answer].size;
        screening->bounds[answer] = (uint32_t)smaller(own + (own > 0), node->known.fanout.score);
        floor += 3 * own - screening->bounds[answer];
    }
    screening->floor = floor;
    worker_spend(screening->worker, SPLIT_WORK);
}

/* A bit for each answer whose part has at least that size, and may score above its size. */
static uint32_t perfect_parts(const Screening *screening, uint32_t least_size) {
    uint32_t answers = 0;
    for (int answer = 1; answer < screening->answers; answer++) {
        uint32_t size = screening->parts[answer].size;
        answers |= (uint32_t)((size >= least_size) & (screening->bounds[answer] > size)) << answer;
    }
    return answers;
}

/* A part scores above its size only by a secret of its own that tells all the others apart. */
static void look_for_clashes(Screening *screening, const uint8_t *flags, uint32_t answers) {
    const Kernels *kernels = screening->worker->search->kernels;
    size_t blocks = blocks_for(screening->node->secrets.size);
    for (; answers != 0 && screening->floor < screening->limit; answers &= answers - 1) {
        int answer = __builtin_ctz(answers);
        bool clashes = kernels->all_clash(flags, blocks, &screening->parts[answer]);
        screening->bounds[answer] -= clashes;
        screening->floor += clashes;
        screening->worker->work += CLASH_WORK;
    }
}

static uint32_t scan_work(const Screening *screening, int answer) {
    const Scan *scan = &screening->scans[answer];
    return screening->parts[answer].size * (scan->next - scan->scanned) / BLOCK + SCAN_WORK;
}

/* Plans the scan that could lower a part's bound by one or more. */
static void plan_scan(Screening *screening, int answer) {
    Scan *scan = &screening->scans[answer];
    scan->next = (uint32_t)table_tier_end(screening->node->table, screening->bounds[answer] - 1);
    bool is_open =
        scan->found < screening->bounds[answer] && screening->parts[answer].size >= LEAST_PART;
    screening->prices[answer] =
        is_open ? scan_work(screening, answer) * FEW_ANSWERS + (uint32_t)answer : NO_SCAN;
}

static const Cell **find_rows(Screening *screening, const Group *part) {
    const SearchNode *node = screening->node;
    const Cell **row = screening->free_rows;
    for (size_t word = 0; word * BLOCK < node->secrets.size; word++) {
        const Member *members = node->secrets.members + word * BLOCK;
        for (uint64_t bits = part->marks[word]; bits != 0; bits &= bits - 1) {
            *row++ = table_row(node->table, members[__builtin_ctzll(bits)]);
        }
    }
    screening->free_rows = row;
    screening->worker->nodes++;
    return row - part->size;
}

static void scan_part(Screening *screening, int answer) {
    Worker *worker = screening->worker;
    AnswerTable *table = screening->node->table;
    Scan *scan = &screening->scans[answer];
    uint32_t bound = screening->bounds[answer];
    scan->rows = scan->rows != NULL ? scan->rows : find_rows(screening, &screening->parts[answer]);
    table_score(&worker->tabulator, table, scan->next);
    Rows rows = {.rows = scan->rows,
                 .count = screening->parts[answer].size,
                 .first = scan->scanned,
                 .end = scan->next,
                 .answers = table->answers};
    rows_heed_spares(&rows, table, screening->spares);
    uint32_t found = worker->search->kernels->best_score(&rows, bound);
    worker->work += scan_work(screening, answer);
    scan->found = found > scan->found ? found : scan->found;
    scan->scanned = scan->next;
    uint32_t rest = table_most_parts(table, scan->scanned);
    screening->bounds[answer] = scan->found > rest ? scan->found : rest;
    screening->floor += bound - screening->bounds[answer];
}

static void scan_parts(Screening *screening) {
    screening->free_rows = screening->rows;
    memset(screening->prices, UINT8_MAX, sizeof screening->prices);
    for (int answer = 1; answer < screening->answers; answer++) {
        screening->scans[answer] = (Scan){0};
        plan_scan(screening, answer);
    }
    while (screening->floor < screening->limit) {
        uint32_t cheapest = NO_SCAN;
        for (int answer = 0; answer < FEW_ANSWERS; answer++) {
            cheapest = screening->prices[answer] < cheapest ? screening->prices[answer] : cheapest;
        }
        if (cheapest == NO_SCAN) {
            return;
        }
        int answer = (int)(cheapest % FEW_ANSWERS);
        scan_part(screening, answer);
        plan_scan(screening, answer);
        /* With two guesses left, a part that no guess tells apart does not fit. */
        bool fits = screening->node->guesses != 3 ||
                    screening->bounds[answer] >= screening->parts[answer].size;
        screening->floor = fits ? screening->floor : UNREACHABLE;
    }
}

Cost screen_guess(Worker *worker, const SearchNode *node, const uint8_t *flags, Code guess,
                  Cost limit) {
    Screening screening; /* too large to clear for every guess */
    screening.worker = worker;
    screening.node = node;
    screening.answers = worker->search->problem->rules->answers;
    screening.limit = limit;
    split(&screening, guess);
    if (screening.floor + MOST_GAIN < limit) {
        return screening.floor;
    }
    uint32_t crowded = perfect_parts(&screening, CROWDED_PART);
    look_for_clashes(&screening, flags, crowded);
    if (screening.floor < limit) {
        look_for_clashes(&screening, flags, perfect_parts(&screening, LEAST_PART) & ~crowded);
    }
    if (screening.floor < limit) {
        screening.spares = spares_after(worker->search->problem->rules, node->spares, guess);
        scan_parts(&screening);
    }
    return screening.floor;
}
