/* A child is run by a keeper process; see keeper.h. */
#include "os/child.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/environment.h"
#include "os/posix/confine.h"
#include "os/posix/descendants.h"
#include "os/posix/fifos.h"
#include "os/posix/keeper.h"

extern char **environ; // NOLINT(readability-redundant-declaration): not every unistd.h has it

struct Child {
    pid_t keeper; /* 0 if none is running */
    int lifeline;
    bool is_running;           /* a run has begun, and its ending has not been read */
    int ours[CHILD_STREAMS];   /* the caller's end of each pipe, or -1 */
    int theirs[CHILD_STREAMS]; /* the program's; an input's is kept, so no write raises SIGPIPE */
    Fifos fifos;
    Ending ending;
};

const char *child_confinement_obstacle(void) {
    return confine_obstacle();
}

size_t child_size(void) {
    return sizeof(Child);
}

static void close_once(int *descriptor) {
    if (*descriptor >= 0) {
        close(*descriptor);
        *descriptor = -1;
    }
}

static void mark_closed(Child *child) {
    *child = (Child){.lifeline = -1};
    for (int stream = 0; stream < CHILD_STREAMS; stream++) {
        child->ours[stream] = child->theirs[stream] = -1;
    }
}

static void hide_from_programs(const int pair[2]) {
    fcntl(pair[0], F_SETFD, FD_CLOEXEC);
    fcntl(pair[1], F_SETFD, FD_CLOEXEC);
}

static int open_pipes(Child *child) {
    for (int stream = 0; stream < CHILD_STREAMS; stream++) {
        int pair[2];
        int error = fifos_open_pipe(&child->fifos, stream, pair);
        if (error != 0) {
            return error;
        }
        hide_from_programs(pair);
        child->ours[stream] = pair[child_reads(stream) ? 1 : 0];
        child->theirs[stream] = pair[child_reads(stream) ? 0 : 1];
        fcntl(child->ours[stream], F_SETFL, O_NONBLOCK);
    }
    return 0;
}

static int start_keeper(Child *child, const Launch *launch, int its_lifeline) {
    Fifos *fifos = &child->fifos;
    char *names[] = {fifos->folder[0] != '\0' ? fifos->answers : NULL, fifos->guesses, NULL};
    char **inherited = launch->is_bare ? NULL : environ;
    char **environment =
        environment_join((char **[]){names, launch->settings, inherited, NULL}, strncmp);
    if (environment == NULL) {
        return ENOMEM;
    }
    pid_t keeper = fork();
    if (keeper == 0) {
        keeper_serve(launch, environment, its_lifeline);
        fifos_remove(fifos);
        _exit(0);
    }
    int error = keeper < 0 ? errno : 0;
    child->keeper = keeper < 0 ? 0 : keeper;
    free(environment);
    return error;
}

int child_open(Child *child, const Launch *launch) {
    mark_closed(child);
    int lifeline[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, lifeline) != 0) {
        return errno;
    }
    hide_from_programs(lifeline);
    child->lifeline = lifeline[0];
    int error = fifos_make_if_needed(&child->fifos, lifeline[1]);
    error = error == 0 ? start_keeper(child, launch, lifeline[1]) : error;
    close(lifeline[1]);
    return error;
}

static void close_streams(Child *child) {
    for (int stream = 0; stream < CHILD_STREAMS; stream++) {
        child_close_stream(child, stream);
    }
}

int child_start(Child *child) {
    if (child->is_running || child->keeper == 0) {
        return child->is_running ? EBUSY : EBADF;
    }
    close_streams(child);
    int error = open_pipes(child);
    error = error == 0 ? keeper_order_start(child->lifeline, child->theirs) : error;
    child->is_running = error == 0;
    for (int stream = 0; stream < CHILD_STREAMS; stream++) {
        if (!child_reads(stream)) {
            close_once(&child->theirs[stream]);
        }
    }
    return error;
}

size_t child_read(Child *child, int stream, char *buffer, size_t size) {
    ssize_t count = child->ours[stream] < 0 ? -1 : read(child->ours[stream], buffer, size);
    if (count == 0) {
        close_once(&child->ours[stream]);
    }
    return count > 0 ? (size_t)count : 0;
}

void child_write(Child *child, int stream, const char *bytes, size_t size) {
    while (child->ours[stream] >= 0 && write(child->ours[stream], bytes, size) < 0 &&
           errno == EINTR) {
    }
}

void child_close_stream(Child *child, int stream) {
    close_once(&child->ours[stream]);
    close_once(&child->theirs[stream]);
}

bool child_is_busy(const Child *child) {
    return child->is_running && descendants_survey(child->keeper, INFINITY).is_busy;
}

void child_stop(Child *child) {
    if (child->is_running) {
        keeper_order_stop(child->lifeline);
    }
}

const Ending *child_ending(Child *child) {
    struct pollfd report = {.fd = child->lifeline, .events = POLLIN};
    if (child->is_running && poll(&report, 1, 0) > 0) {
        child->is_running = false;
        if (read(child->lifeline, &child->ending, sizeof(Ending)) != (ssize_t)sizeof(Ending)) {
            /* The keeper was killed, most likely by its program. */
            child->ending = (Ending){.signal = SIGKILL};
        }
    }
    return child->is_running ? NULL : &child->ending;
}

const char *child_signal_name(int signal) {
    return strsignal(signal);
}

void child_await(Child *const children[], size_t count, int milliseconds) {
    struct pollfd watched[CHILD_MOST_AWAITED * CHILD_STREAMS];
    nfds_t used = 0;
    for (size_t i = 0; i < count; i++) {
        watched[used++] = (struct pollfd){.fd = children[i]->lifeline, .events = POLLIN};
        for (int stream = 0; stream < CHILD_STREAMS; stream++) {
            if (!child_reads(stream)) {
                watched[used++] =
                    (struct pollfd){.fd = children[i]->ours[stream], .events = POLLIN};
            }
        }
    }
    poll(watched, used, milliseconds);
}

/* Unlike close, shutdown reaches the keeper even if some fork holds a copy of the lifeline. */
void child_close(Child *child) {
    if (child->keeper != 0) {
        shutdown(child->lifeline, SHUT_WR);
        while (waitpid(child->keeper, NULL, 0) < 0 && errno == EINTR) {
        }
    }
    close_once(&child->lifeline);
    close_streams(child);
    fifos_remove(&child->fifos);
    mark_closed(child);
}
