/* All the processes that descend from this one, even those that left its process group.
 * POSIX has no way to find them. Linux has, and elsewhere these functions find none. */
#ifndef ZAIDIMAS_OS_POSIX_DESCENDANTS_H
#define ZAIDIMAS_OS_POSIX_DESCENDANTS_H

/* From now on, a descendant that loses its parent becomes a child of this process. */
void descendants_adopt(void);

/* The memory that the descendants hold together. */
double descendants_resident_bytes(void);

/* Kills and reaps the descendants. */
void descendants_kill(void);

#endif
