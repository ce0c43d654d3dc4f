/* One code against many. */
#include "codes/kernels/each.h"

INLINE void score_blocks(int length, size_t block_bytes, const Probe *probe, const uint8_t *planes,
                         size_t blocks, Answer *answers) {
    Lanes symbol[MAX_LENGTH];
    Lanes cap[MAX_LENGTH];
    size_t counts_at[MAX_LENGTH];
    for (int i = 0; i < length; i++) {
        symbol[i] = lanes_all(probe->symbol[i]);
        cap[i] = lanes_all(probe->cap[i]);
        counts_at[i] = (size_t)(length + probe->counted[i]) * BLOCK;
    }
    for (; blocks > 0; blocks--, planes += block_bytes, answers += BLOCK) {
        for (int lane = 0; lane < BLOCK; lane += LANES) {
            Lanes bulls = {0};
            Lanes found = {0};
            for (int i = 0; i < length; i++) {
                bulls = lanes_count_equal(bulls, lanes_load(planes + i * BLOCK + lane), symbol[i]);
                found += lanes_min(lanes_load(planes + counts_at[i] + lane), cap[i]);
            }
            lanes_store(answers + lane, lanes_triangle((uint8_t)length - bulls) + found - bulls);
        }
    }
}

void KERNEL(score)(const Rules *rules, const Probe *probe, const uint8_t *planes, size_t blocks,
                   Answer *answers) {
    size_t block_bytes = (size_t)(rules->length + rules->symbols) * BLOCK;
    /* With a constant length the whole probe stays in registers. */
    switch (rules->length) {
    case 4:
        score_blocks(4, block_bytes, probe, planes, blocks, answers);
        break;
    case 5:
        score_blocks(5, block_bytes, probe, planes, blocks, answers);
        break;
    case 6:
        score_blocks(6, block_bytes, probe, planes, blocks, answers);
        break;
    default:
        score_blocks(rules->length, block_bytes, probe, planes, blocks, answers);
    }
}
