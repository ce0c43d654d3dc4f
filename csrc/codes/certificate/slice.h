/* The first guesses that a job's piece of a certificate is about.
 *
 * A job tries the openings of its slice that are the lowest of their kind, by symmetry and by
 * absent symbols. So its bound holds for just the guesses that come down to one of those. */
#ifndef ZAIDIMAS_CODES_CERTIFICATE_SLICE_H
#define ZAIDIMAS_CODES_CERTIFICATE_SLICE_H

#include "codes/problem.h"

/* Writes them in ascending order to `room`, which could hold all guesses, and returns how many. */
size_t slice_list(const Problem *problem, Code *room, Budget *budget);

#endif
