/* What counting says of a state. A suspect weighs as much as the games in which it can still be the
 * secret, and so many guesses can bear only so much weight. docs/search.md derives both. */
#ifndef ZAIDIMAS_CODES_LIAR_WEIGHTS_H
#define ZAIDIMAS_CODES_LIAR_WEIGHTS_H

#include "codes/liar/state.h"

/* A guess to try. */
typedef struct {
    float figure; /* less is better */
    uint32_t column;
} Option;

/* Whether its weight alone shows that the state does not fit in so many guesses. */
bool state_is_too_heavy(const Liar *liar, const State *state, int guesses);

/* Points the rows at the suspects, and lowers the state's bound on parts to its own. */
void state_open_rows(Liar *liar, State *state);

/* Lists the guesses that may fit, less the symmetric ones, the most promising first. The state's
 * rows must be open. */
size_t state_list_options(Liar *liar, const State *state, int guesses, Option *options);

#endif
