/* The kernels of one instruction set. kernels.h has their contracts. */
#ifndef ZAIDIMAS_CODES_KERNELS_EACH_H
#define ZAIDIMAS_CODES_KERNELS_EACH_H

#include "codes/kernels.h"
#include "codes/kernels/lanes.h"

void KERNEL(score)(const Rules *rules, const Scorer *scorer, const Blocks *blocks, Cell *answers);
void KERNEL(score_wide)(const Rules *rules, const Scorer *scorer, const Blocks *blocks,
                        Answer *answers);
void KERNEL(count_symbols)(const Rules *rules, uint8_t *planes);
unsigned KERNEL(number_answers)(const Answer *answers, size_t answers_stride, size_t rows,
                                Cell *cells, size_t cells_stride);
void KERNEL(renumber)(Cell *cells, size_t stride, size_t rows, unsigned top);
void KERNEL(histogram)(const Cell *row, size_t length, int answers, size_t *counts);
void KERNEL(tally)(Tally *tally, const Cell *const *rows, size_t count, size_t column);
uint64_t KERNEL(measure)(const Tally *tally, Measure measure, const uint64_t *weights,
                         uint64_t figures[BLOCK]);
size_t KERNEL(fanout)(const Rows *rows, Fanout known, Widest *widest);
unsigned KERNEL(best_score)(const Rows *rows, unsigned enough);
void KERNEL(best_scores)(const Rows *rows, Batch *batch);
void KERNEL(group_answers)(const Cell *cells, size_t blocks, int answers, Group *groups);
void KERNEL(flag_answers)(Cell *cells, size_t count, const Cell chosen[FLAGS]);
bool KERNEL(all_clash)(const uint8_t *flags, size_t blocks, const Group *group);
unsigned KERNEL(count_parts)(const Rows *rows, uint16_t *parts);
size_t KERNEL(count_missing)(const uint64_t *wanted, const uint64_t *held, size_t words);
void KERNEL(find_holders)(const uint64_t *const *rows, size_t count, size_t words, uint64_t *bits);
void KERNEL(mark_equal)(const Cell *row, const Cell *other, size_t blocks, uint64_t *bits);
void KERNEL(survey)(const Rows *rows, const Survey *survey, Tally *tally, Candidates *candidates);

/* For survey.c: whether each column of a block gives one of the PLANE answers from `first` on to
 * more than `largest` rows. It reads only NARROW_ROWS of them, and `largest` is below that. */
enum { PLANE = 8 };
bool KERNEL(all_overflow)(const Rows *rows, size_t column, int first, uint32_t largest);

#endif
