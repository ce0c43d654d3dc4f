/* Writing a file so that a crash or a full disk never leaves half of it. */
#ifndef ZAIDIMAS_BASE_FILE_H
#define ZAIDIMAS_BASE_FILE_H

#include <stddef.h>

/* Gives `path` the new contents whole, or leaves it as it was. An existing file
 * keeps its permissions and the links that point to it; a device or a pipe is
 * simply written to. Returns 0 or an errno. */
int file_replace(const char *path, const void *contents, size_t size);

/* Returns 0 if file_replace is likely to succeed, or else an errno. Leaves nothing behind. */
int file_check_writable(const char *path);

#endif
