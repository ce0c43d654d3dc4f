/* Saving a file so that a crash or a full disk never leaves half of it, and scratch folders.
 * A path means what it means to fopen. Each function returns 0 or an error; see error.h. */
#ifndef ZAIDIMAS_OS_FILE_H
#define ZAIDIMAS_OS_FILE_H

#include <stddef.h>

enum { FILE_PATH_SIZE = 4096 };

/* What a file is to hold, in chunks, so that a large one is never in memory whole. `next` gives a
 * chunk of size 0 at the end, and NULL to give up. */
typedef struct {
    const char *(*next)(void *source, size_t *size);
    void *source;
} FileContents;

/* Gives `path` the new contents whole and on the disk, or leaves it as it was. An existing file
 * keeps the symbolic links to it and, on POSIX, its permissions. A device or a pipe is simply
 * written to. */
int file_replace(const char *path, FileContents contents);

/* Whether file_replace is likely to succeed. Leaves nothing behind. */
int file_check_writable(const char *path);

/* Makes an empty folder with a new name among the user's temporary files, and fills in its path. */
int file_make_scratch_folder(char path[FILE_PATH_SIZE]);

#endif
