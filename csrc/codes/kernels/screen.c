/* The loops of search/screen.c. They work on one set, whose secrets are the lanes. */
#include "codes/kernels/each.h"

enum { VECTORS = SPAN / LANES };

INLINE void mark_spans(const Cell *restrict cells, int spans, int answers, Group *restrict groups) {
    for (int answer = 1; answer < answers; answer++) {
        uint32_t size = 0;
        for (int word = 0; word < 2 * spans; word++) {
            uint64_t equal =
                lanes_equal_in_block(cells + word * BLOCK, lanes_all((unsigned)answer));
            groups[answer].marks[word] = equal;
            size += (uint32_t)__builtin_popcountll(equal);
        }
        groups[answer].size = size;
    }
}

void KERNEL(group_answers)(const Cell *cells, size_t spans, int answers, Group *groups) {
    if (spans == 1) {
        mark_spans(cells, 1, answers, groups);
    } else {
        mark_spans(cells, 2, answers, groups);
    }
}

void KERNEL(flag_answers)(Cell *cells, size_t count, const Cell chosen[FLAGS]) {
    Lanes wanted[FLAGS];
    for (int flag = 0; flag < FLAGS; flag++) {
        wanted[flag] = lanes_all(chosen[flag]);
    }
    for (const Cell *end = cells + count; cells < end; cells += LANES) {
        Lanes answers = lanes_load(cells);
        Lanes flags = {0};
        for (int flag = 0; flag < FLAGS; flag++) {
            flags |= (Lanes)(answers == wanted[flag]) & (uint8_t)(1 << flag);
        }
        lanes_store(cells, flags);
    }
}

/* Flags that are all different add up to their union. */
INLINE bool clash_in_spans(const uint8_t *flags, int spans, const Group *group) {
    Lanes sums[2 * VECTORS] = {0};
    Lanes unions[2 * VECTORS] = {0};
    for (int word = 0; word < 2 * spans; word++) {
        for (uint64_t bits = group->marks[word]; bits != 0; bits &= bits - 1) {
            const uint8_t *row = flags + (word * BLOCK + __builtin_ctzll(bits)) * spans * SPAN;
#pragma GCC unroll 16
            for (int i = 0; i < spans * VECTORS; i++) {
                sums[i] += lanes_load(row + i * LANES);
                unions[i] |= lanes_load(row + i * LANES);
            }
        }
    }
    uint64_t spared = 0;
#pragma GCC unroll 16
    for (int i = 0; i < spans * VECTORS; i++) {
        spared |= lanes_equal_bits(sums[i], unions[i]) << i * LANES % BLOCK &
                  group->marks[i * LANES / BLOCK];
    }
    return spared == 0;
}

bool KERNEL(all_clash)(const uint8_t *flags, size_t spans, const Group *group) {
    return spans == 1 ? clash_in_spans(flags, 1, group) : clash_in_spans(flags, 2, group);
}
