#include "os/pages.h"

#include <windows.h>

void *pages_map(size_t size) {
    return VirtualAlloc(NULL, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void pages_unmap(void *start, size_t size) {
    (void)size;
    VirtualFree(start, 0, MEM_RELEASE);
}

void pages_discard(void *start, size_t size) {
    VirtualFree(start, size, MEM_DECOMMIT);
}

/* Windows gives large pages only to accounts with a privilege that none has by default. */
void pages_prefer_huge(void *start, size_t size) {
    (void)start;
    (void)size;
}

double pages_installed_bytes(void) {
    MEMORYSTATUSEX status = {.dwLength = sizeof status};
    GlobalMemoryStatusEx(&status);
    return (double)status.ullTotalPhys;
}
