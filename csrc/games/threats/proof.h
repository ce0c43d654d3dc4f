/* Lemmas as text, for playing on from a win, for checkpoints and for certificates.
 * docs/pruning.md has the format. */
#ifndef ZAIDIMAS_GAMES_THREATS_PROOF_H
#define ZAIDIMAS_GAMES_THREATS_PROOF_H

#include "games/threats/lemmas.h"

/* What is left to read. */
typedef struct {
    const char *next;
    const char *end;
} ProofText;

typedef void ProofWriter(void *context, const char *text, size_t size);

/* Writes the lemmas that lemmas_mark has marked. */
void proof_write(const Lemmas *lemmas, Colour attacker, ProofWriter *write, void *context);

/* Reads the first line. Returns false unless it is about the game of this board. */
bool proof_read_head(ProofText *text, const Board *board, Colour *attacker, CellSet fixed);

/* Reads the other lines into lemmas that are still empty, and proves each afresh. Returns false if
 * one does not hold, or the budget stops. */
bool proof_read_lemmas(ProofText *text, Lemmas *lemmas);

#endif
