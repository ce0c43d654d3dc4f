/* Remembers the fanouts of large sets, to bound the fanout of any set that differs from one in few
 * secrets.
 *
 * No guess makes more parts of a set P than it makes of any other set A, plus one for each secret
 * of P that is not in A. Thousands of openings can leave sets that differ in only a few secrets,
 * and that bound then refutes most of them without a scan. */
#ifndef ZAIDIMAS_CODES_SEARCH_LIBRARY_H
#define ZAIDIMAS_CODES_SEARCH_LIBRARY_H

#include "codes/search/table.h"

/* From this size on, a set repays a look in the library. */
enum { BORROWING_SIZE = 32 };

/* One thread's own. Each set has a shelf, and once all are taken no more are added. */
typedef struct {
    const Kernels *kernels;
    Budget *budget;
    size_t shelves; /* whole blocks of bits, and 0 if the library is closed */
    size_t count;
    size_t words;      /* in the bits of one set */
    uint64_t *members; /* by shelf: a bit for each secret */
    uint64_t *holders; /* by secret: a bit for each shelf */
    uint64_t *wanted;  /* the bits of the set that is asking */
    uint64_t *alike;   /* a bit for each shelf that is like it */
    Fanout *fanouts;   /* by shelf */
} Library;

/* A library of at most `bytes`, for sets of the problem's secrets. */
Library library_new(const Problem *problem, Budget *budget, size_t bytes);

/* The fanout must hold for every guess that any asking set can make. */
void library_add(Library *library, const Secrets *secrets, Fanout fanout);

/* The best bound on the set's fanout that a quick look finds, or else `known`. */
Fanout library_lend(Library *library, const Secrets *secrets, Fanout known);

#endif
