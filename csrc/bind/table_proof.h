/* What an exact search needs to write the certificate of a table as well. */
#ifndef ZAIDIMAS_BIND_TABLE_PROOF_H
#define ZAIDIMAS_BIND_TABLE_PROOF_H

#include <lauxlib.h>

#include "codes/table_proof/writer.h"

/* Gives the solution on top of the stack its `lemmas`, the text from the claim's bound to the last
 * word before `end`; and its `rows`, each secret's answers as text. */
void set_table_proof(lua_State *L, const Problem *problem, TableProof proof);

#endif
