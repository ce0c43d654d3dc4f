/* Starting a program that can reach nothing but its own folder. Only Linux can, and it needs no
 * privilege and no set-up to do so.
 *
 * Landlock says which files the program may open, and keeps it from tracing or signalling any
 * process but its own. A seccomp filter refuses the calls that Landlock leaves open; see
 * refusals.h. Root gives up its capabilities. All three bind whatever the program starts. */
#ifndef ZAIDIMAS_OS_POSIX_CONFINE_H
#define ZAIDIMAS_OS_POSIX_CONFINE_H

#include <sys/types.h>

#include "os/child.h"

/* Why this system cannot confine a program, or NULL if it can. */
const char *confine_obstacle(void);

/* What one launch's runs share, since listing the readable files costs more than a quick game does.
 * It begins zeroed, and lasts as long as its process. */
typedef struct {
    int ruleset; /* a descriptor, made while the streams hold the lowest ones; or 0 */
    int runs;    /* that it has served */
    long version;
    dev_t device; /* of the folder that it lets them write in */
    ino_t inode;
} Confinement;

/* Starts the program in the current folder. It leads a process group that nothing can leave, and
 * has no signal blocked. Returns 0 or an errno; a program that cannot be confined is not started.
 */
int confine_spawn(Confinement *shared, const Launch *launch, char **environment, pid_t *program);

#endif
