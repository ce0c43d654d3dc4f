/* The working space of H-search, which serves any number of searches. */
#ifndef ZAIDIMAS_GAMES_HEX_DEDUCTION_H
#define ZAIDIMAS_GAMES_HEX_DEDUCTION_H

#include "games/hex/connections.h"

/* What exceeds a limit is dropped, which costs knowledge but never truth. */
enum {
    MOST_GROUPS = 16,
    POINTS = CELL_BITS + MOST_GROUPS, /* the cells, then the groups */
    MOST_LINKS = 8,
    MOST_THREATS = 16,
    PAIR_PLACES = MOST_LINKS + MOST_THREATS,
    MOST_SPOKES = 256,
    MOST_QUEUED = 1 << 12,
};

/* The connections between a group and a point. None has a carrier within that of a better one. */
typedef struct {
    Cells *carriers; /* the places for links, then those for threats */
    uint64_t used;   /* a bit for each of those places */
    Cells common;    /* to all the threats */
} Pair;

typedef struct {
    Cells carrier;
    uint8_t group;
    uint8_t point;
    uint8_t place; /* in its pair, unless a better link has replaced it */
} Link;

/* The links that meet at a point, like spokes at a hub, and have been through the queue. */
typedef struct {
    _Alignas(64) Cells carriers[MOST_SPOKES];
    uint8_t ends[MOST_SPOKES];
    int count;
} Spokes;

struct Deduction {
    _Alignas(64) Cells carriers[MOST_GROUPS * POINTS][PAIR_PLACES];
    Pair pairs[MOST_GROUPS][POINTS];
    Spokes to_groups[POINTS];
    Spokes to_cells[MOST_GROUPS];
    Cells linked[MOST_GROUPS]; /* the cells that have a link to each group */
    Link queue[MOST_QUEUED];
    int queued;
    int origins; /* new connections start from this many of the groups */
    const View *view;
    Connections *found;
};

#endif
