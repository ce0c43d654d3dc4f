/* Named pipes for a child's streams 3 and 4, on a system without /dev/fd/3, such as FreeBSD as it
 * is installed. They lie in a scratch folder of their own. */
#ifndef ZAIDIMAS_OS_POSIX_FIFOS_H
#define ZAIDIMAS_OS_POSIX_FIFOS_H

#include "os/child.h"
#include "os/file.h"

enum { FIFO_SETTING_SIZE = FILE_PATH_SIZE + 32 };

/* The strings are empty where no named pipes are used. */
typedef struct {
    char folder[FILE_PATH_SIZE];
    char answers[FIFO_SETTING_SIZE]; /* both as NAME=PATH, for the program's environment */
    char guesses[FIFO_SETTING_SIZE];
} Fifos;

/* Makes them unless `descriptor`, which is open and above 2, has a name in /dev/fd. Returns 0 or an
 * errno; either way fifos_remove must follow. */
int fifos_make_if_needed(Fifos *fifos, int descriptor);

/* Like pipe(), but it opens the stream's named pipe if there is one. Returns 0 or an errno. */
int fifos_open_pipe(const Fifos *fifos, int stream, int pair[2]);

void fifos_remove(const Fifos *fifos);

#endif
