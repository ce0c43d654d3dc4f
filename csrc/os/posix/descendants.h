/* All the processes that descend from one, even those that left its process group.
 * POSIX has no way to find them. Linux has, and elsewhere these functions find none. */
#ifndef ZAIDIMAS_OS_POSIX_DESCENDANTS_H
#define ZAIDIMAS_OS_POSIX_DESCENDANTS_H

#include <stdbool.h>
#include <sys/types.h>

/* What some processes use together. The time and the bytes written include those of the children
 * that they have reaped. */
typedef struct {
    double resident_bytes;
    double cpu_seconds;
    double written_bytes;
    bool is_busy; /* some thread has work to do; while there are none, the ancestor has */
} Survey;

/* From now on, a descendant that loses its parent becomes a child of this process. */
void descendants_adopt(void);

/* Stops early once they hold more than `enough_bytes`, since they may be multiplying. */
Survey descendants_survey(pid_t ancestor, double enough_bytes);

/* Kills and reaps the descendants of this process. */
void descendants_kill(void);

#endif
