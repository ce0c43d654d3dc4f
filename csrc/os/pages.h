/* Memory straight from the system, in whole pages. */
#ifndef ZAIDIMAS_OS_PAGES_H
#define ZAIDIMAS_OS_PAGES_H

#include <stddef.h>

/* Returns zeroed bytes that cost nothing until they are touched, or NULL. */
void *pages_map(size_t size);

/* Frees what pages_map returned for this size. */
void pages_unmap(void *start, size_t size);

/* Gives back the memory behind part of such a block, from the start of a page. That part must not
 * be used again, and the block has still to be unmapped. */
void pages_discard(void *start, size_t size);

/* Asks for huge pages behind any part of such a block. A system without them ignores it. */
void pages_prefer_huge(void *start, size_t size);

/* The size of the machine's memory. */
double pages_installed_bytes(void);

#endif
