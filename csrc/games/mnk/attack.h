/* The real game of k in a row as a question: can one colour, the attacker, force a win?
 * The other colour wins the question by a draw too. */
#ifndef ZAIDIMAS_GAMES_MNK_ATTACK_H
#define ZAIDIMAS_GAMES_MNK_ATTACK_H

#include "games/mnk/mirrors.h"
#include "games/proof/problem.h"

typedef struct {
    ProofProblem problem;
    Prunings prunings;
    const Mirrors *mirrors;
    Colour attacker;
} AttackProblem;

typedef struct {
    Position position;
    bool is_root; /* then a move is wanted, and not only a verdict */
    Live live;
} AttackPosition;

AttackProblem attack_problem(Prunings prunings, const Mirrors *mirrors, Colour attacker);

/* The side to move must be unable to finish a line. */
void attack_root(const AttackProblem *problem, const Live *live, AttackPosition *root);

#endif
