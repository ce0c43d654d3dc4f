/* The loops of search/screen.c. They work on one set, whose secrets are the lanes. */
#include "codes/kernels/each.h"

INLINE void mark_blocks(const Cell *restrict cells, int blocks, int answers,
                        Group *restrict groups) {
    for (int answer = 1; answer < answers; answer++) {
        uint32_t size = 0;
        for (int word = 0; word < blocks; word++) {
            uint64_t equal =
                lanes_equal_in_block(cells + word * BLOCK, lanes_all((unsigned)answer));
            groups[answer].marks[word] = equal;
            size += (uint32_t)__builtin_popcountll(equal);
        }
        groups[answer].size = size;
    }
}

void KERNEL(group_answers)(const Cell *cells, size_t blocks, int answers, Group *groups) {
    if (blocks == 1) {
        mark_blocks(cells, 1, answers, groups);
    } else if (blocks == 2) {
        mark_blocks(cells, 2, answers, groups);
    } else if (blocks == 3) {
        mark_blocks(cells, 3, answers, groups);
    } else {
        mark_blocks(cells, 4, answers, groups);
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
INLINE bool clash_in_blocks(const uint8_t *flags, int blocks, const Group *group) {
    enum { VECTORS = BLOCK / LANES };
    Lanes sums[GROUP_SIZE / LANES] = {0};
    Lanes unions[GROUP_SIZE / LANES] = {0};
    for (int word = 0; word < blocks; word++) {
        for (uint64_t bits = group->marks[word]; bits != 0; bits &= bits - 1) {
            const uint8_t *row = flags + (word * BLOCK + __builtin_ctzll(bits)) * blocks * BLOCK;
#pragma GCC unroll 16
            for (int i = 0; i < blocks * VECTORS; i++) {
                sums[i] += lanes_load(row + i * LANES);
                unions[i] |= lanes_load(row + i * LANES);
            }
        }
    }
    uint64_t spared = 0;
#pragma GCC unroll 16
    for (int i = 0; i < blocks * VECTORS; i++) {
        spared |=
            lanes_equal_bits(sums[i], unions[i]) << i * LANES % BLOCK & group->marks[i / VECTORS];
    }
    return spared == 0;
}

bool KERNEL(all_clash)(const uint8_t *flags, size_t blocks, const Group *group) {
    return blocks == 1   ? clash_in_blocks(flags, 1, group)
           : blocks == 2 ? clash_in_blocks(flags, 2, group)
           : blocks == 3 ? clash_in_blocks(flags, 3, group)
                         : clash_in_blocks(flags, 4, group);
}
