/* The heuristics under prices. Each measures the doubt about the label in its own way, and likes
 * the guess that removes the most of it for its cost. */
#ifndef ZAIDIMAS_CODES_PRICED_GAIN_H
#define ZAIDIMAS_CODES_PRICED_GAIN_H

#include <math.h>

#include "codes/problem.h"

/* A figure holds the gain that is missed, rounded so that equal gains tie; and below that, for such
 * ties, how unlikely the guess is to win. So the ideal guess has at most IDEAL_GAIN. */
enum { GAIN_BITS = 36, CHANCE_BITS = 20, IDEAL_GAIN = 1 << CHANCE_BITS };

/* One thread's tools. */
typedef struct GainMeter GainMeter;

/* About what gain_meter_new takes. */
size_t gain_meter_bytes(const Rules *rules, size_t capacity);

/* A meter for up to `capacity` of the problem's secrets, or NULL with the budget stopped. */
GainMeter *gain_meter_new(const Problem *problem, Heuristic heuristic, size_t capacity,
                          Budget *budget);

void gain_meter_set_secrets(GainMeter *meter, const Code *secrets, size_t size);

/* Less is better, and a guess that tells nothing comes after all others. */
uint64_t gain_meter_grade(GainMeter *meter, Code guess);

/* A weight as doubt is measured. A secret of no weight must be found too, so it counts a little. */
static inline double doubt_weight(uint64_t weight) {
    return weight > 0 ? (double)(int64_t)weight : 0.01;
}

/* The entropy of some weights, times their sum, is this of the sum less this of each. */
static inline double entropy_term(double weight) {
    return weight * log2(weight);
}

#endif
