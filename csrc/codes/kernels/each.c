#include "codes/kernels/each.h"

const Kernels KERNEL(kernels) = {
    .score = KERNEL(score),
    .score_wide = KERNEL(score_wide),
    .count_symbols = KERNEL(count_symbols),
    .number_answers = KERNEL(number_answers),
    .renumber = KERNEL(renumber),
    .histogram = KERNEL(histogram),
    .tally = KERNEL(tally),
    .measure = KERNEL(measure),
    .fanout = KERNEL(fanout),
    .best_score = KERNEL(best_score),
    .best_scores = KERNEL(best_scores),
    .group_answers = KERNEL(group_answers),
    .flag_answers = KERNEL(flag_answers),
    .all_clash = KERNEL(all_clash),
    .count_parts = KERNEL(count_parts),
    .count_missing = KERNEL(count_missing),
    .find_holders = KERNEL(find_holders),
    .mark_equal = KERNEL(mark_equal),
    .survey = KERNEL(survey),
};
