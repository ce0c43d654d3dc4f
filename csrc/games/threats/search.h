/* Looks for a win by threats for one side, on one thread. */
#ifndef ZAIDIMAS_GAMES_THREATS_SEARCH_H
#define ZAIDIMAS_GAMES_THREATS_SEARCH_H

#include "games/threats/lemmas.h"
#include "games/threats/weights.h"

typedef struct ThreatSearch ThreatSearch;

/* A search that runs out of attacks has shown nothing: it tries only the promising ones. */
typedef enum { THREATS_UNFINISHED, THREATS_WIN, THREATS_RUN_OUT, THREATS_NO_ROOM } ThreatStatus;

typedef struct {
    ThreatStatus status;
    Move move;        /* that wins, if the attacker is to move */
    LemmaList lemmas; /* the one of that move, or those that cover the defender's */
} ThreatResult;

/* It may grow to `most_bytes`. Returns NULL, with the budget stopped, if memory is short. */
ThreatSearch *threat_search_open(const Ground *ground, const ThreatWeights *weights,
                                 size_t most_bytes, Budget *budget);

/* What it has proved so far. More may be added between runs. */
Lemmas *threat_search_lemmas(ThreatSearch *search);

/* Searches for about `most_nodes` new nodes, or until the budget stops. A later run goes on from
 * there. The game must not be over. */
ThreatResult threat_search_run(ThreatSearch *search, const Fight *root, Role turn,
                               uint64_t most_nodes);

#endif
