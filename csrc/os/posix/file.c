#include "os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DRAFT_ATTEMPTS = 100, READ_WRITE = 0666, PERMISSIONS = 0777 };

static int write_chunk(int descriptor, const char *contents, size_t size) {
    while (size > 0) {
        ssize_t written = write(descriptor, contents, size);
        if (written < 0 && errno != EINTR) {
            return errno;
        }
        if (written > 0) {
            contents += written;
            size -= (size_t)written;
        }
    }
    return 0;
}

static int write_all(int descriptor, FileContents contents) {
    int error = 0;
    for (size_t size = 1; size > 0 && error == 0;) {
        const char *chunk = contents.next(contents.source, &size);
        error = chunk == NULL ? ECANCELED : write_chunk(descriptor, chunk, size);
    }
    return error;
}

/* Closes the descriptor, and returns the earlier error if there was one. */
static int close_after(int descriptor, int error) {
    return close(descriptor) != 0 && error == 0 ? errno : error;
}

static int write_in_place(const char *path, FileContents contents) {
    int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    return descriptor < 0 ? errno : close_after(descriptor, write_all(descriptor, contents));
}

/* Creates the draft: the file that is renamed to `path` once it is whole. It lies beside `path`,
 * since rename does not cross file systems. */
static int open_draft(const char *path, char draft[PATH_MAX]) {
    for (int attempt = 0; attempt < DRAFT_ATTEMPTS; attempt++) {
        if (snprintf(draft, PATH_MAX, "%s.%ld-%d.tmp", path, (long)getpid(), attempt) >= PATH_MAX) {
            errno = ENAMETOOLONG;
            return -1;
        }
        int descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, READ_WRITE);
        if (descriptor >= 0 || errno != EEXIST) {
            return descriptor;
        }
    }
    return -1;
}

/* A rename survives a power cut only once its folder is synced. Some file systems cannot sync a
 * folder, and the file is in place by now, so a failure is not reported. Overwrites `path`. */
static void sync_folder_of(char *path) {
    int folder = open(dirname(path), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

/* `old` describes the file that is there now, or is NULL. */
static int write_and_rename(const char *path, const struct stat *old, FileContents contents) {
    char draft[PATH_MAX];
    int descriptor = open_draft(path, draft);
    if (descriptor < 0) {
        return errno;
    }
    if (old != NULL) {
        fchmod(descriptor, old->st_mode & PERMISSIONS);
    }
    int error = write_all(descriptor, contents);
    if (error == 0 && fsync(descriptor) != 0) {
        error = errno;
    }
    error = close_after(descriptor, error);
    if (error == 0 && rename(draft, path) != 0) {
        error = errno;
    }
    if (error != 0) {
        unlink(draft);
        return error;
    }
    sync_folder_of(draft);
    return 0;
}

int file_replace(const char *path, FileContents contents) {
    struct stat old;
    if (stat(path, &old) != 0) {
        return write_and_rename(path, NULL, contents);
    }
    if (!S_ISREG(old.st_mode)) {
        return write_in_place(path, contents);
    }
    char target[PATH_MAX];
    if (access(path, W_OK) != 0 || realpath(path, target) == NULL) {
        return errno;
    }
    return write_and_rename(target, &old, contents);
}

static int try_draft(const char *path) {
    char draft[PATH_MAX];
    int descriptor = open_draft(path, draft);
    if (descriptor < 0) {
        return errno;
    }
    unlink(draft);
    return close_after(descriptor, 0);
}

int file_check_writable(const char *path) {
    struct stat old;
    if (stat(path, &old) != 0) {
        return try_draft(path);
    }
    if (S_ISDIR(old.st_mode)) {
        return EISDIR;
    }
    if (access(path, W_OK) != 0) {
        return errno;
    }
    if (!S_ISREG(old.st_mode)) {
        return 0;
    }
    char target[PATH_MAX];
    return realpath(path, target) == NULL ? errno : try_draft(target);
}

int file_make_scratch_folder(char path[FILE_PATH_SIZE]) {
    const char *parent = getenv("TMPDIR");
    char absolute[PATH_MAX];
    if (realpath(parent != NULL && parent[0] != '\0' ? parent : "/tmp", absolute) == NULL) {
        return errno;
    }
    if (snprintf(path, FILE_PATH_SIZE, "%s/zaidimas-XXXXXX", absolute) >= FILE_PATH_SIZE) {
        return ENAMETOOLONG;
    }
    return mkdtemp(path) == NULL ? errno : 0;
}
