/* WebAssembly can neither give memory back nor have it zeroed on first use, and a search maps far
 * more than it touches. So blocks come from the end of the heap, which is zero, and are kept for
 * the next search; and a page is written only if it was written before. The site takes the rest of
 * csrc/os from posix/, but for other programs, of which a browser has none. */
#include "os/pages.h"

#include <emscripten/heap.h>
#include <stdint.h>
#include <string.h>
#include <unistd.h>

enum { PAGE_BYTES = 4096, PAGE_WORDS = PAGE_BYTES / sizeof(uint64_t), LARGEST_ORDER = 30 };

typedef struct FreeBlock {
    struct FreeBlock *next;
} FreeBlock;

/* A block of order n has 2^n bytes. There is only one thread. */
static FreeBlock *free_blocks[LARGEST_ORDER + 1];

/* Past LARGEST_ORDER if no block is so large. */
static int order_of(size_t size) {
    int order = __builtin_ctz(PAGE_BYTES);
    while (order <= LARGEST_ORDER && ((size_t)1 << order) < size) {
        order++;
    }
    return order;
}

static void clear(uint64_t *page, size_t size) {
    for (size_t done = 0; done < size; done += PAGE_BYTES, page += PAGE_WORDS) {
        uint64_t bits = 0;
        for (size_t i = 0; i < PAGE_WORDS; i++) {
            bits |= page[i];
        }
        if (bits != 0) {
            memset(page, 0, PAGE_BYTES);
        }
    }
}

static void *new_block(size_t size) {
    char *start = sbrk((intptr_t)size + PAGE_BYTES);
    return (intptr_t)start == -1 ? NULL : start + -(uintptr_t)start % PAGE_BYTES;
}

void *pages_map(size_t size) {
    int order = order_of(size);
    if (order > LARGEST_ORDER) {
        return NULL;
    }
    void *block = free_blocks[order];
    if (block == NULL) {
        return new_block((size_t)1 << order);
    }
    free_blocks[order] = free_blocks[order]->next;
    clear(block, size);
    return block;
}

void pages_unmap(void *start, size_t size) {
    FreeBlock *block = start;
    block->next = free_blocks[order_of(size)];
    free_blocks[order_of(size)] = block;
}

void pages_discard(void *start, size_t size) {
    (void)start;
    (void)size;
}

void pages_prefer_huge(void *start, size_t size) {
    (void)start;
    (void)size;
}

double pages_installed_bytes(void) {
    return (double)emscripten_get_heap_max();
}
