/* Running another program so that it can neither hang nor outlive its caller.
 *
 *     caller ---- pipes ------------------- program, and whatever it starts
 *        '------- lifeline ---- keeper -------'
 *
 * The keeper is a process between the two. When the program ends, outgrows its
 * memory or is told to stop, the keeper kills all that is left and reports. The
 * caller's death cuts the lifeline, which stops it too, so no signal handler is
 * needed. One keeper serves run after run: forking the caller costs more than a
 * quick program does. */
#ifndef ZAIDIMAS_BASE_CHILD_H
#define ZAIDIMAS_BASE_CHILD_H

#include <poll.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

/* The program reads its descriptors 0 and 3, and writes 1, 2 and 4. */
enum { CHILD_STREAMS = 5, CHILD_WATCHED = 4 };

static inline bool child_reads(int stream) {
    return stream == 0 || stream == 3;
}

typedef struct {
    char **arguments; /* both end with NULL; the program is looked for on the PATH */
    char **environment;
    const char *folder; /* NULL for the current one */
    double memory_bytes;
} Launch;

typedef struct {
    int error;  /* the errno if the program could not be started */
    int status; /* its exit status, unless a signal ended it */
    int signal;
    double cpu_seconds;
    double memory_bytes; /* the most that was seen resident */
} Ending;

typedef struct {
    pid_t keeper; /* 0 if none is running */
    int lifeline;
    bool is_running;          /* a run has begun, and its ending has not been read */
    int ends[CHILD_STREAMS];  /* the caller's end of each pipe, or -1 */
    int spare[CHILD_STREAMS]; /* a reader for each input, so that writing never raises SIGPIPE */
    Ending ending;
} Child;

/* A child with nothing to close. */
Child child_closed(void);

/* Starts the keeper. Returns 0 or an errno; either way child_close must follow. */
int child_open(Child *child, const Launch *launch);

/* Runs the program on new pipes, once its last run has ended. Returns 0 or an errno. */
int child_start(Child *child);

/* None of these three waits. What a full pipe has no room for is dropped. */
size_t child_read(Child *child, int stream, char *buffer, size_t size);
void child_write(Child *child, int stream, const char *bytes, size_t size);
void child_close_stream(Child *child, int stream);

/* Has the program killed. The ending follows soon. */
void child_stop(Child *child);

/* Whether the program and all that it started are gone. If so, `ending` is filled in. */
bool child_has_ended(Child *child);

/* Fills in what to poll for output or the ending. */
void child_watch(const Child *child, struct pollfd watched[CHILD_WATCHED]);

/* Stops the program, waits until it is gone and closes everything. May be repeated. */
void child_close(Child *child);

#endif
