/* All the processes that descend from this one, even those that left its process group.
 * POSIX has no way to find them. Linux has, and elsewhere these functions find none. */
#ifndef ZAIDIMAS_BASE_OFFSPRING_H
#define ZAIDIMAS_BASE_OFFSPRING_H

/* From now on, a descendant that loses its parent becomes a child of this process. */
void offspring_adopt(void);

/* The memory that they hold together. */
double offspring_resident_bytes(void);

/* Kills and reaps them. */
void offspring_kill(void);

#endif
