#include "os/pages.h"

#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

void *pages_map(size_t size) {
    void *start = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    return start == MAP_FAILED ? NULL : start;
}

void pages_unmap(void *start, size_t size) {
    munmap(start, size);
}

void pages_discard(void *start, size_t size) {
    madvise(start, size, MADV_DONTNEED);
}

void pages_prefer_huge(void *start, size_t size) {
#ifdef MADV_HUGEPAGE
    const size_t huge_page = (size_t)2 << 20;
    size_t skipped = (huge_page - (uintptr_t)start % huge_page) % huge_page;
    if (size >= skipped + huge_page) {
        madvise((char *)start + skipped, (size - skipped) / huge_page * huge_page, MADV_HUGEPAGE);
    }
#else
    (void)start;
    (void)size;
#endif
}

double pages_installed_bytes(void) {
    return (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE);
}
