/* The system calls that a confined program is refused, as a seccomp filter. */
#ifndef ZAIDIMAS_OS_POSIX_REFUSALS_H
#define ZAIDIMAS_OS_POSIX_REFUSALS_H

#include <stdbool.h>

/* The processors whose calls we have listed. Others have further ones, such as socketcall. */
#if defined(__linux__) && defined(__LP64__) && defined(__has_include) &&                           \
    (defined(__x86_64__) || defined(__AARCH64EL__) || defined(__riscv))
#if __has_include(<linux/seccomp.h>)
#define CAN_CONFINE
#endif
#endif

/* The versions of Landlock's ABI that first govern these things. */
enum { LANDLOCK_MOVES = 2, LANDLOCK_TRUNCATION = 3, LANDLOCK_SIGNALS = 6 };

/* Whether the kernel takes such filters. */
bool refusals_are_supported(void);

/* Binds this process for good, to all that this version of Landlock leaves open. It allocates
 * nothing, so it may follow vfork. Sets errno if it fails. */
bool refusals_impose(long landlock_version);

#endif
