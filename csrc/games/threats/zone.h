/* Zones of relevance: which further stones of the defender a win can bear. Every proof by threats
 * rests on this file and on fight.c alone; docs/pruning.md has the argument. */
#ifndef ZAIDIMAS_GAMES_THREATS_ZONE_H
#define ZAIDIMAS_GAMES_THREATS_ZONE_H

#include "games/threats/fight.h"

enum { MOST_SLACK = 3 };

/* A win holds whatever stones the defender is given, if none is on one of the `cells` and no live
 * line of the defender gets more than its slack. `tight[n]` has the lines whose slack is at most
 * n, and the others have MOST_SLACK. */
typedef struct {
    CellSet cells;
    LineSet tight[MOST_SLACK];
} Zone;

/* A claim is a position in which the attacker is to move and wins, with the zone of that win. It
 * is some sets, each in no more words than the ground needs: the attacker's stones, the
 * defender's, the zone's cells, and its tight lines. */
typedef uint64_t Claim;

size_t claim_words(const Ground *ground);

static inline const uint64_t *claim_stones(const Ground *ground, const Claim *claim, Role role) {
    return claim + (int)role * ground->cell_words;
}

void claim_write(const Ground *ground, const Fight *fight, const Zone *zone, Claim *claim);

/* The same claim on a board that is turned or mirrored. */
void claim_write_image(const Ground *ground, const Claim *claim, int symmetry, Claim *image);

/* Whether a claim shows that the attacker wins a fight if it is to move. It must have just the
 * claim's stones; the defender may have fewer, and others that the zone can bear. If so, `zone`
 * receives what more the win can bear. */
bool claim_applies(const Ground *ground, const Claim *claim, const Fight *fight, Zone *zone);

/* The proof, as far as it has got, that every move of the defender loses. It is whole when
 * nothing is `open`, and its zone is then that of the win. */
typedef struct {
    CellSet open;
    Zone zone;
    bool has_threat; /* the attacker has been shown to win if the defender changes nothing */
} Cover;

/* Begins with the replies that lose to a finished line or to a fork. Returns false if the defender,
 * who is to move, can finish a line. */
bool cover_begin(const Ground *ground, const Fight *fight, Cover *cover);

/* Closes the open replies after which a claim applies. Returns whether there were any. */
bool cover_add(const Ground *ground, const Fight *fight, const Claim *claim, Cover *cover);

static inline bool cover_is_whole(const Ground *ground, const Cover *cover) {
    return cover->has_threat && is_empty_set(cover->open, ground->cell_words);
}

#endif
