/* The kernels of one instruction set. kernels.h has their contracts. */
#ifndef ZAIDIMAS_CODES_KERNELS_EACH_H
#define ZAIDIMAS_CODES_KERNELS_EACH_H

#include "codes/kernels.h"
#include "codes/kernels/lanes.h"

void KERNEL(score)(const Rules *rules, const Scorer *scorer, Blocks blocks, Answer *answers);
void KERNEL(histogram)(const Answer *row, size_t length, int answers, size_t *counts);
void KERNEL(tally)(Tally *tally, const Answer *const *rows, size_t count, size_t column);
uint64_t KERNEL(measure)(const Tally *tally, Measure measure, const uint64_t *weights,
                         uint64_t figures[BLOCK]);
size_t KERNEL(fanout)(const Rows *rows, Fanout known, Widest *widest);
unsigned KERNEL(count_parts)(const Rows *rows, uint8_t *parts);
size_t KERNEL(count_missing)(const uint64_t *wanted, const uint64_t *held, size_t words);
void KERNEL(mark_equal)(const Answer *row, const Answer *other, size_t blocks, uint64_t *bits);
void KERNEL(survey)(const Rows *rows, const Survey *survey, Tally *tally, Candidates *candidates);

#endif
