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

/* Pushes the text of a claim from its guesses left on, and then a line for each later lemma. */
void push_lemmas(lua_State *L, const Spelling *spelling, const Lemma *claim);

#endif
