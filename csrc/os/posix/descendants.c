#include "os/posix/descendants.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { PATH_SIZE = 64, TEXT_SIZE = 2048, MOST_NUMBERS = 128, MOST_GENERATIONS = 16 };

typedef struct {
    long items[MOST_NUMBERS];
    int count;
} Numbers;

void descendants_adopt(void) {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

/* The first numbers in one of a process's files; none if there is no such file. */
static Numbers read_numbers(long process, const char *name) {
    char path[PATH_SIZE];
    char text[TEXT_SIZE] = {0};
    Numbers numbers = {.count = 0};
    snprintf(path, sizeof path, "/proc/%ld/task/%ld/%s", process, process, name);
    int file = open(path, O_RDONLY);
    if (file < 0) {
        return numbers;
    }
    char *next = read(file, text, sizeof text - 1) > 0 ? text : NULL;
    close(file);
    while (next != NULL && numbers.count < MOST_NUMBERS) {
        char *end = NULL;
        long number = strtol(next, &end, 10);
        if (end == next || *end != ' ') {
            break;
        }
        numbers.items[numbers.count++] = number;
        next = end;
    }
    return numbers;
}

static double resident_pages_below(long process, int generations) {
    double pages = 0;
    Numbers children = read_numbers(process, "children");
    for (int i = 0; i < children.count && generations > 0; i++) {
        Numbers sizes = read_numbers(children.items[i], "statm");
        pages += sizes.count > 1 ? (double)sizes.items[1] : 0;
        pages += resident_pages_below(children.items[i], generations - 1);
    }
    return pages;
}

double descendants_resident_bytes(void) {
    return resident_pages_below(getpid(), MOST_GENERATIONS) * (double)sysconf(_SC_PAGESIZE);
}

/* Killing a child makes its own children ours, so this goes round until none is left. */
void descendants_kill(void) {
    for (int killed = 1; killed > 0 && waitpid(-1, NULL, WNOHANG) >= 0;) {
        Numbers children = read_numbers(getpid(), "children");
        killed = 0;
        for (int i = 0; i < children.count; i++) {
            pid_t child = (pid_t)children.items[i];
            if (child > 0 && kill(child, SIGKILL) == 0) {
                waitpid(child, NULL, 0);
                killed++;
            }
        }
    }
}
