/* The numbers behind the threat search's guesses. They order the search, and no proof depends on
 * them. All are above 0. Twos, threes and fours are named as they are when five win. */
#ifndef ZAIDIMAS_GAMES_THREATS_WEIGHTS_H
#define ZAIDIMAS_GAMES_THREATS_WEIGHTS_H

/* What a stone is worth for what it would make in one direction. A two or a three is open if it
 * lies in two live lines, and wider for each further one. */
typedef struct {
    float two;
    float open_two;
    float wider;
    float three;
    float open_three;
    float four;
} ShapeWeights;

typedef struct {
    /* Each 1 of an attack's worth halves its effort. It counts for what it makes, and for what the
     * defender would make on that cell. */
    ShapeWeights attack;
    ShapeWeights block;
    float hint;             /* it has won with the same stones against other replies */
    float follow_up;        /* it is in a line with the attacker's last move and another stone */
    float quiet;            /* is taken off if it makes no open three or four, */
    float quiet_per_danger; /* and this for each line in which the defender could make a three */

    /* The doublings of the effort of an attack that is worth nothing; more for each stone of the
     * attacker and each such line of the defender, and fewer for each of the attacker's. */
    float bare_effort;
    float per_stone;
    float their_three;
    float their_four;
    float own_two;
    float own_three;
    float own_four;

    /* A reply is tried the sooner for what the attacker would make there, and what it makes. */
    ShapeWeights stop;
    ShapeWeights counter;
    float killer; /* it takes the cell of the move that beat the last reply */

    float doubt_per_rank; /* how much dearer each attack seems than the one before it */
    float patience;       /* an attack is kept to until it is this much dearer than the next best */
    float least_rise;     /* each visit may raise an effort by this share at least */
    float step;           /* a defence is this much dearer than its dearest reply, */
    float pass;           /* or this many times a pass; */
    float other_replies;  /* the others add this share, times their number to the */
    float reply_power;    /* power of this; */
    float work;           /* and each node that it has taken adds this */
} ThreatWeights;

extern const ThreatWeights USUAL_WEIGHTS;

#endif
