#include "codes/kernels/each.h"

const Kernels KERNEL(kernels) = {
    .score = KERNEL(score),
    .histogram = KERNEL(histogram),
    .tally = KERNEL(tally),
    .measure = KERNEL(measure),
    .fanout = KERNEL(fanout),
    .survey = KERNEL(survey),
};
