/* A memory budget that owns what it hands out.
 *
 * A search takes all its blocks from one Memory and never has to unwind: its
 * owner releases them together, whether the search ended well or not. One
 * thread at a time may use it, so allocate before the team starts to work. */
#ifndef ZAIDIMAS_BASE_MEMORY_H
#define ZAIDIMAS_BASE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

enum { CACHE_LINE = 64, MEGABYTE = 1 << 20 };

typedef struct Allocation Allocation;

typedef struct {
    size_t limit;
    size_t used;
    Allocation *newest;
} Memory;

/* Returns count * size zeroed bytes that start on a cache line, or NULL if the
 * limit or the system refuses. A large block costs nothing until it is touched. */
void *memory_take(Memory *memory, size_t count, size_t size);

/* Frees one block early. NULL is allowed. */
void memory_give_back(Memory *memory, void *block);

/* Frees the blocks taken since `newest` had the value `mark`. That block must still be there. */
void memory_rewind(Memory *memory, const Allocation *mark);

/* Frees every block. The Memory may then be used, or released, again. */
void memory_release(Memory *memory);

/* Does a millisecond or so of memory_release, after which no block may be used. Returns false if
 * nothing was left to free. */
bool memory_release_some(Memory *memory);

/* Asks the system to back a block with huge pages, which pays if all of it is read at random. */
void memory_prefer_huge_pages(void *block, size_t size);

/* The size of the largest block that the limit still allows. */
size_t memory_left(const Memory *memory);

static inline size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

/* The least multiple of `unit` that is at least `size`. */
static inline size_t round_up(size_t size, size_t unit) {
    return (size + unit - 1) / unit * unit;
}

#endif
