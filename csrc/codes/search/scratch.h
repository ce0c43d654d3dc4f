/* One thread's stack of working memory, so that no node allocates. */
#ifndef ZAIDIMAS_CODES_SEARCH_SCRATCH_H
#define ZAIDIMAS_CODES_SEARCH_SCRATCH_H

#include "base/memory.h"

/* To free, put back an earlier value of `top`. */
typedef struct {
    char *top;
    char *end;
} Scratch;

static inline size_t scratch_left(const Scratch *scratch) {
    return (size_t)(scratch->end - scratch->top);
}

/* Not zeroed. The caller has made sure that there is room. */
static inline void *scratch_take(Scratch *scratch, size_t count, size_t size) {
    char *block = scratch->top;
    scratch->top += round_up(count * size, CACHE_LINE);
    return block;
}

#endif
