#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>

#include "os/pages.h"

/* Sits just before the block that it describes. */
struct Allocation {
    Allocation *older;
    Allocation *newer;
    void *start;
    size_t size;
    size_t pieces; /* those after the first that memory_release_some has yet to discard */
};

enum { OVERHEAD = sizeof(Allocation) + CACHE_LINE };

/* Large blocks are mapped, since not every calloc leaves its pages untouched. */
enum { MAPPED_BYTES = 2 << 20 };

enum { PIECE_BYTES = 8 << 20 };

static void *obtain(size_t size) {
    return size >= MAPPED_BYTES ? pages_map(size) : calloc(1, size);
}

static void discard(const Allocation *allocation) {
    if (allocation->size >= MAPPED_BYTES) {
        pages_unmap(allocation->start, allocation->size);
    } else {
        free(allocation->start);
    }
}

size_t memory_left(const Memory *memory) {
    size_t left = memory->limit - memory->used;
    return left > OVERHEAD ? left - OVERHEAD : 0;
}

void *memory_take(Memory *memory, size_t count, size_t size) {
    size_t left = memory_left(memory);
    if (left == 0 || (size != 0 && count > left / size)) {
        return NULL;
    }
    size_t whole = count * size + OVERHEAD;
    char *start = obtain(whole);
    if (start == NULL) {
        return NULL;
    }
    char *block = start + OVERHEAD - (uintptr_t)(start + OVERHEAD) % CACHE_LINE;
    Allocation *allocation = (Allocation *)(void *)block - 1;
    *allocation = (Allocation){.older = memory->newest,
                               .start = start,
                               .size = whole,
                               .pieces = (whole - 1) / PIECE_BYTES};
    if (memory->newest != NULL) {
        memory->newest->newer = allocation;
    }
    memory->newest = allocation;
    memory->used += whole;
    return block;
}

void memory_give_back(Memory *memory, void *block) {
    if (block == NULL) {
        return;
    }
    Allocation *allocation = (Allocation *)block - 1;
    if (allocation->older != NULL) {
        allocation->older->newer = allocation->newer;
    }
    if (allocation->newer != NULL) {
        allocation->newer->older = allocation->older;
    } else {
        memory->newest = allocation->older;
    }
    memory->used -= allocation->size;
    discard(allocation);
}

void memory_rewind(Memory *memory, const Allocation *mark) {
    while (memory->newest != mark) {
        Allocation *newest = memory->newest;
        memory->newest = newest->older;
        memory->used -= newest->size;
        discard(newest);
    }
    if (memory->newest != NULL) {
        memory->newest->newer = NULL;
    }
}

void memory_release(Memory *memory) {
    memory_rewind(memory, NULL);
}

bool memory_release_some(Memory *memory) {
    Allocation *newest = memory->newest;
    if (newest != NULL && newest->pieces > 0) {
        size_t offset = newest->pieces-- * PIECE_BYTES;
        pages_discard((char *)newest->start + offset, smaller(newest->size - offset, PIECE_BYTES));
    } else if (newest != NULL) {
        memory_rewind(memory, newest->older);
    }
    return newest != NULL;
}

void memory_prefer_huge_pages(void *block, size_t size) {
    pages_prefer_huge(block, size);
}
