#include "games/hex/patterns.h"

#include "base/bits.h"

enum { CAPACITY = BLOCKS * BLOCK_PATTERNS };

void patterns_open(PatternLog *log, const Graph *root, Colour colour) {
    log->cells = root->empty;
    graph_neighbours(root, colour, false, log->neighbours);
    log->edges[NEAR_EDGE] = root->views[colour].groups[NEAR_EDGE];
    log->edges[FAR_EDGE] = root->views[colour].groups[FAR_EDGE];
}

/* What a stone on a cell would be joined to. */
typedef struct {
    Cells cells;
    unsigned edges; /* a bit for each */
} Reach;

static Reach reach_of(const PatternLog *log, int cell, Cells stones) {
    Cells group = 0;
    Cells around = only(cell);
    for (Cells fresh = around; fresh != 0; fresh = around & stones & ~group) {
        group |= fresh;
        while (fresh != 0) {
            around |= log->neighbours[pop_cell(&fresh)];
        }
    }
    return (Reach){around, (unsigned)((group & log->edges[NEAR_EDGE]) != 0) |
                               (unsigned)((group & log->edges[FAR_EDGE]) != 0) << 1};
}

/* Whether a stone joins cells of the carrier, or edges, that the other stones leave apart. */
static bool is_needed(const PatternLog *log, int stone, Cells others, Cells carrier) {
    Reach joined = reach_of(log, stone, others);
    for (Cells rest = joined.cells & carrier; rest != 0;) {
        Reach reach = reach_of(log, pop_cell(&rest), others);
        if (joined.edges != 0 ? reach.edges != joined.edges
                              : !is_within(joined.cells & carrier, reach.cells)) {
            return true;
        }
    }
    return has_several(joined.edges);
}

void patterns_add(PatternLog *log, Cells stones, Cells carrier) {
    for (Cells rest = stones; rest != 0;) {
        int stone = pop_cell(&rest);
        if (!is_needed(log, stone, stones & ~only(stone), carrier)) {
            stones &= ~only(stone);
        }
    }
    if (try_lock(&log->lock)) {
        uint32_t count = atomic_fetch_add_explicit(&log->count, 1, memory_order_relaxed);
        log->newest[count % LOGGED_PATTERNS] = (Pattern){stones, stones | carrier};
        unlock(&log->lock);
    }
}

static void store(PatternIndex *index, uint32_t number, Pattern pattern) {
    PatternBlock *block = &index->blocks[number / BLOCK_PATTERNS % BLOCKS];
    uint32_t place = number % BLOCK_PATTERNS;
    for (Cells changed = block->patterns[place].cells ^ pattern.cells; changed != 0;) {
        flip_bit(block->users[pop_cell(&changed)], place);
    }
    block->patterns[place] = pattern;
}

/* A thread that has fallen far behind misses some patterns. */
static void catch_up(PatternLog *log, PatternIndex *index) {
    if (atomic_load_explicit(&log->count, memory_order_relaxed) == index->count ||
        !try_lock(&log->lock)) {
        return;
    }
    uint32_t count = atomic_load_explicit(&log->count, memory_order_relaxed);
    uint32_t number =
        count - index->count > LOGGED_PATTERNS ? count - LOGGED_PATTERNS : index->count;
    for (; number != count; number++) {
        store(index, number, log->newest[number % LOGGED_PATTERNS]);
    }
    index->count = count;
    unlock(&log->lock);
}

/* Tries the patterns at the places from `first` to before `end`, and perhaps a few around them. */
static void match_block(const PatternBlock *block, uint32_t first, uint32_t end, Cells own,
                        Cells empty, Cells taken, Wins *wins) {
    uint64_t spoilt[BLOCK_WORDS] = {0};
    while (taken != 0) {
        const uint64_t *users = block->users[pop_cell(&taken)];
        for (int word = 0; word < BLOCK_WORDS; word++) {
            spoilt[word] |= users[word];
        }
    }
    for (uint32_t word = first / 64; word * 64 < end; word++) {
        for (uint64_t rest = ~spoilt[word]; rest != 0;) {
            Pattern pattern = block->patterns[word * 64 + (uint32_t)pop_cell(&rest)];
            Cells missing = pattern.stones & ~own;
            if (!has_several(missing) && pattern.cells != 0) {
                wins_add(wins, pattern.cells & empty, missing != 0 ? first_cell(missing) : NO_MOVE);
            }
        }
    }
}

uint32_t patterns_match(PatternLog *log, PatternIndex *index, uint32_t seen, Cells own, Cells empty,
                        Wins *wins) {
    catch_up(log, index);
    Cells taken = log->cells & ~own & ~empty;
    uint32_t left = index->count - seen < CAPACITY ? index->count - seen : CAPACITY;
    for (uint32_t number = index->count - left; left > 0;) {
        uint32_t first = number % BLOCK_PATTERNS;
        uint32_t length = left < BLOCK_PATTERNS - first ? left : BLOCK_PATTERNS - first;
        match_block(&index->blocks[number / BLOCK_PATTERNS % BLOCKS], first, first + length, own,
                    empty, taken, wins);
        number += length;
        left -= length;
    }
    return index->count;
}
