/* Running another program so that it can neither hang nor outlive its caller.
 *
 * A Child runs one program again and again, each time on new pipes. A run ends when the program
 * exits, passes a limit or is stopped, and all that the program started is then killed too.
 * So it is if the caller dies, with no signal handler.
 *
 * Besides its standard streams 0, 1 and 2, the program may read stream 3 and write stream 4. It
 * opens each once, by the name in $ZAIDIMAS_ANSWERS and $ZAIDIMAS_GUESSES. Where those are not
 * set, the names are /dev/fd/3 and /dev/fd/4. */
#ifndef ZAIDIMAS_OS_CHILD_H
#define ZAIDIMAS_OS_CHILD_H

#include <stdbool.h>
#include <stddef.h>

enum { CHILD_ANSWERS = 3, CHILD_GUESSES = 4, CHILD_STREAMS = 5, CHILD_MOST_AWAITED = 256 };

#define CHILD_ANSWERS_VARIABLE "ZAIDIMAS_ANSWERS"
#define CHILD_GUESSES_VARIABLE "ZAIDIMAS_GUESSES"

/* Whether the program reads this stream. It writes the others. */
static inline bool child_reads(int stream) {
    return stream == 0 || stream == CHILD_ANSWERS;
}

/* What to run. The lists end with NULL. */
typedef struct {
    char **arguments;   /* the first is the program, which is looked for on the PATH */
    char **settings;    /* NAME=VALUE, on top of the caller's environment */
    const char *folder; /* NULL for the current one. It may be made anew between two runs */
    /* NULL, or else the program is confined: it can write in this folder, read `readable` too, and
     * reach nothing else. Only where child_confinement_obstacle finds none. */
    const char *writable;
    char **readable;
    bool is_bare;        /* a confined program gets `settings` and no other environment */
    double memory_bytes; /* of all its processes together; on POSIX its stack may be as large */
    double cpu_seconds;  /* likewise. Where it cannot be watched, it is only measured at the end */
} Launch;

/* How a run ended. */
typedef struct {
    int error;        /* why the program could not be started, or 0; see error.h */
    int status;       /* its exit status, unless a signal ended it */
    int signal;       /* or on Windows an exception; 0 for none */
    bool filled_file; /* it was ended for writing too much into files */
    double cpu_seconds;
    double memory_bytes; /* the most that was seen resident */
} Ending;

typedef struct Child Child;

/* Why programs cannot be confined here, or NULL if they can. */
const char *child_confinement_obstacle(void);

/* The size of a Child. Its memory is the caller's, and must not move. */
size_t child_size(void);

/* Copies what it needs of `launch`. Returns 0 or an error; either way child_close must follow. */
int child_open(Child *child, const Launch *launch);

/* Begins a run, once the last has ended. Returns 0 or an error. */
int child_start(Child *child);

/* None of these three waits. What a full pipe has no room for is dropped. */
size_t child_read(Child *child, int stream, char *buffer, size_t size);
void child_write(Child *child, int stream, const char *bytes, size_t size);
void child_close_stream(Child *child, int stream);

/* Whether some thread of the run computes, or waits only for a processor or a disk. False if not
 * known. */
bool child_is_busy(const Child *child);

/* Has the program killed. The ending follows soon. */
void child_stop(Child *child);

/* NULL until the program and all that it started are gone. */
const Ending *child_ending(Child *child);

/* An ending's signal, in words. */
const char *child_signal_name(int signal);

/* Waits until one of at most CHILD_MOST_AWAITED children writes or ends. It may return early. */
void child_await(Child *const children[], size_t count, int milliseconds);

/* Stops the program, waits until it is gone and closes everything. May be repeated, and the other
 * functions do no harm after it. */
void child_close(Child *child);

#endif
