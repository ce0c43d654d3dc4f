#include "base/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/keeper.h"

static void close_once(int *descriptor) {
    if (*descriptor >= 0) {
        close(*descriptor);
        *descriptor = -1;
    }
}

Child child_closed(void) {
    Child child = {.lifeline = -1};
    for (int stream = 0; stream < CHILD_STREAMS; stream++) {
        child.ends[stream] = child.spare[stream] = -1;
    }
    return child;
}

static void hide_from_programs(const int pair[2]) {
    fcntl(pair[0], F_SETFD, FD_CLOEXEC);
    fcntl(pair[1], F_SETFD, FD_CLOEXEC);
}

/* Leaves the program's end of each pipe in `spare`. */
static int open_pipes(Child *child) {
    for (int stream = 0; stream < CHILD_STREAMS; stream++) {
        int pair[2];
        if (pipe(pair) != 0) {
            return errno;
        }
        hide_from_programs(pair);
        child->ends[stream] = pair[child_reads(stream) ? 1 : 0];
        child->spare[stream] = pair[child_reads(stream) ? 0 : 1];
        fcntl(child->ends[stream], F_SETFL, O_NONBLOCK);
    }
    return 0;
}

int child_open(Child *child, const Launch *launch) {
    int lifeline[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, lifeline) != 0) {
        return errno;
    }
    hide_from_programs(lifeline);
    pid_t keeper = fork();
    if (keeper == 0) {
        keeper_serve(launch, lifeline[1]);
    }
    int error = keeper < 0 ? errno : 0;
    child->keeper = keeper < 0 ? 0 : keeper;
    child->lifeline = lifeline[0];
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
    error = error == 0 ? keeper_order_start(child->lifeline, child->spare) : error;
    child->is_running = error == 0;
    for (int stream = 0; stream < CHILD_STREAMS; stream++) {
        if (!child_reads(stream)) {
            close_once(&child->spare[stream]);
        }
    }
    return error;
}

size_t child_read(Child *child, int stream, char *buffer, size_t size) {
    ssize_t count = child->ends[stream] < 0 ? -1 : read(child->ends[stream], buffer, size);
    if (count == 0) {
        close_once(&child->ends[stream]);
    }
    return count > 0 ? (size_t)count : 0;
}

void child_write(Child *child, int stream, const char *bytes, size_t size) {
    while (child->ends[stream] >= 0 && write(child->ends[stream], bytes, size) < 0 &&
           errno == EINTR) {
    }
}

void child_close_stream(Child *child, int stream) {
    close_once(&child->ends[stream]);
    close_once(&child->spare[stream]);
}

void child_stop(Child *child) {
    if (child->is_running) {
        keeper_order_stop(child->lifeline);
    }
}

bool child_has_ended(Child *child) {
    struct pollfd report = {.fd = child->lifeline, .events = POLLIN};
    if (child->is_running && poll(&report, 1, 0) > 0) {
        child->is_running = false;
        if (read(child->lifeline, &child->ending, sizeof(Ending)) != (ssize_t)sizeof(Ending)) {
            /* The keeper was killed, most likely by its program. */
            child->ending = (Ending){.signal = SIGKILL};
        }
    }
    return !child->is_running;
}

void child_watch(const Child *child, struct pollfd watched[CHILD_WATCHED]) {
    *watched++ = (struct pollfd){.fd = child->lifeline, .events = POLLIN};
    for (int stream = 0; stream < CHILD_STREAMS; stream++) {
        if (!child_reads(stream)) {
            *watched++ = (struct pollfd){.fd = child->ends[stream], .events = POLLIN};
        }
    }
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
    *child = child_closed();
}
