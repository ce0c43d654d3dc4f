/* The threads of one search: the caller, and helpers that wait for tasks. */
#ifndef ZAIDIMAS_BASE_TEAM_H
#define ZAIDIMAS_BASE_TEAM_H

#include "base/budget.h"

enum { TEAM_MAX = 256 };

typedef struct Team Team;

/* `member` is 0 on the calling thread, and 1 .. size - 1 on the helpers. */
typedef void Task(void *argument, int member);

/* Starts up to budget->threads - 1 helpers, fewer if the system has no more.
 * Returns NULL, with the budget stopped, if memory is short. */
Team *team_start(Budget *budget);

int team_size(const Team *team);

/* Runs the task on every member, and returns when all are done. The budget's
 * watcher keeps its turns while the caller waits. Tasks do not nest. */
void team_run(Team *team, Task *task, void *argument);

/* Joins the helpers. It must run before the search returns, since a
 * thread that outlives the module would crash it. NULL is allowed. */
void team_finish(Team *team);

#endif
