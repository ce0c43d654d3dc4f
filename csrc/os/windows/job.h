/* One run of a program, inside a Job Object. The job holds all that the program starts, and Windows
 * kills what it holds when its handle is closed, also by the caller's death. */
#ifndef ZAIDIMAS_OS_WINDOWS_JOB_H
#define ZAIDIMAS_OS_WINDOWS_JOB_H

#include <windows.h>

#include "os/windows/command.h"

typedef struct {
    HANDLE handle; /* NULL unless it is running */
    HANDLE program;
    HANDLE first_thread;
    double next_look;  /* when to measure it again */
    double busy_until; /* it has used the processor so lately that it counts as busy till then */
    Ending ending;
} Job;

/* While a job runs, job_has_ended must be called about this often, as it also guards the limits. */
enum { JOB_LOOK_MS = 10 };

/* Starts the program on three inheritable handles. If that fails, the job has ended with an error.
 */
void job_start(Job *job, const Command *command, HANDLE standard[3]);

void job_stop(const Job *job);

/* Whether the program and all that it started are gone. If so, `ending` is filled in. */
bool job_has_ended(Job *job, const Command *command);

#endif
