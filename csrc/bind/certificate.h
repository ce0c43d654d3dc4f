/* What an exact search needs to write a certificate as well. */
#ifndef ZAIDIMAS_BIND_CERTIFICATE_H
#define ZAIDIMAS_BIND_CERTIFICATE_H

#include <lauxlib.h>

#include "codes/certificate/writer.h"

/* How a certificate writes symbols and answers. */
typedef struct {
    const Rules *rules;
    char symbols[MAX_LISTED_SYMBOLS + 1];
    int answers; /* the stack index of a table of their labels, by number */
} Spelling;

/* Reads the field `spelling` of the request at `index`. Returns false if there is none. It stays on
 * the stack. */
bool check_spelling(lua_State *L, int index, const Problem *problem, Spelling *spelling);

/* A bound that pieces prove, on the secrets that give an answer to a first guess. */
typedef struct {
    Code guess;
    Answer answer;
    Bound bound;
} Citation;

/* Reads the zaidimas.core.Bound at `index`. */
Bound check_bound(lua_State *L, int index);

/* Reads the field `cited` of the request at `index`. Their memory stays on the stack. */
const Citation *push_citations(lua_State *L, int index, const Rules *rules, size_t *count);

/* Sets the fields `lemmas` and `slice` of the table on top of the stack. */
void set_lemmas(lua_State *L, const Spelling *spelling, const Writer *writer);

#endif
