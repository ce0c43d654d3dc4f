/* The wins that have been proved. A lemma is a claim with its proof: the attacker's move, and older
 * lemmas that cover every reply; or else it is the image of an older lemma. Nothing becomes a
 * lemma unless zone.c has checked it, so no proof depends on the search, or on a hash. */
#ifndef ZAIDIMAS_GAMES_THREATS_LEMMAS_H
#define ZAIDIMAS_GAMES_THREATS_LEMMAS_H

#include "games/threats/zone.h"

/* Both count from 1. A list shares its tail with the list from which it grew. */
typedef uint32_t LemmaNumber;
typedef uint32_t LemmaList;
enum { NO_LEMMA = 0, NO_LEMMAS = 0 };

/* A lemma is found by the attacker's stones alone, and by the stones of both sides. */
typedef enum { BY_ATTACKER, BY_POSITION, INDEXES } LemmaIndex;

typedef struct {
    int16_t move;
    int16_t symmetry;    /* above 0 in an image, whose one premise is the original */
    LemmaList premises;  /* the last to be used comes first */
    float weight;        /* the size of its proof, written out as a tree */
    LemmaNumber renamed; /* its number among the marked lemmas, or NO_LEMMA */
    LemmaNumber next[INDEXES];
    Claim claim[];
} Lemma;

typedef struct {
    LemmaNumber lemma;
    LemmaList rest;
} LemmaLink;

typedef struct {
    const Ground *ground;
    Budget *budget;
    size_t lemma_size;
    size_t most_bytes;
    uint32_t count;
    uint32_t capacity;
    uint32_t link_count;
    uint32_t edition;    /* rises whenever lemmas and lists change their numbers */
    float last_heaviest; /* the greatest weight when it last did, */
    int idle_editions;   /* and for how many editions that has stood */
    char *records;
    LemmaLink *links;
    LemmaNumber *heads; /* of the chains of both indexes */
} Lemmas;

/* Returns false, with the budget stopped, if memory is short. */
bool lemmas_open(Lemmas *lemmas, const Ground *ground, size_t most_bytes, Budget *budget);

static inline Lemma *lemma_at(const Lemmas *lemmas, LemmaNumber number) {
    return (Lemma *)(void *)(lemmas->records + number * lemmas->lemma_size);
}

/* Whether there is room for just one more lemma with its images and its list. */
bool lemmas_are_full(const Lemmas *lemmas);

/* Takes more memory, if they are full. Returns false if there is none. */
bool lemmas_grow(Lemmas *lemmas);

/* Grows, or else forgets the lightest lemmas. Returns false if those that matter do not fit. */
bool lemmas_make_room(Lemmas *lemmas);

LemmaList lemmas_link(Lemmas *lemmas, LemmaNumber lemma, LemmaList rest);

/* Gives the lemmas of a list in the order in which they joined it, and returns how many. */
int lemmas_unlink(const Lemmas *lemmas, LemmaList list, LemmaNumber numbers[MAX_CELLS]);

/* The cover of a fight by a list of lemmas. Returns false if the defender can finish a line. */
bool lemmas_cover(const Lemmas *lemmas, const Fight *fight, LemmaList list, Cover *cover);

/* Proves that a move wins. Returns NO_LEMMA unless the premises cover every reply to it. */
LemmaNumber lemmas_prove(Lemmas *lemmas, const Fight *fight, Move move, LemmaList premises);

LemmaNumber lemmas_add_image(Lemmas *lemmas, LemmaNumber original, int symmetry);

/* Adds all the images of a lemma. */
void lemmas_add_images(Lemmas *lemmas, LemmaNumber original);

/* A lemma that applies to a fight, or NO_LEMMA. It tries the lemma of this very position and at
 * most `tries` others. `hint` receives a move that won with the same stones of the attacker. */
LemmaNumber lemmas_find(Lemmas *lemmas, const Fight *fight, int tries, Move *hint);

/* Marks the lemmas of a list, those of at least some weight, and all that they rest on, by giving
 * them their `renamed` numbers. Returns how many there are. */
uint32_t lemmas_mark(Lemmas *lemmas, LemmaList list, float least_weight);

#endif
