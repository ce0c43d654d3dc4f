#include "codes/priced/conflicts.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "codes/priced/search.h"

enum {
    /* The conflicts that are followed: each secret's closest few, and the closest of those. On the
     * public tables of the benchmark, other numbers of either change less than luck does. */
    RIVALS = 4,
    MOST_CONFLICTS = 1024,
    /* The most words of rows that are compared to find them. */
    MOST_COMPARED_WORDS = 1 << 20,
    /* Every answer of every column has a set, and a guess on trial goes through them all. */
    MOST_ANSWERS = 64,
    /* With more guesses left, a set is better searched with the cache. */
    CONFLICT_GUESSES = 5,
    /* Conflicts count no labels. So on a set with more than a few, and more than a few guesses, the
     * floors refute it sooner: forty times, on seeded tables of 12 to 24 labels. */
    FEW_LABELS = 4,
    FEW_GUESSES = 3,
};

typedef uint64_t Word;

typedef struct {
    uint32_t distance; /* in how many columns the two differ */
    Member one;
    Member other;
} Conflict;

/* A set is `set_words` words: a bit for each conflict that it holds, and then for each Member. */
struct Conflicts {
    const Columns *columns;
    size_t column_count;
    size_t column_words; /* in a set of columns */
    size_t planes;       /* the bits of a cell */
    Word *rows;          /* by Member and plane: the columns in which its cell has that bit */
    Conflict *closest;   /* the closest first */
    size_t count;
    Word *splits; /* by conflict: the columns in which its two secrets differ */
    size_t conflict_words;
    size_t set_words;
    Word *parts; /* by column and cell: the set that has that cell */
};

/* One word of the columns in which two secrets differ. */
static inline Word difference(const Conflicts *conflicts, Member one, Member other, size_t word) {
    size_t planes = conflicts->planes;
    const Word *a = conflicts->rows + (one * conflicts->column_words + word) * planes;
    const Word *b = conflicts->rows + (other * conflicts->column_words + word) * planes;
    Word differs = a[0] ^ b[0];
    for (size_t plane = 1; plane < planes; plane++) {
        differs |= a[plane] ^ b[plane];
    }
    return differs;
}

static void fill_rows(Conflicts *conflicts, Budget *budget) {
    const Columns *columns = conflicts->columns;
    for (uint32_t column = 0; column < conflicts->column_count && budget_spend(budget, 0);
         column++) {
        const Answer *cells = column_cells(columns, column);
        for (size_t member = 0; member < columns->size; member++) {
            Word *word = conflicts->rows + (member * conflicts->column_words + column / WORD_BITS) *
                                               conflicts->planes;
            for (size_t plane = 0; plane < conflicts->planes; plane++) {
                word[plane] |= (Word)(cells[member] >> plane & 1) << column % WORD_BITS;
            }
        }
    }
}

static int compare_conflicts(const void *left, const void *right) {
    const Conflict *a = left;
    const Conflict *b = right;
    if (a->distance != b->distance) {
        return a->distance < b->distance ? -1 : 1;
    }
    return a->one != b->one ? a->one - b->one : a->other - b->other;
}

/* Adds a secret's closest conflicts to the list. */
static void add_rivals(Conflicts *conflicts, Member one) {
    const Columns *columns = conflicts->columns;
    Conflict *rivals = conflicts->closest + conflicts->count;
    size_t count = 0;
    for (size_t other = 0; other < columns->size; other++) {
        if (columns->labels[other] == columns->labels[one]) {
            continue;
        }
        uint32_t distance = 0;
        for (size_t word = 0; word < conflicts->column_words; word++) {
            distance +=
                (uint32_t)__builtin_popcountll(difference(conflicts, one, (Member)other, word));
        }
        size_t place = count;
        for (; place > 0 && rivals[place - 1].distance > distance; place--) {
            rivals[place] = rivals[place - 1];
        }
        rivals[place] = one < other ? (Conflict){distance, one, (Member)other}
                                    : (Conflict){distance, (Member)other, one};
        count += count < RIVALS;
    }
    conflicts->count += count;
}

/* Looks at the rivals of every secret, or in a large problem of an even sample. */
static void choose_closest(Conflicts *conflicts, Budget *budget) {
    size_t size = conflicts->columns->size;
    size_t step = 1 + size * size * conflicts->column_words / MOST_COMPARED_WORDS;
    for (size_t one = 0; one < size && budget_spend(budget, 0); one += step) {
        add_rivals(conflicts, (Member)one);
    }
    Conflict *closest = conflicts->closest;
    qsort(closest, conflicts->count, sizeof *closest, compare_conflicts);
    size_t kept = 0;
    for (size_t i = 0; i < conflicts->count && kept < MOST_CONFLICTS; i++) {
        if (kept == 0 || compare_conflicts(&closest[kept - 1], &closest[i]) != 0) {
            closest[kept++] = closest[i];
        }
    }
    conflicts->count = kept;
    conflicts->conflict_words = words_for(kept);
    conflicts->set_words = conflicts->conflict_words + words_for(size);
}

static Word *part_of(const Conflicts *conflicts, size_t column, size_t cell) {
    return conflicts->parts + (column * conflicts->columns->answers + cell) * conflicts->set_words;
}

static void fill_parts(Conflicts *conflicts, Budget *budget) {
    const Columns *columns = conflicts->columns;
    for (uint32_t column = 0; column < conflicts->column_count && budget_spend(budget, 0);
         column++) {
        const Answer *cells = column_cells(columns, column);
        for (size_t i = 0; i < conflicts->count; i++) {
            Conflict conflict = conflicts->closest[i];
            if (cells[conflict.one] == cells[conflict.other]) {
                set_bit(part_of(conflicts, column, cells[conflict.one]), i);
            } else {
                set_bit(conflicts->splits + i * conflicts->column_words, column);
            }
        }
        for (size_t member = 0; member < columns->size; member++) {
            set_bit(part_of(conflicts, column, cells[member]) + conflicts->conflict_words, member);
        }
    }
}

static size_t most_set_words(const Problem *problem) {
    return words_for(MOST_CONFLICTS) + words_for(problem->secrets->count);
}

const Conflicts *conflicts_new(const Problem *problem, const Columns *columns, Budget *budget) {
    size_t column_count = problem->guesses->count;
    size_t part_words = column_count * columns->answers * most_set_words(problem);
    if (!problem->prices->shares_labels || is_restricted(problem) ||
        columns->answers > MOST_ANSWERS ||
        part_words * sizeof(Word) > memory_left(&budget->memory) / 8) {
        return NULL;
    }
    Conflicts made = {.columns = columns,
                      .column_count = column_count,
                      .column_words = words_for(column_count),
                      .planes = 1};
    while (columns->answers > 1U << made.planes) {
        made.planes++;
    }
    Conflicts *conflicts = budget_take(budget, 1, sizeof *conflicts);
    made.rows = budget_take(budget, columns->size, made.column_words * made.planes * sizeof(Word));
    made.closest = budget_take(budget, columns->size * RIVALS + 1, sizeof(Conflict));
    made.splits = budget_take(budget, MOST_CONFLICTS, made.column_words * sizeof(Word));
    made.parts = budget_take(budget, part_words, sizeof(Word));
    if (budget_stopped(budget)) {
        return NULL;
    }
    *conflicts = made;
    fill_rows(conflicts, budget);
    choose_closest(conflicts, budget);
    fill_parts(conflicts, budget);
    return conflicts;
}

size_t conflicts_scratch_bytes(const Problem *problem) {
    size_t words = most_set_words(problem) + 3 * words_for(problem->guesses->count);
    return (CONFLICT_GUESSES + 1) * (words * sizeof(Word) + CACHE_LINE);
}

static bool has_few_labels(const Columns *columns, const Secrets *secrets) {
    uint32_t count = 1;
    for (uint32_t i = 1; i < secrets->size; i++) {
        count += columns->labels[secrets->members[i]] != columns->labels[secrets->members[i - 1]];
    }
    return count <= FEW_LABELS;
}

bool conflicts_suit(const Conflicts *conflicts, const Secrets *secrets, int guesses) {
    return conflicts != NULL && guesses <= CONFLICT_GUESSES &&
           (guesses <= FEW_GUESSES || has_few_labels(conflicts->columns, secrets));
}

/* All that matters of a core: one of its secrets, and the columns in which another differs. */
typedef struct {
    bool has_secrets;
    Member anchor;
    Word *splits;
} LabelCore;

typedef struct {
    Worker *worker;
    const Conflicts *conflicts;
    const Word *choices; /* the columns that matter */
    uint64_t work;
    CoreRecord *record; /* or NULL */
} Fitting;

static void note(const Fitting *fitting, CoreStep step) {
    CoreRecord *record = fitting->record;
    if (record != NULL && record->count < record->capacity) {
        record->steps[record->count++] = step;
    } else if (record != NULL) {
        budget_stop(fitting->worker->search->budget, STOP_MEMORY);
    }
}

/* Writes the secrets of a set that have the lowest and the highest label, and returns whether those
 * differ. */
static bool find_ends(const Conflicts *conflicts, const Word *set, Member *one, Member *other) {
    const Word *members = set + conflicts->conflict_words;
    size_t first = 0;
    size_t end = conflicts->set_words - conflicts->conflict_words;
    while (first < end && members[first] == 0) {
        first++;
    }
    if (first == end) {
        return false;
    }
    while (members[end - 1] == 0) {
        end--;
    }
    *one = (Member)(first * WORD_BITS + (size_t)__builtin_ctzll(members[first]));
    *other = (Member)(end * WORD_BITS - 1 - (size_t)__builtin_clzll(members[end - 1]));
    return conflicts->columns->labels[*one] != conflicts->columns->labels[*other];
}

/* Takes another core into a core, and leaves open only the columns that split the other. Returns
 * whether any are left. */
static inline bool learn(const Conflicts *conflicts, LabelCore *core, Member anchor,
                         const Word *splits, Word *open) {
    Word any = 0;
    for (size_t word = 0; word < conflicts->column_words; word++) {
        Word before = core->has_secrets
                          ? core->splits[word] | difference(conflicts, core->anchor, anchor, word)
                          : 0;
        core->splits[word] = before | splits[word];
        open[word] &= splits[word];
        any |= open[word];
    }
    core->anchor = core->has_secrets ? core->anchor : anchor;
    core->has_secrets = true;
    return any != 0;
}

static bool narrows(const Conflicts *conflicts, const Word *splits, const Word *open) {
    Word dropped = 0;
    for (size_t word = 0; word < conflicts->column_words; word++) {
        dropped |= open[word] & ~splits[word];
    }
    return dropped != 0;
}

/* With one guess left, a column must split every conflict. Returns whether any is still open. */
static bool split_closest(const Fitting *fitting, const Word *set, LabelCore *core, Word *open) {
    const Conflicts *conflicts = fitting->conflicts;
    for (size_t word = 0; word < conflicts->conflict_words; word++) {
        for (Word bits = set[word]; bits != 0; bits &= bits - 1) {
            size_t conflict = word * WORD_BITS + (size_t)__builtin_ctzll(bits);
            const Word *splits = conflicts->splits + conflict * conflicts->column_words;
            if (!narrows(conflicts, splits, open)) {
                continue;
            }
            Conflict pair = conflicts->closest[conflict];
            note(fitting, (CoreStep){CORE_CONFLICT, pair.one, pair.other});
            if (!learn(conflicts, core, pair.one, splits, open)) {
                return false;
            }
        }
    }
    return true;
}

/* A column with which a set of several labels fits in so many guesses. If there is none, it returns
 * NO_COLUMN, and `core` is one of the set. */
static uint32_t find_fit(Fitting *fitting, const Word *set, int guesses, LabelCore *core);

/* Whether every part of a column fits in so many guesses. If not, `core` is one of a part. It
 * begins with `first_cell`, since a part that holds an earlier core's anchor tends to fail nearby.
 */
static bool parts_fit(Fitting *fitting, const Word *set, size_t column, int guesses,
                      size_t first_cell, Word *restrict part, LabelCore *core) {
    const Conflicts *conflicts = fitting->conflicts;
    size_t answers = conflicts->columns->answers;
    for (size_t i = 0; i < answers; i++) {
        size_t cell = first_cell + i < answers ? first_cell + i : first_cell + i - answers;
        const Word *restrict giving = part_of(conflicts, column, cell);
        for (size_t word = 0; word < conflicts->set_words; word++) {
            part[word] = set[word] & giving[word];
        }
        fitting->work += 8 + conflicts->set_words / 4;
        Member other = 0;
        if (!find_ends(conflicts, part, &core->anchor, &other)) {
            continue;
        }
        if (guesses == 0) {
            note(fitting, (CoreStep){CORE_CONFLICT, core->anchor, other});
            for (size_t word = 0; word < conflicts->column_words; word++) {
                core->splits[word] = difference(conflicts, core->anchor, other, word);
            }
            return false;
        }
        if (find_fit(fitting, part, guesses, core) == NO_COLUMN) {
            return false;
        }
    }
    return true;
}

static size_t first_bit(const Word *words) {
    size_t word = 0;
    while (words[word] == 0) {
        word++;
    }
    return word * WORD_BITS + (size_t)__builtin_ctzll(words[word]);
}

static uint32_t find_fit(Fitting *fitting, const Word *set, int guesses, LabelCore *core) {
    const Conflicts *conflicts = fitting->conflicts;
    Scratch *scratch = &fitting->worker->scratch;
    Scratch mark = *scratch;
    Word *open =
        scratch_take(scratch, 2 * conflicts->column_words + conflicts->set_words, sizeof(Word));
    LabelCore inner = {.splits = open + conflicts->column_words};
    Word *part = inner.splits + conflicts->column_words;
    for (size_t word = 0; word < conflicts->column_words; word++) {
        open[word] = fitting->choices[word];
    }
    core->has_secrets = false;
    size_t noted = fitting->record != NULL ? fitting->record->count : 0;
    note(fitting, (CoreStep){.kind = CORE_OPENS});
    /* A core for one guess fewer rules out most columns at once. */
    uint32_t found = guesses > 1 ? find_fit(fitting, set, guesses - 1, &inner) : NO_COLUMN;
    bool is_open = guesses == 1 ? split_closest(fitting, set, core, open)
                                : found == NO_COLUMN &&
                                      learn(conflicts, core, inner.anchor, inner.splits, open);
    while (is_open && !search_is_halted(fitting->worker->search)) {
        uint32_t column = (uint32_t)first_bit(open);
        size_t first_cell =
            core->has_secrets ? column_cells(conflicts->columns, column)[core->anchor] : 0;
        if (parts_fit(fitting, set, column, guesses - 1, first_cell, part, &inner)) {
            found = column;
            break;
        }
        is_open = learn(conflicts, core, inner.anchor, inner.splits, open);
    }
    note(fitting, (CoreStep){.kind = CORE_CLOSES});
    if (found != NO_COLUMN && fitting->record != NULL) {
        fitting->record->count = noted;
    }
    if (guesses > 1) {
        worker_spend(fitting->worker, fitting->work);
        fitting->work = 0;
    }
    *scratch = mark;
    return found;
}

uint32_t conflicts_find_fit(Worker *worker, const SearchNode *node, CoreRecord *record) {
    const Conflicts *conflicts = worker->search->conflicts;
    Scratch mark = worker->scratch;
    size_t words = conflicts->set_words + 2 * conflicts->column_words;
    Word *set =
        memset(scratch_take(&worker->scratch, words, sizeof(Word)), 0, words * sizeof(Word));
    Word *members = set + conflicts->conflict_words;
    Word *choices = set + conflicts->set_words;
    for (uint32_t i = 0; i < node->secrets.size; i++) {
        set_bit(members, node->secrets.members[i]);
    }
    for (size_t i = 0; i < conflicts->count; i++) {
        Conflict conflict = conflicts->closest[i];
        set[i / WORD_BITS] |=
            (Word)(has_bit(members, conflict.one) && has_bit(members, conflict.other))
            << i % WORD_BITS;
    }
    for (uint32_t i = 0; i < node->choices->count; i++) {
        set_bit(choices, node->choices->columns[i]);
    }
    Fitting fitting = {
        .worker = worker, .conflicts = conflicts, .choices = choices, .record = record};
    LabelCore core = {.splits = choices + conflicts->column_words};
    uint32_t column = find_fit(&fitting, set, node->guesses, &core);
    worker_spend(worker, fitting.work + node->secrets.size + conflicts->count);
    worker->scratch = mark;
    return column;
}
