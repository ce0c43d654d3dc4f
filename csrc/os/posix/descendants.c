#include "os/posix/descendants.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { PATH_SIZE = 96, TEXT_SIZE = 1024, FIRST_ROOM = 64 };

/* Fields of /proc/PID/stat, numbered as in proc(5). The times are the process's own and its reaped
 * children's, each in user mode and in the kernel. */
enum { STATE_FIELD = 3, FIRST_TIME_FIELD = 14, LAST_TIME_FIELD = 17, RESIDENT_FIELD = 24 };

typedef struct {
    long *items;
    size_t count;
    size_t room;
} Processes;

void descendants_adopt(void) {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

static void append(Processes *list, long process) {
    if (list->count == list->room) {
        size_t room = list->room == 0 ? FIRST_ROOM : 2 * list->room;
        long *items = realloc(list->items, room * sizeof(long));
        if (items == NULL) {
            return;
        }
        list->items = items;
        list->room = room;
    }
    list->items[list->count++] = process;
}

/* Opens a file of a thread, or of the whole process if `thread` is 0. */
static int open_file_of(long process, long thread, const char *name) {
    char path[PATH_SIZE];
    if (thread == 0) {
        snprintf(path, sizeof path, "/proc/%ld/%s", process, name);
    } else {
        snprintf(path, sizeof path, "/proc/%ld/task/%ld/%s", process, thread, name);
    }
    return open(path, O_RDONLY | O_CLOEXEC);
}

/* The start of such a file; empty if there is none. */
static void read_file_of(long process, long thread, const char *name, char text[TEXT_SIZE]) {
    int file = open_file_of(process, thread, name);
    ssize_t size = file < 0 ? 0 : read(file, text, TEXT_SIZE - 1);
    text[size > 0 ? size : 0] = '\0';
    if (file >= 0) {
        close(file);
    }
}

/* Where a field of a `stat` file begins. The second is a name in brackets, which may hold spaces.
 */
static const char *stat_field(const char *text, int number) {
    const char *gap = strrchr(text, ')');
    for (int field = STATE_FIELD; field <= number && gap != NULL; field++) {
        gap = strchr(gap + 1, ' ');
    }
    return gap == NULL ? "" : gap + 1;
}

/* By a `stat` file: it runs, is ready to, or waits for a disk. */
static bool is_busy(const char *text) {
    char state = *stat_field(text, STATE_FIELD);
    return state == 'R' || state == 'D';
}

/* Adds the children that one thread has started. In the file a space follows each number. */
static void list_children(long process, long thread, Processes *list) {
    int file = open_file_of(process, thread, "children");
    if (file < 0) {
        return;
    }
    char text[TEXT_SIZE];
    long child = 0;
    for (ssize_t size = 0; (size = read(file, text, sizeof text)) > 0;) {
        for (ssize_t i = 0; i < size; i++) {
            if (text[i] == ' ') {
                append(list, child);
            }
            child = text[i] == ' ' ? 0 : 10 * child + (text[i] - '0');
        }
    }
    close(file);
}

static void survey_process(long process, Survey *survey) {
    char text[TEXT_SIZE];
    read_file_of(process, 0, "stat", text);
    for (int field = FIRST_TIME_FIELD; field <= LAST_TIME_FIELD; field++) {
        survey->cpu_seconds += strtod(stat_field(text, field), NULL) / (double)sysconf(_SC_CLK_TCK);
    }
    read_file_of(process, 0, "io", text);
    const char *written = strstr(text, "wchar:");
    survey->written_bytes += written == NULL ? 0 : strtod(written + strlen("wchar:"), NULL);
}

/* The threads share their memory, but a first thread that has ended shows none of it. */
static void survey_threads(long process, Survey *survey, Processes *list) {
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "/proc/%ld/task", process);
    DIR *threads = opendir(text);
    if (threads == NULL) {
        return;
    }
    double pages = 0;
    for (const struct dirent *entry = NULL; (entry = readdir(threads)) != NULL;) {
        long thread = strtol(entry->d_name, NULL, 10);
        if (thread > 0) {
            read_file_of(process, thread, "stat", text);
            pages = pages > 0 ? pages : strtod(stat_field(text, RESIDENT_FIELD), NULL);
            survey->is_busy = survey->is_busy || is_busy(text);
            list_children(process, thread, list);
        }
    }
    closedir(threads);
    survey->resident_bytes += pages * (double)sysconf(_SC_PAGESIZE);
}

/* A parent is read before its children, so a child that is reaped meanwhile never counts twice. */
Survey descendants_survey(pid_t ancestor, double enough_bytes) {
    Survey survey = {0};
    Processes list = {0};
    list_children(ancestor, ancestor, &list);
    if (list.count == 0) {
        char text[TEXT_SIZE];
        read_file_of(ancestor, 0, "stat", text);
        survey.is_busy = is_busy(text);
    }
    for (size_t i = 0; i < list.count && survey.resident_bytes <= enough_bytes; i++) {
        survey_process(list.items[i], &survey);
        survey_threads(list.items[i], &survey, &list);
    }
    free(list.items);
    return survey;
}

/* Killing a child makes its own children ours, so this goes round until none is left. */
void descendants_kill(void) {
    Processes children = {0};
    for (int killed = 1; killed > 0 && waitpid(-1, NULL, WNOHANG) >= 0;) {
        children.count = 0;
        list_children(getpid(), getpid(), &children);
        killed = 0;
        for (size_t i = 0; i < children.count; i++) {
            pid_t child = (pid_t)children.items[i];
            if (child > 0 && kill(child, SIGKILL) == 0) {
                waitpid(child, NULL, 0);
                killed++;
            }
        }
    }
    free(children.items);
}
