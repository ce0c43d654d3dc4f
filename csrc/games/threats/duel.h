/* Decides k in a row on a board of any size, where either side can be shown to win by threats. */
#ifndef ZAIDIMAS_GAMES_THREATS_DUEL_H
#define ZAIDIMAS_GAMES_THREATS_DUEL_H

#include "games/threats/proof.h"
#include "games/threats/weights.h"

typedef struct Duel Duel;

/* Returns NULL, with the budget stopped, if memory is short. The game must not be over. */
Duel *duel_open(const Board *board, const ThreatWeights *weights, Budget *budget);

/* Takes in a proof, or a part of one, before the first question. Returns false if it is not one
 * for this game, or if the budget stops. */
bool duel_read(Duel *duel, ProofText text);

/* The outcome after an opening, or of the board itself if that is NO_MOVE. It is UNKNOWN if no win
 * is found in about `most_nodes`, and never a DRAW. Asking again goes on from there. */
SolverAnswer duel_answer(Duel *duel, Move opening, uint64_t most_nodes);

/* Whether the last question was left with attacks still to be tried. */
bool duel_is_unfinished(const Duel *duel);

/* Writes the proof of the last answer; if that was UNKNOWN, the lemmas that are worth keeping.
 * Writes nothing if no search has begun. */
void duel_write(Duel *duel, ProofWriter *write, void *context);

#endif
