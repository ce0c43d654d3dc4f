#include "codes/priced/floors.h"

#include <stdlib.h>

/* Up to so many numbers are sorted by insertion. */
enum { FEW_NUMBERS = 32 };

static int compare_numbers(const void *left, const void *right) {
    uint64_t a = *(const uint64_t *)left;
    uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

void sort_numbers(uint64_t *numbers, size_t count) {
    if (count > FEW_NUMBERS) {
        qsort(numbers, count, sizeof *numbers, compare_numbers);
        return;
    }
    for (size_t i = 1; i < count; i++) {
        uint64_t number = numbers[i];
        size_t place = i;
        for (; place > 0 && numbers[place - 1] > number; place--) {
            numbers[place] = numbers[place - 1];
        }
        numbers[place] = number;
    }
}

/* The total length of Huffman's code with `fanout` letters. The sums queue up in the places of the
 * weights that they have used, and come out ascending too. */
static uint64_t huffman_total(uint64_t *weights, size_t count, uint32_t fanout) {
    uint64_t total = 0;
    size_t next_weight = 0;
    size_t next_sum = 0;
    size_t sums = 0;
    /* The first group takes what is over, so that all the others are full. */
    size_t group = fanout == 2 || count < 2 ? 2 : 2 + (count - 2) % (fanout - 1);
    for (size_t left = count; left > 1; left -= group - 1, group = fanout) {
        uint64_t sum = 0;
        for (size_t i = 0; i < group; i++) {
            bool takes_sum = next_sum < sums &&
                             (next_weight == count || weights[next_sum] < weights[next_weight]);
            sum += weights[takes_sum ? next_sum++ : next_weight++];
        }
        weights[sums++] = sum;
        total += sum;
    }
    return total;
}

/* The total if the heaviest labels were peeled first, by the guesses that peel the most, and were
 * known at once. The lightest is known with the last of them. */
static uint64_t peeling_total(const Reach *reach, const uint64_t *weights, size_t count) {
    uint64_t total = 0;
    uint32_t guesses = 0;
    for (uint64_t room = 0; count > 1; room--) {
        if (room == 0) {
            room = guesses < reach->count ? reach->peeled[reach->count - ++guesses] : count;
        }
        total += guesses * weights[--count];
    }
    return total + guesses * weights[0];
}

/* The floors of a game that ends on knowing, if each guess costs 1. */
static Floors floors_of_knowing(const Reach *reach, uint64_t *weights, size_t count) {
    uint32_t fanout = reach->fanout > 2 ? reach->fanout : 2;
    uint64_t by_peeling = reach->peeled != NULL ? peeling_total(reach, weights, count) : 0;
    uint64_t by_huffman = huffman_total(weights, count, fanout);
    Floors floors = {.total = by_peeling > by_huffman ? by_peeling : by_huffman};
    for (uint64_t leaves = 1; leaves < count; leaves *= fanout) {
        floors.guesses++;
    }
    return floors;
}

/* Likewise where each secret must be guessed: the heaviest take the earliest wins that can be. */
static Floors floors_of_guessing(uint32_t fanout, const uint64_t *weights, size_t count) {
    Floors floors = {0};
    for (uint64_t wins = 1; count > 0; wins *= fanout) {
        floors.guesses++;
        for (uint64_t i = 0; i < wins && count > 0; i++) {
            floors.total += floors.guesses * weights[--count];
        }
    }
    return floors;
}

/* Turns floors that count guesses into floors of costs. No game makes a guess twice, so its nth
 * costs at least as much as the nth cheapest. That grows with n, so games of the same total length
 * cost least if they are all equally long. */
static Floors charge(const Reach *reach, Floors counted, uint64_t weight) {
    Floors floors = {.guesses = counted.guesses};
    uint64_t cost = reach->prices->cheapest;
    for (uint32_t made = 0, next = 0; made < counted.guesses || counted.total > 0; made++) {
        next += next < reach->count && reach->places[next] == reach->spent;
        cost = next < reach->count ? reach->prices->costs[reach->places[next++]] : cost;
        uint64_t paying = counted.total < weight ? counted.total : weight;
        floors.total += paying * cost;
        floors.dearest += made < counted.guesses ? cost : 0;
        counted.total -= paying;
    }
    return floors;
}

Floors floors_of(const Reach *reach, uint64_t *weights, size_t count) {
    uint64_t weight = 0;
    for (size_t i = 0; i < count && reach->prices->costs != NULL; i++) {
        weight += weights[i];
    }
    Floors floors = reach->prices->ends_on_knowing
                        ? floors_of_knowing(reach, weights, count)
                        : floors_of_guessing(reach->fanout > 1 ? reach->fanout : 1, weights, count);
    floors.dearest = floors.guesses;
    return reach->prices->costs != NULL ? charge(reach, floors, weight) : floors;
}

Floors floors_of_all(const Prices *prices, size_t secrets, uint32_t fanout, Memory *memory) {
    uint64_t *weights = memory_take(memory, 2 * secrets, sizeof *weights); /* by label, plus 1 */
    if (weights == NULL) {
        return (Floors){0};
    }
    for (size_t i = 0; i < secrets; i++) {
        weights[prices->labels[i]] += prices->weights[i] + (weights[prices->labels[i]] == 0);
    }
    size_t count = 0;
    for (size_t label = 0; label < 2 * secrets; label++) {
        if (weights[label] > 0) {
            weights[count++] = weights[label] - 1;
        }
    }
    sort_numbers(weights, count);
    Floors floors = floors_of(&(Reach){.prices = prices, .fanout = fanout}, weights, count);
    memory_give_back(memory, weights);
    return floors;
}
