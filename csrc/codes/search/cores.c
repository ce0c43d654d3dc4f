#include "codes/search/cores.h"

#include <string.h>

enum {
    MOST_CORES = 1 << 16,
    CORE_SIZE = 31,
    /* A core is picked from this many secrets of a part at most. */
    POOL_SIZE = 64,
    /* How alike two secrets are is judged by so many blocks of columns. */
    SAMPLE_BLOCKS = 8,
    SPARE_SETS = POOL_SIZE + 2,
};

struct Core {
    uint16_t size;
    Member members[CORE_SIZE];
};

Cores cores_new(const Problem *problem, const AnswerTable *table, Budget *budget, size_t bytes) {
    size_t words = table_end(table) / BLOCK;
    size_t set_bytes = words * sizeof(uint64_t);
    size_t tool_bytes = (SPARE_SETS + 1) * set_bytes + problem->secrets->count * sizeof(bool);
    if (bytes < 2 * tool_bytes) {
        return (Cores){0};
    }
    size_t capacity = smaller((bytes - tool_bytes) / (set_bytes + sizeof(Core)), MOST_CORES);
    return (Cores){.kernels = problem->rules->kernels,
                   .table = table,
                   .capacity = capacity,
                   .words = words,
                   .cores = budget_take(budget, capacity, sizeof(Core)),
                   .together = budget_take(budget, capacity, set_bytes),
                   .failed = budget_take(budget, 1, set_bytes),
                   .spare = budget_take(budget, SPARE_SETS, set_bytes),
                   .is_member = budget_take(budget, problem->secrets->count, sizeof(bool))};
}

static void add_columns(uint64_t *restrict columns, const uint64_t *restrict more, size_t words) {
    for (size_t i = 0; i < words; i++) {
        columns[i] |= more[i];
    }
}

/* Three members at a time, so that the first answer is nearly always no, and can be predicted. */
static bool is_inside(const Cores *cores, const Core *core) {
    const bool *is_member = cores->is_member;
    const Member *members = core->members;
    for (int low = 0, high = core->size - 1; low <= high; low += 2, high--) {
        if (!(is_member[members[low]] & is_member[members[low + (low < high)]] &
              is_member[members[high]])) {
            return false;
        }
    }
    return true;
}

void cores_begin(Cores *cores, const Secrets *secrets) {
    memset(cores->is_member, 0, cores->table->secrets.size * sizeof(bool));
    for (uint32_t i = 0; i < secrets->size; i++) {
        cores->is_member[secrets->members[i]] = true;
    }
    memset(cores->failed, 0, cores->words * sizeof(uint64_t));
    for (size_t i = 0; i < smaller(cores->count, cores->capacity); i++) {
        if (is_inside(cores, &cores->cores[i])) {
            add_columns(cores->failed, cores->together + i * cores->words, cores->words);
        }
    }
}

/* The columns that fill up the table's last span fail with the one that they copy. */
Code cores_next_guess(const Cores *cores) {
    for (size_t word = 0; word < cores->words; word++) {
        uint64_t open = ~cores->failed[word];
        if (open != 0) {
            return cores->table->codes[word * BLOCK + (size_t)__builtin_ctzll(open)];
        }
    }
    return NO_CODE;
}

/* The columns, among the first so many blocks, in which two secrets have one answer. They last
 * until the next call. */
static const uint64_t *shared_columns(const Cores *cores, Member a, Member b, size_t blocks) {
    const AnswerTable *table = cores->table;
    uint64_t *columns = cores->spare + POOL_SIZE * cores->words;
    cores->kernels->mark_equal(table_row(table, a), table_row(table, b), blocks, columns);
    return columns;
}

/* The place in a pool of one of the two secrets that are most alike. */
static size_t likeliest_seed(const Cores *cores, const Member *pool, size_t size) {
    static const uint64_t NONE[SAMPLE_BLOCKS];
    size_t blocks = smaller(SAMPLE_BLOCKS, cores->words);
    size_t seed = 0;
    size_t most = 0;
    for (size_t i = 0; i < size; i++) {
        for (size_t j = 0; j < i; j++) {
            const uint64_t *shared = shared_columns(cores, pool[i], pool[j], blocks);
            size_t count = cores->kernels->count_missing(shared, NONE, blocks);
            seed = count > most ? i : seed;
            most = count > most ? count : most;
        }
    }
    return seed;
}

/* Grows a core from a pool, each time by the secret that leaves the fewest columns which still tell
 * all of it apart. Returns false if some column does so to the end. */
static bool grow_core(const Cores *cores, const Member *pool, size_t size, Core *core) {
    size_t words = cores->words;
    uint64_t *clashes = cores->spare; /* by place: where that secret answers as one of the core */
    uint64_t *telling = cores->spare + (POOL_SIZE + 1) * words;
    bool is_taken[POOL_SIZE] = {false};
    memset(clashes, 0, size * words * sizeof *clashes);
    memset(telling, UINT8_MAX, words * sizeof *telling);
    size_t next = likeliest_seed(cores, pool, size);
    size_t telling_count = SIZE_MAX;
    for (core->size = 0; core->size < smaller(size, CORE_SIZE);) {
        Member added = core->members[core->size++] = pool[next];
        if (telling_count == 0) {
            return true;
        }
        is_taken[next] = true;
        for (size_t i = 0; i < words; i++) {
            telling[i] &= ~clashes[next * words + i];
        }
        telling_count = SIZE_MAX;
        for (size_t i = 0; i < size; i++) {
            if (!is_taken[i]) {
                add_columns(clashes + i * words, shared_columns(cores, added, pool[i], words),
                            words);
                size_t left = cores->kernels->count_missing(telling, clashes + i * words, words);
                next = left < telling_count ? i : next;
                telling_count = smaller(left, telling_count);
            }
        }
    }
    return false;
}

bool cores_learn(Cores *cores, const Secrets *part) {
    Core core;
    if (!grow_core(cores, part->members, smaller(part->size, POOL_SIZE), &core)) {
        return false;
    }
    size_t place = cores->count++ % cores->capacity;
    uint64_t *together = cores->together + place * cores->words;
    cores->cores[place] = core;
    memset(together, UINT8_MAX, cores->words * sizeof *together);
    for (int i = 1; i < core.size; i++) {
        const uint64_t *shared =
            shared_columns(cores, core.members[0], core.members[i], cores->words);
        for (size_t word = 0; word < cores->words; word++) {
            together[word] &= shared[word];
        }
    }
    add_columns(cores->failed, together, cores->words);
    return true;
}
