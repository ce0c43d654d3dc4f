/* A child's streams are named pipes, and each of its runs is a job; see job.h. */
#include "os/child.h"

#include <stdio.h>
#include <stdlib.h>

#include "os/clock.h"
#include "os/windows/job.h"

enum { NAME_SIZE = 96, SETTING_SIZE = NAME_SIZE + 32, PIPE_BYTES = 1 << 16 };

struct Child {
    Command command;
    Job job;
    char names[CHILD_STREAMS][NAME_SIZE];
    HANDLE ours[CHILD_STREAMS];      /* the caller's end of each pipe, or NULL */
    OVERLAPPED waits[CHILD_STREAMS]; /* in use only within child_await */
};

const char *child_confinement_obstacle(void) {
    return "only Linux can confine a program";
}

size_t child_size(void) {
    return sizeof(Child);
}

int child_open(Child *child, const Launch *launch) {
    *child = (Child){0};
    for (int stream = 0; stream < CHILD_STREAMS; stream++) {
        snprintf(child->names[stream], NAME_SIZE, "\\\\.\\pipe\\zaidimas-%lu-%p-%.0f-%d",
                 GetCurrentProcessId(), (void *)child, clock_seconds() * 1e6, stream);
    }
    char answers[SETTING_SIZE];
    char guesses[SETTING_SIZE];
    snprintf(answers, sizeof answers, CHILD_ANSWERS_VARIABLE "=%s", child->names[CHILD_ANSWERS]);
    snprintf(guesses, sizeof guesses, CHILD_GUESSES_VARIABLE "=%s", child->names[CHILD_GUESSES]);
    bool is_made = command_make(&child->command, launch, (char *[]){answers, guesses, NULL});
    return is_made ? 0 : ERROR_NOT_ENOUGH_MEMORY;
}

static void close_once(HANDLE *handle) {
    if (*handle != NULL) {
        CloseHandle(*handle);
        *handle = NULL;
    }
}

static void close_streams(Child *child) {
    for (int stream = 0; stream < CHILD_STREAMS; stream++) {
        close_once(&child->ours[stream]);
    }
}

/* Stores a handle that is valid, or else returns the error. */
static int keep(HANDLE *place, HANDLE handle) {
    *place = handle == INVALID_HANDLE_VALUE ? NULL : handle;
    return *place == NULL ? (int)GetLastError() : 0;
}

/* Our end of an input never waits, and our end of an output can be awaited. */
static int open_our_end(Child *child, int stream) {
    DWORD access = PIPE_ACCESS_DUPLEX | (child_reads(stream) ? 0 : FILE_FLAG_OVERLAPPED);
    DWORD mode = PIPE_REJECT_REMOTE_CLIENTS | (child_reads(stream) ? PIPE_NOWAIT : PIPE_WAIT);
    return keep(&child->ours[stream],
                CreateNamedPipeA(child->names[stream], access, mode, PIPE_UNLIMITED_INSTANCES,
                                 PIPE_BYTES, PIPE_BYTES, 0, NULL));
}

static int open_their_end(const Child *child, int stream, HANDLE *end) {
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    return keep(end, CreateFileA(child->names[stream], GENERIC_READ | GENERIC_WRITE, 0, &inherited,
                                 OPEN_EXISTING, 0, NULL));
}

int child_start(Child *child) {
    if (child->job.handle != NULL || child->command.line == NULL) {
        return child->job.handle != NULL ? ERROR_BUSY : ERROR_INVALID_HANDLE;
    }
    close_streams(child);
    HANDLE standard[CHILD_ANSWERS] = {NULL};
    int error = 0;
    for (int stream = 0; stream < CHILD_STREAMS && error == 0; stream++) {
        error = open_our_end(child, stream);
        if (error == 0 && stream < CHILD_ANSWERS) {
            error = open_their_end(child, stream, &standard[stream]);
        }
    }
    if (error == 0) {
        job_start(&child->job, &child->command, standard);
    }
    for (int stream = 0; stream < CHILD_ANSWERS; stream++) {
        close_once(&standard[stream]);
    }
    return error;
}

size_t child_read(Child *child, int stream, char *buffer, size_t size) {
    HANDLE pipe = child->ours[stream];
    DWORD count = 0;
    if (pipe == NULL) {
        return 0;
    }
    if (!PeekNamedPipe(pipe, NULL, 0, NULL, &count, NULL) && GetLastError() == ERROR_BROKEN_PIPE) {
        close_once(&child->ours[stream]);
    }
    if (count > 0) {
        OVERLAPPED reading = {0};
        ReadFile(pipe, buffer, count < size ? count : (DWORD)size, NULL, &reading);
        count = GetOverlappedResult(pipe, &reading, &count, TRUE) ? count : 0;
    }
    return count;
}

void child_write(Child *child, int stream, const char *bytes, size_t size) {
    DWORD written = 0;
    if (child->ours[stream] != NULL) {
        WriteFile(child->ours[stream], bytes, size < PIPE_BYTES ? (DWORD)size : PIPE_BYTES,
                  &written, NULL);
    }
}

void child_close_stream(Child *child, int stream) {
    close_once(&child->ours[stream]);
}

bool child_is_busy(const Child *child) {
    return child->job.handle != NULL && clock_seconds() < child->job.busy_until;
}

void child_stop(Child *child) {
    job_stop(&child->job);
}

const Ending *child_ending(Child *child) {
    return job_has_ended(&child->job, &child->command) ? &child->job.ending : NULL;
}

const char *child_signal_name(int signal) {
    switch ((DWORD)signal) {
    case STATUS_ACCESS_VIOLATION:
        return "Access violation";
    case STATUS_STACK_OVERFLOW:
        return "Stack overflow";
    case STATUS_INTEGER_DIVIDE_BY_ZERO:
        return "Division by zero";
    case STATUS_DLL_NOT_FOUND:
        return "A DLL is missing";
    case STATUS_CONTROL_C_EXIT:
        return "Killed";
    default:
        return "Unhandled exception";
    }
}

/* Windows has no poll for pipes. Instead a read of no bytes sets the event when there is something
 * to read; or, on a pipe that the program has yet to open, a wait for it to do so. Returns false if
 * there is no need to wait. */
static bool begin_wait(HANDLE pipe, OVERLAPPED *wait, HANDLE event) {
    char nothing = 0;
    *wait = (OVERLAPPED){.hEvent = event};
    BOOL is_done = ReadFile(pipe, &nothing, 0, NULL, wait);
    if (!is_done && GetLastError() == ERROR_PIPE_LISTENING) {
        is_done = ConnectNamedPipe(pipe, wait);
    }
    if (is_done || GetLastError() != ERROR_IO_PENDING) {
        *wait = (OVERLAPPED){0};
    }
    return wait->hEvent != NULL;
}

static bool begin_waits(Child *child, HANDLE event) {
    for (int stream = 0; stream < CHILD_STREAMS; stream++) {
        if (!child_reads(stream) && child->ours[stream] != NULL &&
            !begin_wait(child->ours[stream], &child->waits[stream], event)) {
            return false;
        }
    }
    return child->job.program != NULL;
}

static bool is_pending(const volatile OVERLAPPED *wait) {
    return !HasOverlappedIoCompleted(wait);
}

static bool has_finished_wait(const Child *child) {
    for (int stream = 0; stream < CHILD_STREAMS; stream++) {
        if (child->waits[stream].hEvent != NULL && !is_pending(&child->waits[stream])) {
            return true;
        }
    }
    return false;
}

static void cancel_waits(Child *child) {
    for (int stream = 0; stream < CHILD_STREAMS; stream++) {
        OVERLAPPED *wait = &child->waits[stream];
        if (wait->hEvent != NULL) {
            CancelIoEx(child->ours[stream], wait);
        }
        while (is_pending(wait)) {
            SwitchToThread();
        }
        *wait = (OVERLAPPED){0};
    }
}

/* It waits no longer than JOB_LOOK_MS, so it does no harm that only 63 programs fit in one wait. */
void child_await(Child *const children[], size_t count, int milliseconds) {
    HANDLE awaited[MAXIMUM_WAIT_OBJECTS] = {CreateEventA(NULL, TRUE, FALSE, NULL)};
    DWORD used = 1;
    bool must_wait = true;
    for (size_t i = 0; i < count && must_wait; i++) {
        must_wait = begin_waits(children[i], awaited[0]);
        if (used < MAXIMUM_WAIT_OBJECTS) {
            awaited[used++] = children[i]->job.program;
        }
    }
    /* Each wait cleared the event as it began, perhaps just after an earlier one had set it. */
    for (size_t i = 0; i < count && must_wait; i++) {
        must_wait = !has_finished_wait(children[i]);
    }
    if (must_wait) {
        int longest = count > 0 && milliseconds > JOB_LOOK_MS ? JOB_LOOK_MS : milliseconds;
        WaitForMultipleObjects(used, awaited, FALSE, (DWORD)longest);
    }
    for (size_t i = 0; i < count; i++) {
        cancel_waits(children[i]);
    }
    CloseHandle(awaited[0]);
}

void child_close(Child *child) {
    job_stop(&child->job);
    while (!job_has_ended(&child->job, &child->command)) {
        Sleep(1);
    }
    close_streams(child);
    command_free(&child->command);
}
