/* For madvise and anonymous mappings, where the system has them. */
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier)

#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>

/* Sits just before the block that it describes. */
struct Allocation {
    Allocation *older;
    Allocation *newer;
    void *start;
    size_t size;
};

enum { OVERHEAD = sizeof(Allocation) + CACHE_LINE };

/* Large blocks are mapped, since not every calloc leaves its pages untouched. */
#ifdef MAP_ANONYMOUS
enum { MAPPED_BYTES = 2 << 20 };
#endif

static void *obtain(size_t size) {
#ifdef MAP_ANONYMOUS
    if (size >= MAPPED_BYTES) {
        void *start = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        return start == MAP_FAILED ? NULL : start;
    }
#endif
    return calloc(1, size);
}

static void discard(const Allocation *allocation) {
#ifdef MAP_ANONYMOUS
    if (allocation->size >= MAPPED_BYTES) {
        munmap(allocation->start, allocation->size);
        return;
    }
#endif
    free(allocation->start);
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
    *allocation = (Allocation){.older = memory->newest, .start = start, .size = whole};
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

void memory_prefer_huge_pages(void *block, size_t size) {
#ifdef MADV_HUGEPAGE
    const size_t huge_page = (size_t)2 << 20;
    size_t skipped = round_up((uintptr_t)block, huge_page) - (uintptr_t)block;
    if (size >= skipped + huge_page) {
        madvise((char *)block + skipped, (size - skipped) / huge_page * huge_page, MADV_HUGEPAGE);
    }
#else
    (void)block;
    (void)size;
#endif
}
