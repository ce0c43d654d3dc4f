#include "os/posix/fifos.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *path_in(const char *setting) {
    return strchr(setting, '=') + 1;
}

int fifos_make_if_needed(Fifos *fifos, int descriptor) {
    char name[32];
    snprintf(name, sizeof name, "/dev/fd/%d", descriptor);
    if (access(name, F_OK) == 0) {
        return 0;
    }
    int error = file_make_scratch_folder(fifos->folder);
    if (error != 0) {
        fifos->folder[0] = '\0';
        return error;
    }
    snprintf(fifos->answers, FIFO_SETTING_SIZE, CHILD_ANSWERS_VARIABLE "=%s/3", fifos->folder);
    snprintf(fifos->guesses, FIFO_SETTING_SIZE, CHILD_GUESSES_VARIABLE "=%s/4", fifos->folder);
    bool is_made = mkfifo(path_in(fifos->answers), S_IRUSR | S_IWUSR) == 0 &&
                   mkfifo(path_in(fifos->guesses), S_IRUSR | S_IWUSR) == 0;
    return is_made ? 0 : errno;
}

int fifos_open_pipe(const Fifos *fifos, int stream, int pair[2]) {
    if (fifos->folder[0] == '\0' || stream < CHILD_ANSWERS) {
        return pipe(pair) == 0 ? 0 : errno;
    }
    const char *path = path_in(stream == CHILD_ANSWERS ? fifos->answers : fifos->guesses);
    /* Without O_NONBLOCK, opening the reading end would wait for a writer. */
    pair[0] = open(path, O_RDONLY | O_NONBLOCK);
    if (pair[0] < 0) {
        return errno;
    }
    fcntl(pair[0], F_SETFL, 0);
    pair[1] = open(path, O_WRONLY);
    if (pair[1] < 0) {
        int error = errno;
        close(pair[0]);
        return error;
    }
    return 0;
}

void fifos_remove(const Fifos *fifos) {
    if (fifos->folder[0] != '\0') {
        unlink(path_in(fifos->answers));
        unlink(path_in(fifos->guesses));
        rmdir(fifos->folder);
    }
}
