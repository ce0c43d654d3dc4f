/* The system's errors. A function of csrc/os that can fail returns 0 or the system's own number
 * for the cause: an errno, or on Windows what GetLastError gives. */
#ifndef ZAIDIMAS_OS_ERROR_H
#define ZAIDIMAS_OS_ERROR_H

enum { ERROR_TEXT_SIZE = 256 };

/* Writes the cause in words, and returns `text`. */
const char *error_describe(int error, char text[ERROR_TEXT_SIZE]);

#endif
