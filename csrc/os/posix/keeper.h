/* The keeper: a process that stands between a caller and the program that it runs.
 *
 *     caller ---- pipes ------------------- program, and whatever it starts
 *        '------- lifeline ---- keeper -------'
 *
 * When the program exits, passes a limit or is to be stopped, the keeper kills all that is
 * left and reports. The lifeline is a socket that carries the caller's orders and the keeper's
 * reports. The caller's death closes it, which stops the program too. One keeper serves run after
 * run, since forking the caller costs more than a quick program does. */
#ifndef ZAIDIMAS_OS_POSIX_KEEPER_H
#define ZAIDIMAS_OS_POSIX_KEEPER_H

#include "os/child.h"

/* Runs in a fresh fork, and returns when the lifeline is closed. Writes an Ending to it after each
 * run. `environment` is the program's whole environment. */
void keeper_serve(const Launch *launch, char **environment, int lifeline);

/* Orders a run on these streams. Returns 0 or an errno. */
int keeper_order_start(int lifeline, const int streams[CHILD_STREAMS]);

/* Orders the run to be stopped. It does no harm if the run has ended. */
void keeper_order_stop(int lifeline);

#endif
