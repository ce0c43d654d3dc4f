/* The process that stands between a caller and its program; see child.h. */
#ifndef ZAIDIMAS_BASE_KEEPER_H
#define ZAIDIMAS_BASE_KEEPER_H

#include "base/child.h"

/* Runs in a fresh fork, until the lifeline is cut. Writes an Ending to it after each run. */
_Noreturn void keeper_serve(const Launch *launch, int lifeline);

/* The caller's two orders. The first hands over the program's streams, and returns 0 or an errno.
 * The second does no harm if it comes too late. */
int keeper_order_start(int lifeline, const int streams[CHILD_STREAMS]);
void keeper_order_stop(int lifeline);

#endif
