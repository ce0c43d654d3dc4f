/* The environment of a program that is about to start. The same code serves every system. */
#ifndef ZAIDIMAS_OS_ENVIRONMENT_H
#define ZAIDIMAS_OS_ENVIRONMENT_H

#include <stddef.h>

typedef int NameComparison(const char *a, const char *b, size_t length);

/* Joins lists of NAME=VALUE, and keeps the first entry of each name. Every list, and the list of
 * them, ends with NULL. Returns a list of the same strings to be freed, or NULL if memory is short.
 */
char **environment_join(char **const lists[], NameComparison *compare);

#endif
